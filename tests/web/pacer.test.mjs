import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import vm from "node:vm";

const source = fileURLToPath(new URL("../../src/web/net/pacer.ts", import.meta.url));
const script = execFileSync("esbuild", [source, "--bundle", "--global-name=made"], { encoding: "utf8" });

/** A Pacer on a clock of its own. `shown` gets "REVISION@MS" and "rolling@MS". */
function rig() {
  let now = 0;
  const timers = new Set();
  const world = {
    document: { hidden: false },
    performance: { now: () => now },
    setTimeout(work, ms) {
      const timer = { work, at: now + ms };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer),
  };
  const { Pacer } = vm.runInNewContext(`${script}; made`, world);
  const shown = [];
  const pacer = new Pacer((due, rolling) => {
    shown.push(...due.map(({ revision }) => `${revision}@${now}`));
    if (rolling) shown.push(`rolling@${now}`);
  });
  let revision = 0;
  return {
    pacer,
    shown,
    document: world.document,
    add: (seconds, type = "moved", more = {}) =>
      pacer.add({ revision: ++revision, seconds, events: [{ type }], ...more }),
    pass(ms) {
      for (const end = now + ms; ; ++now) {
        for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.work();
        if (now === end) return;
      }
    },
  };
}

test("each update has its seconds, and a throw's result waits for the dice", () => {
  const { add, pass, shown } = rig();
  add(0.5);
  add(2, "rolled");
  add(0);
  pass(5_000);
  assert.deepEqual(shown, ["1@0", "rolling@500", "2@1800", "3@2500"]);
});

test("a page that is far behind catches up", () => {
  const { add, pass, shown } = rig();
  for (let count = 0; count < 100; ++count) add(1);
  pass(8_500);
  assert.deepEqual(shown.slice(4, 7), ["5@4000", "6@5000", "7@5500"]);
  assert.equal(shown.at(-1), "100@8500");
});

test("nothing is held back from a hidden page, after a restart, or after the player's own move", () => {
  const { add, pass, shown, document, pacer } = rig();
  add(3);
  pass(100);
  pacer.cutShort();
  add(3);
  pass(100);
  add(3);
  add(0, "moved", { restart: true });
  pass(100);
  document.hidden = true;
  add(3, "rolled");
  add(3);
  pass(0);
  assert.deepEqual(shown, ["1@0", "2@100", "4@200", "5@300", "6@300"]);
});
