import assert from "node:assert/strict";
import test from "node:test";

import { nextPrompt } from "./harness.mjs";
import { gather, makeMainMove, press } from "./people.mjs";

test("the board follows a pinch and a drag, which are no taps", async (t) => {
  const {
    pages: [page],
  } = await gather(t, { game: "monopoly", seats: ["human", "easy"] }, { Ada: "phone" });
  await nextPrompt(page);
  const board = page.locator(".viewport > svg");
  const view = async () => (await board.getAttribute("viewBox")).split(" ").map(Number);
  const box = await board.boundingBox();
  const browser = await page.context().newCDPSession(page);
  /** Each frame has each finger's distance from the board's middle. */
  const touch = async (...frames) => {
    for (const [at, offsets] of [...frames, []].entries()) {
      const type = at === 0 ? "touchStart" : offsets.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = offsets.map((offset, id) => ({
        id,
        x: box.x + box.width / 2 + offset,
        y: box.y + box.height / 2,
      }));
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  };
  const near = (actual, expected) =>
    assert.ok(Math.abs(actual / expected - 1) < 0.02, `${actual} is not near ${expected}`);

  const whole = await view();
  await touch([-40, 40], [-60, 60], [-80, 80]);
  const close = await view();
  near(close[2], whole[2] / 2);
  await touch([0], [-25], [-50]);
  near((await view())[0] - close[0], (50 * close[2]) / box.width);
  await press(page, "Show the whole board");
  assert.deepEqual(await view(), whole);

  // A mouse, unlike a finger, would click on the square that it let go of.
  await page.mouse.move(box.x + 20, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + 20, box.y + box.height / 2 + 12);
  await page.mouse.up();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await touch([20 - box.width / 2]);
  await page.getByRole("dialog").waitFor();
});

test("a double tap makes one move, though another takes the button's place", async (t) => {
  const {
    pages: [page],
  } = await gather(t, { game: "monopoly", seats: ["human", "easy"] }, { Ada: "phone" });
  await nextPrompt(page);
  const main = page.locator(".slot-action .button.main");
  const { x, y, width, height } = await main.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  // Time stands still but for what the page needs to show the first move.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5_000);
  const sent = await page.evaluateHandle(() => {
    const moves = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).cmd === "act") moves.push(text);
      send.call(this, text);
    };
    return moves;
  });
  const moves = () => sent.evaluate(({ length }) => length);
  const next = page.locator('.frame[data-asked][data-can-act="true"]:not([data-revision="0"])');
  await tap();
  while ((await next.count()) === 0) await page.clock.runFor(0);
  await tap();
  assert.equal(await moves(), 1);
  await page.clock.runFor(500);
  await tap();
  assert.equal(await moves(), 2);
});

test("a phone chimes and vibrates when its turn comes, and the chime can be muted", async (t) => {
  const fields = { game: "monopoly", seats: ["human", "human"] };
  const { pages } = await gather(t, fields, { Ada: "phone", Bo: "phone" });
  const [ada, bo] = pages;
  await press(ada, "Menu");
  await ada.getByRole("switch", { name: "Chime on my turn" }).click();
  await press(ada, "Close");
  for (const page of pages) {
    await page.evaluate(() => {
      window.signals = new Set();
      navigator.vibrate = () => window.signals.add("vibration");
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.signals.add("chime");
    });
  }
  for (const [mover, next, signals] of [
    [ada, bo, ["chime", "vibration"]],
    [bo, ada, ["vibration"]],
  ]) {
    await next.evaluate(() => window.signals.clear());
    const asked = (page) => nextPrompt(page).then(() => page);
    const comes = asked(next);
    while ((await Promise.race([comes, asked(mover)])) === mover) await makeMainMove(mover);
    await next.getByText("Your turn").first().waitFor();
    await next.waitForFunction(() => window.signals.size > 0);
    assert.deepEqual(await next.evaluate(() => [...window.signals]), signals);
  }
});
