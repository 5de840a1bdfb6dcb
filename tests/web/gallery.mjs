// Takes the page's pictures for tools/gallery.
import test from "node:test";

import { createTable, join, look, nextPrompt, openPage, startServer } from "./harness.mjs";
import { answerIsle } from "./isle_player.mjs";
import { sees } from "./people.mjs";
import { answerQuay } from "./quay_player.mjs";

async function playTo(page, answer, round, wanted) {
  for (let prompt; (prompt = await nextPrompt(page)); await answer(page, prompt)) {
    const now = Number(/Round (\d+)/.exec(await page.locator(".bar").innerText())[1]);
    if (now >= round && prompt === wanted) return;
  }
}

test("the page's pictures are taken", async (t) => {
  const page = await openPage(t, (await startServer(t)).url, "phone");
  const seats = ["human", "medium", "medium", "medium"];
  await page.getByLabel("Your name").fill("Ada");
  await sees(page, "Start a new table");
  await page.getByRole("heading", { level: 1 }).click();
  await look(page, "1-home");

  await join(page, await createTable(page, { game: "monopoly", seats }), "Ada");
  await playTo(page, answerQuay, 7, "end_turn");
  await look(page, "2-quay");

  await join(page, await createTable(page, { game: "catan", seats }), "Ada");
  await playTo(page, answerIsle, 8, "main");
  await page.reload();
  await nextPrompt(page);
  await look(page, "3-isle");
  const laptop = await openPage(t, page.url(), "laptop", {
    storageState: await page.context().storageState(),
  });
  await nextPrompt(laptop);
  await look(laptop, "isle");
});
