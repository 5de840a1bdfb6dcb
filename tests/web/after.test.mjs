import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { createTable, join, look, nextPrompt, openPage, startServer } from "./harness.mjs";
import { button, choose, gather, press, sees } from "./people.mjs";

const games = [
  { device: "small", game: "monopoly", rules: "quick", options: { round_limit: 8 } },
  { device: "laptop", game: "catan", options: { points_to_win: 5 } },
];

for (const { device, ...fields } of games) {
  test(`a watcher sees the results, replay and review of ${fields.game}`, async (t) => {
    const page = await openPage(t, (await startServer(t)).url, device);
    await join(
      page,
      await createTable(page, { ...fields, seats: ["medium", "medium", "medium"] }),
      "Ada",
      "Watch",
    );
    const results = page.getByRole("dialog", { name: "Results" });
    await results.waitFor();
    assert.equal(await results.getByRole("listitem").count(), 3);
    const winner = await results.locator(".first bdi").innerText();
    await results.getByRole("heading", { name: `${winner} wins` }).waitFor();
    await look(page, "results");

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the game")]);
    assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).game, fields.game);

    await press(page, "Replay");
    const timeline = page.getByRole("slider", { name: "Timeline" });
    const steps = Number(await timeline.getAttribute("max"));
    assert.equal(await timeline.inputValue(), "0");
    await press(page, "Next turn");
    const second = Number(await timeline.inputValue());
    await page.locator('.seat-chip.turn[data-seat="1"]').waitFor();
    await press(page, "Previous step");
    assert.equal(Number(await timeline.inputValue()), second - 1);
    await page.locator('.seat-chip.turn[data-seat="0"]').waitFor();
    await timeline.fill(String(steps - 2));
    await press(page, "Play");
    await sees(page, `Step ${steps} of ${steps}`);
    await button(page, "Play").waitFor();
    await look(page, "replay");

    await press(page, "Review");
    await page.locator(".figures li", { hasText: winner }).getByText("100%").waitFor();
    await look(page, "review");
    await choose(page, "Part of the review", "Luck");
    assert.equal(await page.locator(".lucks li", { hasText: /lucky|about par/i }).count(), 3);
    await look(page, "review-luck");
    await choose(page, "Part of the review", "Dice");
    const throws = (await page.locator(".sums small").allInnerTexts()).reduce(
      (sum, text) => sum + Number(text.slice(1)),
      0,
    );
    await sees(page, `Sums of ${throws} throws`);
    await look(page, "review-dice");
    await choose(page, "Part of the review", "Board");
    await look(page, "review-board");
    await choose(page, "Part of the review", "Chances");
    await page.getByRole("slider", { name: "Point on the chart" }).press("Home");
    await press(page, "See round 1");
    await sees(page, `Step 0 of ${steps}`);
    await press(page, "Review");
    // A level game may have none.
    for (const point of (await page.locator(".turning-point").all()).slice(0, 1)) {
      await point.click();
      assert.ok(Number(await timeline.inputValue()) > 0);
    }
    await page.keyboard.press("Escape");
    await press(page, "Close the replay");
    await button(page, "Results").waitFor();
    await look(page, "over");
  });
}

test("a rematch begins when both players have asked", async (t) => {
  const {
    pages: [ada, bo],
  } = await gather(t, { game: "monopoly", seats: ["human", "human"] }, { Ada: "phone", Bo: "laptop" });
  await press(ada, "Menu", "End the game", "End the game", "Rematch");
  await bo.getByRole("dialog").getByText("A rematch is wanted by Ada.").waitFor();
  await look(ada, "rematch");
  await press(bo, "Rematch");
  await ada.locator('.frame[data-over="false"]').waitFor();
  assert.equal(await nextPrompt(ada), "roll");
  assert.equal(await ada.getByRole("dialog").count(), 0);
});
