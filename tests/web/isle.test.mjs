// Magpie Isle on the page, against `parlor-cli serve`.
import assert from "node:assert/strict";
import test from "node:test";

import { look, nextPrompt } from "./harness.mjs";
import { answerIsle, commit, hand, offers, places, playIsle, press, tapAt } from "./isle_player.mjs";
import { gather, revisionOf } from "./people.mjs";

async function tableOf(t, devices, bots, fields) {
  const seats = [...Object.keys(devices).map(() => "human"), ...bots];
  return (await gather(t, { game: "catan", seats, ...fields }, devices)).pages;
}

async function counts(page) {
  return Object.fromEntries((await hand(page)).map(({ id, count }) => [id, count]));
}

test("a whole game is played by tapping on a small phone", async (t) => {
  const [page] = await tableOf(t, { Ada: "small" }, ["hard"], {
    options: { points_to_win: 5, map: "skerry" },
  });

  // A tap beside a corner picks it and tells of it, and only the second tap builds.
  await nextPrompt(page);
  const corner = (await places(page))[7];
  const beside = { x: corner.x + 6, y: corner.y + 5 };
  await tapAt(page, beside);
  await page.locator(".prompt", { hasText: corner.words.split("\n")[1] }).waitFor();
  assert.equal(await revisionOf(page), 0);
  await look(page, "isle-settle");
  await tapAt(page, beside);
  await page.locator('.frame[data-asked="road"]').waitFor();
  assert.equal(await page.locator(".isle-piece:not(.ghost)").count(), 1);

  const answered = await playIsle(page);
  assert.ok(answered.includes("roll") && answered.includes("main"), String(answered));
  const scores = await page
    .locator(".isle-score")
    .evaluateAll((all) => all.map(({ title }) => parseInt(title)));
  assert.ok(Math.max(...scores) >= 5, String(scores));
  await look(page, "isle-over");
});

test("the keyboard steps through the places, and follows a hint", async (t) => {
  const [page] = await tableOf(t, { Ada: "laptop" }, ["easy", "easy"], { hints: true });
  await nextPrompt(page);
  const corners = await places(page);
  await page.locator('[data-place][tabindex="0"]').focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), corners[2].words);
  assert.match(corners[2].words, /^North tip of .*\n\d+ cards? in 36 rolls/);
  await page.keyboard.press("Enter");

  // The focus goes on to the next question's "Next place".
  await page.locator('.frame[data-asked="road"][data-can-act="true"]').waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".prompt", { hasText: /road would reach|no new free corner/ }).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  await page.locator('.frame[data-asked="settle"][data-can-act="true"]').waitFor();
  await page.getByRole("button", { name: /hint/i }).click();
  const moves = page.locator(".hint li button");
  await moves.first().waitFor();
  const chances = await moves.locator("strong").allInnerTexts();
  assert.match(String(chances), /^\d+%,\d+%,\d+%$/);
  assert.deepEqual(
    await page.locator(".advice-pin").allTextContents(),
    chances.map((chance, at) => `${at + 1}${chance}`),
  );
  await look(page, "isle-hint");

  // The third is set up in place of the first, and is built where it was marked.
  const ring = await page
    .locator(".isle-advised")
    .last()
    .evaluate(({ cx, cy }) => [cx, cy].map((at) => at.baseVal.value.toFixed(1)));
  await moves.last().press("Enter");
  await commit(page, '[data-move="place"]');
  assert.equal(await nextPrompt(page), "road");
  assert.match(
    await page.locator("g:has(> .isle-piece.last)").getAttribute("transform"),
    new RegExp(`^translate\\(${ring.join(" ")}`),
  );
  assert.equal(await page.locator(".hint, .advice-pin").count(), 0);
});

/** Rolls and ends turns until `reached`, which is asked before each move and is given the page that is asked. */
async function playRound(pages, reached) {
  for (;;) {
    const turn = pages[0].locator(".seat-chip.awaited").first();
    const page = pages[Number(await turn.getAttribute("data-seat"))];
    const prompt = await nextPrompt(page);
    if (await reached(page, prompt)) return page;
    await (prompt === "main" ? commit(page, '[data-move="end_turn"]') : answerIsle(page, prompt));
    const revision = await revisionOf(page);
    for (const other of pages)
      await other.waitForFunction(
        (seen) => Number(document.querySelector(".frame").dataset.revision) >= seen,
        revision,
      );
  }
}

test("three people haggle and discard at once", async (t) => {
  const options = { discard_limit: 1, balanced_dice: true };
  const pages = await tableOf(t, { Ada: "small", Ben: "phone", Cyd: "laptop" }, [], { options });
  const [ada, ben, cyd] = pages;

  // Nobody spends a card, so soon Ada holds one kind and Cyd another.
  let give, get;
  await playRound(pages, async (page, prompt) => {
    if (page !== ada || prompt !== "main") return false;
    const [hers, his, theirs] = await Promise.all(pages.map(counts));
    get = Object.keys(theirs).find((id) => theirs[id] > 0);
    give = Object.keys(hers).find((id) => hers[id] > 0 && id !== get);
    return give && get && Object.values(his).some(Boolean);
  });
  const [adaHad, cydHad] = [await counts(ada), await counts(cyd)];

  await press(ada, '[data-open="trade"]');
  await press(ada, `[data-add="give ${give}"]`);
  await press(ada, '[data-add="get any"]');
  await look(ada, "isle-draft");
  await commit(ada, '[data-move="offer"]');

  // Ben is first in the rules' order, and dawdles over a counter. Cyd answers early, and Ada sees it.
  await press(ben, '[data-open="counter"]');
  await press(ben, '[data-add^="get"]');
  const bensTerms = await ben.locator("dialog .isle-deal").ariaSnapshot();
  await press(cyd, '[data-open="counter"]');
  assert.equal(await offers(cyd, '[data-move="counter"]'), false);
  await press(cyd, `[data-add="give ${get}"]`);
  await look(cyd, "isle-counter");
  await commit(cyd, '[data-move="counter"]');
  await cyd.getByText("Your answer is in.").waitFor();
  await ada.locator('[data-answer="2 counters"]').waitFor();
  await ada.locator('[data-answer="1 undecided"]').waitFor();
  await ben.locator('[data-answer="2 counters"]').waitFor();
  assert.equal(await ben.locator("dialog .isle-deal").ariaSnapshot(), bensTerms);
  await look(ada, "isle-answers");

  // Ada closes with Cyd, and does not wait for Ben.
  await press(ada, '[data-with="2"]');
  for (const page of pages) await page.locator(".isle-deal").first().waitFor({ state: "detached" });
  assert.deepEqual(await counts(ada), { ...adaHad, [give]: adaHad[give] - 1, [get]: adaHad[get] + 1 });
  assert.deepEqual(await counts(cyd), { ...cydHad, [give]: cydHad[give] + 1, [get]: cydHad[get] - 1 });

  // At a 7 that all three pay for, Cyd's discard is early, and Ben's half-made one outlasts Ada's.
  const sizeOf = async (page) => Object.values(await counts(page)).reduce((sum, count) => sum + count);
  await playRound(
    pages,
    async (_, prompt) => prompt === "discard" && Math.min(...(await Promise.all(pages.map(sizeOf)))) > 1,
  );
  const cydHeld = await sizeOf(cyd);
  await press(ben, "[data-pick]");
  await look(ben, "isle-discard");
  await answerIsle(cyd, "discard");
  await cyd.getByText("Your answer is in.").waitFor();
  await answerIsle(ada, "discard");
  await ben.locator(`.frame[data-revision="${await revisionOf(ada)}"]`).waitFor();
  assert.equal(await ben.locator(".isle-unpick.some").innerText(), "1");
  await answerIsle(ben, "discard");
  await cyd.getByText("Your answer is in.").waitFor({ state: "detached" });
  assert.equal(await sizeOf(cyd), Math.ceil(cydHeld / 2));
});
