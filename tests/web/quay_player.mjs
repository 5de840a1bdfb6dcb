// Plays a seat of Lantern Quay through its page, as a person would.
import { nextPrompt } from "./harness.mjs";

/** Taps on a phone, and clicks on a laptop. */
export async function press(locator) {
  await (locator.page().viewportSize().width < 900 ? locator.tap() : locator.click());
}

export function button(scope, name) {
  return scope.getByRole("button", { name });
}

/** The enabled buttons of the action card that play this type of action. */
export function control(page, type) {
  return page.locator(`.slot-action [data-action="${type}"]:not([aria-disabled])`);
}

/** Presses a button that makes a move, and waits until the page shows what followed. */
export async function move(locator) {
  const frame = locator.page().locator(".frame");
  const before = await frame.getAttribute("data-revision");
  await press(locator);
  await frame.and(locator.page().locator(`:not([data-revision="${before}"])`)).waitFor();
}

async function moveByFirst(page, ...types) {
  for (const type of types) {
    if ((await control(page, type).count()) > 0) return move(control(page, type).first());
  }
  throw new Error(`None of ${types.join(", ")} is open.`);
}

async function settleDebt(page) {
  if ((await control(page, "pay_debt").count()) > 0) return move(control(page, "pay_debt"));
  if ((await control(page, "declare_bankruptcy").count()) > 0) {
    await press(control(page, "declare_bankruptcy"));
    return move(button(page.getByRole("dialog"), "Go bankrupt"));
  }
  await press(button(page, "Raise it for me"));
  await control(page, "pay_debt").waitFor();
}

async function chooseSquare(page) {
  if ((await control(page, "move").count()) > 0) return move(control(page, "move").first());
  await press(button(page, "Choose a square"));
  await move(page.getByRole("dialog").locator('[data-action="move"]').first());
}

const answers = {
  roll: (page) => move(control(page, "roll")),
  end_turn: (page) => move(control(page, "end_turn")),
  buy: (page) => moveByFirst(page, "buy", "decline"),
  bid: (page) => move(control(page, "pass")),
  trade: (page) => move(control(page, "reject")),
  lift: (page) => move(control(page, "done")),
  debt: settleDebt,
  move: chooseSquare,
};

/** Answers the open question: it buys what it can afford, and turns down auctions and offers. */
export function answerQuay(page, prompt) {
  return answers[prompt](page);
}

/** Plays this page's seat until the game is over, and gives the prompts that it met. */
export async function playQuay(page) {
  const met = new Set();
  for (let prompt = await nextPrompt(page); prompt; prompt = await nextPrompt(page)) {
    met.add(prompt);
    await answerQuay(page, prompt);
  }
  return met;
}
