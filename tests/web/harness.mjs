// Starts hosts and browsers for the page's tests. PARLOR_BIN is the folder of the programs, and PARLOR_SHOTS, if
// it is set, gets a screenshot from each `look`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

const patienceMs = 60_000;

const devices = {
  small: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  phone: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1280, height: 720 } },
};

const quietFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // No name is looked up, so the browser cannot reach beyond loopback. A .local name stands for a home network's.
  "--host-resolver-rules=MAP *.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

const scopes = new WeakMap();

/** What a test has started. It is all stopped when the test ends, the latest first. */
function scopeOf(test) {
  if (!scopes.has(test)) {
    const scope = { endings: [], faults: [], browser: null, starts: 0 };
    scopes.set(test, scope);
    test.after(async () => {
      for (const end of scope.endings.reverse()) await end();
      assert.deepEqual(scope.faults, []);
    });
  }
  return scopes.get(test);
}

export function atEnd(test, end) {
  scopeOf(test).endings.push(end);
}

export function temporaryFolder(test) {
  const folder = mkdtempSync(path.join(tmpdir(), "parlor-web-"));
  atEnd(test, () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The variables that seed the chance of a test's next program: see support/seeded_chance.hpp. */
function seededChance(test) {
  return {
    // A library that is missing would only be warned of, so this looks for it.
    LD_PRELOAD: realpathSync(path.join(process.env.PARLOR_BIN, "libseeded-chance.so")),
    PARLOR_TEST_START: String(scopeOf(test).starts++),
    ASAN_OPTIONS: "verify_asan_link_order=0",
  };
}

/** Runs one of Parlor's programs until the test ends. `prints` waits for its next line that matches. */
export function startProgram(test, name, args, env = {}) {
  const child = spawn(path.join(process.env.PARLOR_BIN, name), args, {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, ...seededChance(test), ...env },
  });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  atEnd(test, kill);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const prints = async (pattern) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) return pattern.exec(line.value);
    }
    throw new Error(`${name} ended without printing ${pattern}`);
  };
  return { prints, kill, exited };
}

/** `parlor-cli serve` on loopback. After `kill`, `start` brings it back with the same port and tables. */
export async function startServer(test) {
  const state = temporaryFolder(test);
  const server = {
    port: 0,
    async start() {
      const args = ["serve", "--listen", `127.0.0.1:${server.port}`, "--state", state];
      const { prints, kill } = startProgram(test, "parlor-cli", args);
      const [, port] = await prints(/"127\.0\.0\.1:(\d+)"/);
      Object.assign(server, { port: Number(port), url: `http://127.0.0.1:${port}/`, kill });
    },
  };
  await server.start();
  return server;
}

/**
 * A person's browser, with storage of its own, on a "small" phone, a "phone" or a "laptop". The test fails if the
 * page logs an error or asks another site for anything. `options` go to Playwright's `newContext`.
 */
export async function openPage(test, url, device = "phone", options = {}) {
  const scope = scopeOf(test);
  if (!scope.browser) {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    scope.browser = await chromium.launch({ executablePath, args: quietFlags });
    atEnd(test, () => scope.browser.close());
  }
  const context = await scope.browser.newContext({
    ...devices[device],
    deviceScaleFactor: process.env.PARLOR_SHOTS && device !== "laptop" ? 2 : 1,
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(patienceMs);
  context.on("weberror", (error) => scope.faults.push(error.error().stack));
  context.on("console", (message) => {
    // The browser itself reports each try to reach a host that is down.
    if (message.type() === "error" && !/^WebSocket connection to|net::ERR_CONNECTION_/.test(message.text()))
      scope.faults.push(`${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin)
      scope.faults.push(`It asked for ${request.url()}`);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Lets `change` alter each of the host's messages on its way to the page, once the page is loaded again. */
export function tamper(page, change) {
  return page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      change(message);
      socket.send(JSON.stringify(message));
    });
  });
}

/** Sends requests on a connection of their own, and gives the last reply. */
export async function request(page, ...requests) {
  const replies = await page.evaluate(
    (all) =>
      new Promise((resolve, reject) => {
        const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
        const got = [];
        socket.onerror = reject;
        socket.onopen = () => all.forEach((each) => socket.send(JSON.stringify(each)));
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data);
          if (!("ok" in message) || got.push(message) < all.length) return;
          socket.close();
          resolve(got);
        };
      }),
    requests,
  );
  for (const reply of replies) assert.ok(reply.ok, JSON.stringify(reply));
  return replies.at(-1);
}

/** Makes a table from the fields of a `create`, and gives its code. */
export async function createTable(page, fields) {
  return (await request(page, { cmd: "create", protocol: 1, ...fields })).table;
}

/** Follows an invitation, and presses "Play" or "Watch". */
export async function join(page, code, name, button = "Play") {
  await page.goto(new URL(`#${code}`, page.url()).href);
  await page.reload();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: button, exact: true }).click();
}

/** Waits until this person can answer a question, and gives its prompt. Gives null once the game is over. */
export async function nextPrompt(page) {
  const found = await page.waitForFunction(
    () => {
      const { over, canAct, asked, revision } = document.querySelector(".frame")?.dataset ?? {};
      return over === "true" ? { asked: null } : canAct === "true" && asked && { asked, revision };
    },
    null,
    { polling: 20 },
  );
  return (await found.jsonValue()).asked;
}

/** Fails on what axe finds and on a sideways scroll. Takes the screenshot `name`, if screenshots are wanted. */
export async function look(page, name) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.allSettled([...document.images].map((image) => image.decode()));
  });
  if (process.env.PARLOR_SHOTS) {
    const file = path.join(process.env.PARLOR_SHOTS, `${name}-${page.viewportSize().width}.png`);
    await page.screenshot({ path: file, caret: "initial", animations: "disabled" });
  }
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...found, "The page scrolls sideways."] : found;
  });
  assert.deepEqual(faults, [], `on the screen "${name}":\n${faults.join("\n")}`);
}
