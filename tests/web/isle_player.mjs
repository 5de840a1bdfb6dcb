// Plays a seat of Magpie Isle on the page, by tapping as a person would. On a laptop it clicks.
import { nextPrompt } from "./harness.mjs";

const enabled = ":not([aria-disabled])";

async function hasTouch(page) {
  return page.evaluate(() => navigator.maxTouchPoints > 0);
}

/** Presses the first match that is enabled, once there is one. */
export async function press(page, selector) {
  const button = page.locator(selector + enabled).first();
  await ((await hasTouch(page)) ? button.tap() : button.click());
}

export async function offers(page, selector) {
  return (await page.locator(selector + enabled).count()) > 0;
}

/** The places that are marked on the island, each with its words and its middle on the screen. */
export function places(page) {
  return page.locator("[data-place][data-verb]").evaluateAll((all) =>
    all.map((place) => {
      const { x, y, width, height } = place.getBoundingClientRect();
      return { id: place.dataset.place, words: place.ariaLabel, x: x + width / 2, y: y + height / 2 };
    }),
  );
}

export async function tapAt(page, { x, y }) {
  await ((await hasTouch(page)) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Presses the button that makes a move, and waits until the host has taken it. */
export async function commit(page, selector) {
  const frame = page.locator(".frame");
  const before = await frame.getAttribute("data-revision");
  await press(page, selector);
  await page.waitForFunction(
    (revision) => {
      const { dataset } = document.querySelector(".frame");
      return dataset.revision !== revision || !dataset.asked;
    },
    before,
    { polling: 20 },
  );
}

/** Taps the corner that yields most, or a hex that blocks a rival, and chooses a victim if it must. */
export async function pickPlace(page) {
  const worth = ({ words }) =>
    Number(/(\d+) cards? in 36/.exec(words)?.[1] ?? /This blocks (?!you|only)/.test(words));
  await page.locator('[data-move="place"]').waitFor();
  await tapAt(
    page,
    (await places(page)).reduce((best, place) => (worth(place) > worth(best) ? place : best)),
  );
  await page.locator(`[data-move="place"]${enabled}, [data-victim]`).first().waitFor();
  if (await offers(page, "[data-victim]")) await press(page, "[data-victim]");
}

async function place(page) {
  await pickPlace(page);
  await commit(page, '[data-move="place"]');
}

async function pickUntil(page, move) {
  while (!(await offers(page, `[data-move="${move}"]`))) await press(page, "[data-pick]");
  await commit(page, `[data-move="${move}"]`);
}

export function hand(page) {
  return page
    .locator("[data-held]")
    .evaluateAll((all) =>
      all.map((pile) => ({ id: pile.dataset.held, count: Number(pile.querySelector("b").textContent) })),
    );
}

async function takeTurn(page) {
  for (const piece of ["build_city", "build_settlement", "build_road"]) {
    if (!(await offers(page, `[data-buy="${piece}"]`))) continue;
    await press(page, `[data-buy="${piece}"]`);
    return place(page);
  }
  if (await offers(page, '[data-buy="buy_development"]')) {
    await press(page, '[data-buy="buy_development"]');
    return commit(page, '[data-move="buy_development"]');
  }
  if (await offers(page, "[data-fortune].playable")) {
    await press(page, "[data-fortune].playable");
    return pickUntil(page, "play");
  }
  const piles = (await hand(page)).sort((a, b) => a.count - b.count);
  if (piles.at(-1).count < 4 || piles[0].count > 0) return commit(page, '[data-move="end_turn"]');
  await press(page, '[data-open="trade"]');
  await press(page, `[data-rate="${piles.at(-1).id}"]`);
  await press(page, `[data-add="get ${piles[0].id}"]`);
  return commit(page, '[data-move="bank_trade"]');
}

const moves = {
  settle: place,
  road: place,
  robber: place,
  roll: (page) => commit(page, '[data-move="roll"]'),
  discard: (page) => pickUntil(page, "discard"),
  main: takeTurn,
  trade: (page) => commit(page, '[data-move="reject"]'),
  confirm: (page) => commit(page, '[data-move="cancel"]'),
};

/** Makes one move at the prompt that `nextPrompt` gave. */
export function answerIsle(page, prompt) {
  return moves[prompt](page);
}

/** Plays until the game is over, or until `stop(prompt)` says so. Gives the prompts that it answered. */
export async function playIsle(page, stop = () => false) {
  const answered = [];
  for (let prompt; (prompt = await nextPrompt(page)) && !(await stop(prompt)); answered.push(prompt))
    await answerIsle(page, prompt);
  return answered;
}
