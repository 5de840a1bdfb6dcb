// Lantern Quay on the page. So that any seed will do, each test plays on until it meets what it needs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { createTable, join, look, nextPrompt, openPage, startServer, tamper } from "./harness.mjs";
import { answerQuay, button, control, move, playQuay, press } from "./quay_player.mjs";

const sheet = (page) => page.getByRole("dialog");
const card = (page) => page.locator(".slot-action");

async function cashOf(page, seat) {
  const text = await page
    .locator(`[data-seat="${seat}"] .quay-cash`)
    .evaluate((cash) => cash.firstChild.textContent);
  return Number(text.replace(/\D/g, ""));
}

/** Ada has seat 0 on a small phone, and Bo seat 1 on a laptop. */
async function seatTwo(t, options) {
  const { url } = await startServer(t);
  const pages = [await openPage(t, url, "small"), await openPage(t, url, "laptop")];
  const code = await createTable(pages[0], {
    game: "monopoly",
    seats: ["human", "human"],
    options,
    hints: true,
  });
  await join(pages[0], code, "Ada");
  await pages[0].getByLabel("Your name").waitFor({ state: "detached" });
  await join(pages[1], code, "Bo");
  return pages;
}

/** Plays both seats until one is asked this, and gives that seat. */
async function playUntil(pages, wanted) {
  for (;;) {
    for (const [seat, page] of pages.entries()) {
      const { asked, canAct, over } = await page
        .locator(".frame")
        .evaluate((frame) => ({ ...frame.dataset }));
      assert.notEqual(over, "true", `The game ended before "${wanted}".`);
      if (!asked || canAct !== "true") continue;
      if (asked === wanted) return seat;
      await answerQuay(page, asked);
    }
  }
}

test("a phone plays a whole game against bots, and a watcher has no controls", async (t) => {
  const { url } = await startServer(t);
  const page = await openPage(t, url, "small");
  const options = { round_limit: 6, speed_die: true, free_parking_pot: true, time_limit: 30 };
  const fields = { game: "monopoly", rules: "quick", theme: "snowbell-hollow", options };
  const code = await createTable(page, { ...fields, seats: ["human", "easy", "easy"] });
  await join(page, code, "Ada");
  await nextPrompt(page);
  await look(page, "quay-start");

  const watcher = await openPage(t, url, "laptop");
  await join(watcher, code, "Wim", "Watch");
  await watcher.locator('[data-square="39"]').click();
  await sheet(watcher).getByText("With a hotel").waitFor();
  assert.equal(await watcher.locator("[data-action]").count(), 0);
  await look(watcher, "quay-watcher");
  await watcher.close();

  const met = await playQuay(page);
  assert.ok(met.has("roll") && met.has("end_turn"));
  await page.getByText("Round 6 of 6").waitFor({ state: "attached" });
});

test("two pages take a hint, and bid by a quick bid, a typed sum and an order", async (t) => {
  const pages = await seatTwo(t, { auctions: true, starting_cash: 5000 });
  const seat = await playUntil(pages, "buy");
  const [first, second] = [pages[seat], pages[1 - seat]];
  const cash = await cashOf(first, seat);
  await press(button(first, /^Hint$/));
  const buying = first.locator(".hint li", { hasText: /^\dBuy / });
  const chance = await buying.locator("strong").innerText();
  await first.locator(".advice-pin", { hasText: chance }).first().waitFor();
  await press(buying.getByRole("button"));
  await button(first, /^Buy.* \(the hint\)/).waitFor();
  await look(first, "quay-hint");
  await move(control(first, "decline"));
  await move(button(first, "Bid $50"));

  assert.equal(await nextPrompt(second), "bid");
  await second.getByRole("spinbutton").fill("$90,000");
  await card(second).locator('[title="You do not have the cash for this bid."]').waitFor();
  await second.getByRole("spinbutton").fill("50");
  await button(second, "Bid $50").and(second.locator('[title^="A bid must beat the high bid"]')).waitFor();
  await second.getByRole("spinbutton").fill("1,200");
  await look(second, "quay-auction");
  await move(button(second, "Bid $1,200"));

  await first.getByText("$1,200 by").waitFor();
  await first.getByRole("spinbutton").fill("$1300");
  await look(first, "quay-auction");
  await move(button(first, "Bid for me up to $1,300"));
  await second.getByText("$1,210 by").waitFor();
  await move(button(second, "Bid $1,260"));
  await second.getByText("$1,270 by").waitFor();
  await move(control(second, "pass"));
  await nextPrompt(first);
  assert.equal(await cashOf(first, seat), cash - 1270);
});

test("two pages trade with a counter, and a debtor raises the cash", async (t) => {
  const pages = await seatTwo(t, { dealt_deeds: 14, starting_cash: 100, salary: 50 });
  const [ada, bo] = pages;
  const rack = (page, name) => sheet(page).getByRole("group", { name: `${name} gives` });
  await nextPrompt(ada);
  await press(button(card(ada), "Trade"));
  const wanted = rack(ada, "Bo").locator(".quay-tile").first();
  const deed = await wanted.locator(".quay-tile-name").evaluate((name) => name.firstChild.textContent);
  await press(wanted);
  await sheet(ada).getByText("Both sides must give something.").waitFor();
  await rack(ada, "Ada").getByRole("spinbutton").fill("1,500");
  await sheet(ada).getByText("You do not have that much cash.").waitFor();
  await rack(ada, "Ada").getByRole("spinbutton").fill("");
  await sheet(ada).getByText("Both sides must give something.").waitFor();
  await rack(ada, "Ada").getByRole("spinbutton").fill("$40");
  await look(ada, "quay-draft");
  await move(button(ada, "Make the offer"));

  assert.equal(await nextPrompt(bo), "trade");
  await press(button(bo, "Counter"));
  await sheet(bo).getByText("Change the terms first.").waitFor();
  await rack(bo, "Ada").getByRole("spinbutton").fill("100");
  await look(bo, "quay-draft");
  await move(button(bo, "Send the counteroffer"));

  await control(ada, "accept").waitFor();
  await look(ada, "quay-offer");
  await move(control(ada, "accept"));
  assert.deepEqual([await cashOf(ada, 0), await cashOf(ada, 1)], [0, 200]);
  await button(ada, new RegExp(`^${deed};.* owned by Ada`)).waitFor();

  let seat = await playUntil(pages, "debt");
  // A move follows the jail fine at once, and may cost more, so the sums of that debt are not checked.
  while ((await card(pages[seat]).getByText("jail fine").count()) > 0) {
    await answerQuay(pages[seat], "debt");
    if ((await control(pages[seat], "pay_debt").count()) > 0) await answerQuay(pages[seat], "debt");
    seat = await playUntil(pages, "debt");
  }
  const debtor = pages[seat];
  await debtor.getByText(/^This mortgages/).waitFor();
  await look(debtor, "quay-debt");
  await press(button(debtor, "Raise it for me"));
  const owed = Number((await control(debtor, "pay_debt").textContent()).replace(/\D/g, ""));
  const raised = await cashOf(debtor, seat);
  await move(control(debtor, "pay_debt"));
  assert.equal(await cashOf(debtor, seat), raised - owed);
});

// A server plays only the built-in themes, so this one is put into the board on its way to the page.
test("a player's own theme shows its pictures as images, and its names as text", async (t) => {
  const { url } = await startServer(t);
  const page = await openPage(t, url, "small");
  const png = readFileSync(new URL("../../assets/art/winter/snowman.png", import.meta.url), "base64");
  const name = `<b>Pippin</b> & "the longest lane" of all Orchard Bay, {amount} $& too`;
  await tamper(page, ({ type, board }) => {
    if (type !== "game") return;
    Object.assign(board, { title: name, centre: "own/a.png", pictures: { "own/a.png": png } });
    board.squares[1].name = name;
  });
  await page.reload();
  await join(page, await createTable(page, { game: "monopoly", seats: ["human", "easy"] }), "Ada");
  await nextPrompt(page);
  assert.equal(
    await page.locator(".quay-board image").first().getAttribute("href"),
    `data:image/png;base64,${png}`,
  );
  const square = await page.locator('[data-square="1"]').boundingBox();
  const line = await page.locator(".quay-board text", { hasText: "<b>Pippin" }).boundingBox();
  assert.ok(line.width <= square.width + 1, "The name overflows its square.");
  await look(page, "quay-own-theme");
  await press(page.locator('[data-square="1"]'));
  await sheet(page).getByRole("heading", { name }).waitFor();
  await look(page, "quay-own-deed");
});

test("a pinch enlarges the board, and a hint marks its button", async (t) => {
  const { url } = await startServer(t);
  const page = await openPage(t, url, "small");
  await join(
    page,
    await createTable(page, { game: "monopoly", seats: ["human", "easy"], hints: true }),
    "Ada",
  );
  await nextPrompt(page);
  await press(button(page, /^Hint$/));
  await button(card(page), "Roll the dice (the hint)").waitFor();

  const square = page.locator('[data-square="1"]');
  const { x, y, width } = await square.boundingBox();
  const touches = await page.context().newCDPSession(page);
  const touch = (type, ...spreads) =>
    touches.send("Input.dispatchTouchEvent", { type, touchPoints: spreads.map((by) => ({ x: x + by, y })) });
  await touch("touchStart", -15, 15);
  for (const spread of [25, 35, 45]) await touch("touchMove", -spread, spread);
  await touch("touchEnd");
  await button(page, "Show the whole board").waitFor();
  assert.ok((await square.boundingBox()).width > 2 * width);
  assert.equal(await sheet(page).count(), 0);
  await look(page, "quay-pinched");
});

test("the keys alone read the board, mortgage a deed and resign", async (t) => {
  const { url } = await startServer(t);
  const page = await openPage(t, url, "laptop");
  const code = await createTable(page, {
    game: "monopoly",
    seats: ["human", "easy"],
    options: { dealt_deeds: 14 },
  });
  await join(page, code, "Ada");
  await nextPrompt(page);
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const pressUntil = async (key, pattern) => {
    for (let presses = 0; !pattern.test(await focused()); ++presses) {
      assert.ok(presses < 60, `${key} never reaches ${pattern}`);
      await page.keyboard.press(key);
    }
  };
  await pressUntil("Tab", /^Harbor Gate: collect \$200.*Here: Ada/);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) {
    for (let step = 0; step < 10 && !/owned by Ada/.test(await focused()); ++step)
      await page.keyboard.press(key);
  }
  await page.keyboard.press("Enter");
  await pressUntil("Tab", /^Mortgage \+/);
  await page.keyboard.press("Enter");
  await button(sheet(page), /^Lift/).waitFor();
  await look(page, "quay-deed");
  await page.keyboard.press("Escape");
  assert.match(await focused(), /mortgaged by Ada/);

  await pressUntil("Tab", /^Resign$/);
  await page.keyboard.press("Enter");
  await sheet(page).getByText("Ada will leave the game for good").waitFor();
  await pressUntil("Tab", /^Resign$/);
  await page.keyboard.press("Enter");
  await page.locator('[data-over="true"]').waitFor();
});
