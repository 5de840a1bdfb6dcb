import assert from "node:assert/strict";
import test from "node:test";

import { nextPrompt, openPage, startServer } from "./harness.mjs";
import { button, revisionOf } from "./people.mjs";

const hasFocus = (target) => target.evaluate((element) => element === document.activeElement);

/** Presses Tab until the target has the focus, which must then show. */
async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; !(await hasFocus(target)); ++presses) {
    assert.ok(presses < 80, `Tab does not reach ${target}`);
    await page.keyboard.press("Tab");
  }
  assert.equal(await target.evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
}

async function enter(page, ...names) {
  for (const name of names) {
    const target = typeof name === "string" || name instanceof RegExp ? button(page, name) : name;
    await tabTo(page, target.and(page.locator(":not([aria-disabled])")));
    await page.keyboard.press("Enter");
  }
}

test("a table is made, played, ended and replayed by keyboard alone", async (t) => {
  const page = await openPage(t, (await startServer(t)).url, "laptop");
  const { keyboard } = page;
  await tabTo(page, page.getByLabel("Your name"));
  await keyboard.type("Ada");
  await enter(page, /Lantern Quay/);
  await tabTo(page, page.getByRole("spinbutton", { name: "Players" }));
  for (const key of ["ArrowDown", "ArrowDown", "Tab", "ArrowRight"]) await keyboard.press(key);
  await enter(page, "Make the table", "Start the game");

  await nextPrompt(page);
  assert.equal(await page.locator(".seat-chip").count(), 2);
  assert.ok(await hasFocus(page.locator(".slot-action")), "a question brings the focus to its card");
  const before = await revisionOf(page);
  await enter(page, page.locator(".slot-action .button.main").last());
  await page.locator(`.frame:not([data-revision="${before}"])`).waitFor();
  await nextPrompt(page);

  await enter(page, "Menu", "How to play");
  await keyboard.press("Escape");
  assert.ok(await hasFocus(button(page, "How to play")), "Escape closes one sheet, and gives the focus back");
  await enter(page, "End the game", "End the game");
  await page.getByRole("dialog", { name: "Results" }).waitFor();
  await enter(page, "Replay");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await tabTo(page, timeline);
  await keyboard.press("ArrowRight");
  assert.equal(await timeline.inputValue(), "1");
});
