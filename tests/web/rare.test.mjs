// What few games show is put into the updates on their way to the page, so that axe sees it in every run.
import assert from "node:assert/strict";
import test from "node:test";

import { createTable, join, look, nextPrompt, openPage, startServer, tamper } from "./harness.mjs";

const seats = ["human", "easy", "easy", "easy", "easy", "easy"];

function enrichIsle({ page }) {
  page.seats[0].hand = { cards: [0, 1, 2, 10, 19], developments: [1, 2, 2, 2, 2] };
  for (const [seat, held] of page.seats.entries()) {
    held.near_a_win = true;
    for (const tally of [held.cards, held.knights, held.road])
      Object.assign(tally, { count: 12 * (seat % 2), lit: seat % 2 === 1 });
  }
}

/** Each rival counters, which makes the action card taller than a phone allows. */
function haggleOnIsle(update) {
  const terms = { give: [1, 2, 0, 0, 0], get: [0, 0, 3, 1, 1] };
  const answers = [0, 2, 3, 4, 5].map((seat) => ({ seat, says: "counters", terms }));
  Object.assign(update, { asked: null, actions: [] });
  update.page.offer = { from: 1, text: "Skye makes an offer.", terms, answers };
}

function enrichQuay({ state, page }) {
  Object.assign(state.players[0], { in_jail: true, jail_cards: 2, square: 10 });
  Object.assign(state.players[5], { bankrupt: true });
  for (const [at, holding] of Object.values(state.deeds).entries()) {
    const built = [{ mortgaged: true }, { houses: 4 }, { hotel: true }, {}][at % 4];
    Object.assign(holding, { owner: at < 20 ? 0 : at % 5 }, built);
  }
  page.seats[5] = { place: "Out of the game" };
}

test("rare hands, offers and holdings pass the same checks as common ones", async (t) => {
  const page = await openPage(t, (await startServer(t)).url, "laptop");
  let change = enrichIsle;
  await tamper(page, (message) => message.page && change(message));
  await page.reload();
  await join(page, await createTable(page, { game: "catan", seats }), "Ada");
  await nextPrompt(page);
  // A laptop has room for a card's caption beside its count.
  assert.match(await page.locator('[data-fortune="victory_point"]').innerText(), /^Heirloom\s+2$/);
  await look(page, "rare-hand");

  change = haggleOnIsle;
  await page.setViewportSize({ width: 360, height: 640 });
  await page.reload();
  await page.locator('.slot-action[tabindex="0"] .isle-taker').first().waitFor();
  await look(page, "rare-offer");

  change = enrichQuay;
  await page.setViewportSize({ width: 1280, height: 720 });
  await join(page, await createTable(page, { game: "monopoly", seats }), "Ada");
  await page.locator(".seat-chip.out").waitFor();
  await look(page, "rare-deeds");
});
