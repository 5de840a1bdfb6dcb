import assert from "node:assert/strict";
import test from "node:test";

import { look, nextPrompt } from "./harness.mjs";
import { answerIsle, commit, places, tapAt } from "./isle_player.mjs";
import { button, choose, gather, press, sees } from "./people.mjs";

const yieldOf = ({ words }) => Number(/(\d+) cards? in 36/.exec(words)[1]);

test("the coach tells a player who took the poorest corners where to settle", async (t) => {
  const {
    pages: [page],
  } = await gather(t, { game: "catan", seats: ["human", "hard"] }, { Ada: "phone" });
  for (let prompt; (prompt = await nextPrompt(page)) !== "roll";) {
    if (prompt === "road") {
      await answerIsle(page, prompt);
      continue;
    }
    await tapAt(page, (await places(page)).sort((a, b) => yieldOf(a) - yieldOf(b))[0]);
    await commit(page, '[data-move="place"]');
  }
  await press(page, "Menu", "End the game", "End the game", "Review");

  await page.getByRole("radio", { name: "Ada", checked: true }).waitFor();
  await page.locator(".scores").waitFor();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  const [accuracy, grade] = await page.locator(".score").allInnerTexts();
  assert.ok(Number(accuracy) < 80, accuracy);
  assert.match(grade, /^[C-E]$/);
  const worst = page.locator(".mistakes button").first();
  const step = await worst.getAttribute("data-step");
  const [better] = /Better: Settle at .*/.exec(await worst.innerText());
  await look(page, "coach");

  await worst.click();
  await page.locator(".lesson", { hasText: better }).waitFor();
  await sees(page, `Step ${step} of`);
  const [good, poor] = await page.locator(".advice-pin > text").allTextContents();
  assert.ok(parseInt(good) > parseInt(poor), `${good} and ${poor}`);
  assert.notEqual(await page.locator(".lesson > p").innerText(), "");
  await look(page, "coach-lesson");

  await press(page, "Next step");
  await page.locator(".lesson, .advice-pin").first().waitFor({ state: "detached" });
  await button(page, "Review").click();
  await worst.waitFor();
  await choose(page, "Whose game", "Skye");
  assert.ok(Number(await page.locator(".score").first().innerText()) > Number(accuracy));
});
