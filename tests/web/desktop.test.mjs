// A phone plays whole games at the table of the real desktop program. It needs a display.
import assert from "node:assert/strict";
import test from "node:test";

import { look, openPage, startProgram, temporaryFolder } from "./harness.mjs";
import { playIsle } from "./isle_player.mjs";
import { press, sees } from "./people.mjs";
import { playQuay } from "./quay_player.mjs";

const games = [
  { game: "monopoly", rule: "round_limit=6", play: playQuay },
  { game: "catan", rule: "points_to_win=5", play: playIsle },
];

for (const { game, rule, play } of games) {
  test(`a phone and the desktop agree on who wins at ${game}`, async (t) => {
    const home = temporaryFolder(t);
    const line = `--game ${game} --set ${rule} --seats remote,hard --listen 127.0.0.1:0 --speed max`;
    const flags = `${line} --seed 1 --exit-when-over --mute --quality low --size 640x360`.split(" ");
    const desktop = startProgram(t, "parlor", flags, { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home });
    const [link] = await desktop.prints(/^http:\/\/127\.0\.0\.1:\S+/);

    const page = await openPage(t, link, "phone");
    await page.getByLabel("Your name").fill("Ada");
    await press(page, "Play");
    await sees(page, "Say when you are ready.");
    await look(page, `desktop-lobby-${game}`);
    await press(page, "I am ready");
    assert.ok([...(await play(page))].includes("roll"));

    const [, winner] = await desktop.prints(/^Winner: (.*) \(seat/);
    assert.equal(await page.locator(".standings .first bdi").innerText(), winner);
    assert.deepEqual(await desktop.exited, [0, null]);
  });
}
