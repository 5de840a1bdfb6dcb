import assert from "node:assert/strict";
import test from "node:test";

import { join, look, nextPrompt, openPage } from "./harness.mjs";
import { button, choose, gather, makeMainMove, press, sees } from "./people.mjs";

test("the host pauses, allows hints, moves people about and ends the game", async (t) => {
  const fields = { game: "monopoly", seats: ["human", "human", "easy"] };
  const {
    server,
    code,
    pages: [ada, bo],
  } = await gather(t, fields, { Ada: "laptop", Bo: "small" });
  assert.equal(await nextPrompt(ada), "roll");
  assert.equal(await ada.title(), "● Your turn · Lantern Quay · Parlor");
  assert.equal(await bo.title(), "Lantern Quay · Parlor");

  await ada.getByLabel("Message", { exact: true }).fill("Good luck!");
  await press(ada, "Send");
  await press(bo, "Chat: 1 new message");
  await sees(bo, "Ada Good luck!");
  await look(bo, "chat");
  await press(bo, "Close");
  await button(bo, "Chat").waitFor();

  await press(bo, "Menu");
  assert.equal(await button(bo, "Pause").count(), 0);
  await bo.getByRole("switch", { name: "No offers from bots" }).click();
  await bo.getByRole("switch", { name: "No offers from bots", checked: true }).waitFor();
  await look(bo, "menu");
  await press(bo, "How to play");
  await look(bo, "guide");
  await press(bo, "Close", "Close");

  await press(ada, "Menu");
  await look(ada, "menu");
  await press(ada, "Pause");
  await sees(bo, "The game is paused.");
  await look(bo, "paused");
  assert.equal(
    await ada.locator(".slot-action .button.main").last().getAttribute("title"),
    "The game is paused.",
  );
  await press(ada, "Resume", "Menu", "Table settings");
  await ada.getByRole("switch", { name: "Allow hints" }).click();
  await choose(ada, "Time for each move", "5 min");
  await look(ada, "table-settings");
  await press(ada, "Close", "Close", "Hint");
  await ada.locator(".hint", { hasText: /roll/i }).waitFor();
  await bo.getByRole("timer").waitFor();
  await look(ada, "hint");
  await makeMainMove(ada);
  assert.equal(await ada.locator(".hint").count(), 0);
  await press(bo, "Log");
  await bo
    .getByRole("log", { name: "Log" })
    .getByText(/Ada rolls/)
    .waitFor();
  await look(bo, "log");
  await press(bo, "Close");

  const cy = await openPage(t, server.url);
  await join(cy, code, "Cy", "Watch");
  await sees(cy, "Watching");
  await press(ada, "Menu", "Players");
  await look(ada, "players");
  await press(ada, "Change seat 2: Bo");
  await look(ada, "seat");
  await press(ada, "Open the seat", "Open the seat");
  await sees(bo, "Watching");
  await press(cy, "Sit here");
  await cy.locator('.seat-chip.own[data-seat="1"]').waitFor();
  await press(ada, "Give the seat to a bot", "Give the seat to a bot");
  await sees(cy, "Watching");
  await press(ada, "Done", "Remove Bo", "Remove Bo");
  await sees(bo, "The host has removed you");
  await bo.reload();
  await sees(bo, "You are invited");

  await press(ada, "Close", "End the game", "End the game");
  await cy.getByRole("dialog", { name: "Results" }).waitFor();
});

test("a player whose time runs out is told of the bot, and comes back", async (t) => {
  const fields = { game: "monopoly", seats: ["human", "human"], turn_seconds: 1, speed: 25 };
  const {
    pages: [ada, bo],
  } = await gather(t, fields, { Ada: "phone", Bo: "phone" });
  await sees(ada, "A bot is playing for you.");
  await press(ada, "Menu", "Table settings");
  await choose(ada, "Time for each move", "None");
  await press(ada, "Close", "Close");
  await bo.locator('.seat-chip[data-seat="0"]', { hasText: "A bot stands in" }).waitFor();
  await look(ada, "stand-in");
  await press(ada, "I am back");
  await bo.locator('.seat-chip[data-seat="0"]', { hasNotText: "A bot stands in" }).waitFor();
});
