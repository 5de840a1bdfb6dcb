import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { hostname } from "node:os";
import test from "node:test";

import { atEnd, createTable, join, look, nextPrompt, openPage, startServer } from "./harness.mjs";
import { gather, makeMainMove, press, revisionOf, sees } from "./people.mjs";

const table = { game: "monopoly", seats: ["human", "easy"] };

async function question(page) {
  return {
    prompt: await nextPrompt(page),
    revision: await revisionOf(page),
    seat: await page.locator(".seat-chip.own").getAttribute("data-seat"),
    lastEvent: await page.locator(".last-events p").last().innerText(),
  };
}

test("a reload, a killed host and a second tab all come back to the same question", async (t) => {
  const {
    server,
    pages: [page],
  } = await gather(t, table, { Ada: "phone" });
  await makeMainMove(page);
  const asked = await question(page);
  assert.match(page.url(), /\/#[A-Z]{8}$/, "the address holds no token");

  await page.reload();
  assert.deepEqual(await question(page), asked);

  await press(page, "Chat");
  await page.getByLabel("Message", { exact: true }).fill("Still here");
  await press(page, "Send");
  await sees(page, "Ada Still here");
  await press(page, "Close");
  await server.kill();
  await sees(page, "Reconnecting");
  await look(page, "reconnecting");
  await server.start();
  assert.deepEqual(await question(page), asked);
  await press(page, "Chat");
  assert.equal(await page.getByRole("listitem").filter({ hasText: "Still here" }).count(), 1);
  await press(page, "Close");

  const second = await page.context().newPage();
  await second.goto(page.url());
  assert.deepEqual(await question(second), asked);
  await sees(page, "This table is open somewhere else");
  await look(page, "replaced");
  await press(page, "Play here");
  await sees(second, "This table is open somewhere else");
  assert.deepEqual(await question(page), asked);

  // A tab that has no link cannot be told that it is replaced.
  await server.kill();
  await sees(page, "Reconnecting");
  await press(second, "Play here");
  await sees(page, "This table is open somewhere else");
  await server.start();
  assert.deepEqual(await question(second), asked);
  await makeMainMove(second);
});

/** Serves the host under /games/ and nowhere else. `silence` drops all that open links carry, and tells nobody. */
async function startProxy(t, server) {
  const links = [];
  const proxy = net.createServer((near) => {
    const far = net.connect(server.port, "127.0.0.1");
    const link = { near, far, silent: false };
    links.push(link);
    near.on("data", (data) => {
      const text = data
        .toString("latin1")
        .replace(/^GET \/(games\/)?/, (_, under) => (under ? "GET /" : "GET /outside/"));
      if (!link.silent) far.write(text, "latin1");
    });
    far.on("data", (data) => link.silent || near.write(data));
    for (const [end, other] of [
      [near, far],
      [far, near],
    ])
      end.on("error", () => {}).on("close", () => link.silent || other.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => {
    for (const { near, far } of links) [near, far].forEach((end) => end.destroy());
    proxy.close();
  });
  return {
    url: `http://${hostname().split(".")[0]}.local:${proxy.address().port}/games/`,
    silence: () => links.forEach((link) => (link.silent = true)),
  };
}

test("a phone with no storage, on plain HTTP under a proxy's path, wakes from a dead link", async (t) => {
  const proxy = await startProxy(t, await startServer(t));
  const page = await openPage(t, proxy.url);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("It is turned off.", "SecurityError");
      },
    });
  });
  await join(page, await createTable(page, table), "Ada");
  await makeMainMove(page);
  const asked = await question(page);

  proxy.silence();
  const redialled = page.waitForEvent("websocket");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await redialled;
  assert.deepEqual(await question(page), asked);
  await makeMainMove(page);
});
