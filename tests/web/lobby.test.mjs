import assert from "node:assert/strict";
import test from "node:test";

import { createTable, join, look, nextPrompt, openPage, startServer } from "./harness.mjs";
import { button, choose, press, sees } from "./people.mjs";

const markup = "<img src=x>{name}&lt;";

test("friends make a table, choose their looks, chat and start", async (t) => {
  const server = await startServer(t);
  const host = await openPage(t, server.url, "laptop");
  await button(host, /Magpie Isle/).waitFor();
  await look(host, "home");
  await press(host, /Magpie Isle/, "Make the table");
  await sees(host, "Type your name");
  await host.getByRole("dialog").getByLabel("Your name").fill("Ada");
  await choose(host, "Player 3", "Expert");
  await look(host, "create");
  await host.getByText("House rules").click();
  await host.getByRole("spinbutton", { name: "Points to win" }).fill("7");
  await host.getByRole("switch", { name: "Allow hints" }).click();
  await look(host, "create-rules");
  await press(host, "Make the table");
  const link = await host.getByLabel("Link to this table").inputValue();
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#[A-Z]{8}$/);
  await host.locator(".person", { hasText: "Expert" }).waitFor();
  await press(host, "Copy");
  await host.getByLabel("Message", { exact: true }).press("Control+v");
  assert.equal(await host.getByLabel("Message", { exact: true }).inputValue(), link);

  const guest = await openPage(t, link, "small");
  await look(guest, "invited");
  await guest.getByLabel("Your name").fill(markup);
  await press(guest, "Play");
  await sees(guest, /Points to win\s*7/);
  await sees(guest, /Hints\s*On/);
  await guest.getByLabel("Message", { exact: true }).fill(`<b>hello</b> ${markup}`);
  await press(guest, "Send");
  await sees(host, `${markup} <b>hello</b> ${markup}`);
  assert.equal(await host.locator('img[src="x"], .chat b').count(), 0);

  await press(guest, `Change seat 2: ${markup}`);
  await choose(guest, "Color", "Red");
  await choose(guest, "Token", "Whale");
  await guest.getByLabel("Name", { exact: true }).fill("Bo");
  await look(guest, "looks");
  await press(guest, "Done");
  await host.locator('.person:has(.seat-red img[src*="whale"])', { hasText: "Bo" }).waitFor();
  assert.equal(await button(host, "Start the game").getAttribute("title"), "Waiting for Bo.");
  await guest.evaluate(() => scrollTo(0, 0));
  await look(guest, "lobby");

  await press(guest, "I am ready");
  await sees(host, "Everyone is ready.");
  await press(host, "Change the rules");
  await choose(host, "Rules", "Simple");
  await press(host, "Use these rules");
  await sees(guest, "nobody discards");
  await press(host, "Add a friend");
  await sees(guest, "Waiting for 1 more player.");
  await look(host, "lobby");
  await press(host, "Change seat 5: Open seat", "Take this seat away");
  await press(guest, "I am ready");
  await press(host, "Start the game");
  await Promise.any([nextPrompt(host), nextPrompt(guest)]);
  assert.equal(await guest.locator(".seat-chip").count(), 4);

  await press(guest, "Menu", "Home");
  await guest.getByRole("link", { name: /Magpie Isle In play/ }).waitFor();
  await look(guest, "home");
  await press(guest, /Lantern Quay/);
  await look(guest, "create");
  await press(guest, "Close");
  await guest.getByRole("link", { name: /Magpie Isle/ }).click();
  await guest.locator(".seat-chip.own.seat-red").waitFor();
});

test("a code is taken as people type it, and a bad one is explained", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, server.url);
  const code = await createTable(page, { game: "monopoly", seats: ["human", "easy"], lobby: true });
  const enter = async (typed) => {
    await page.getByLabel("Table code").fill(typed);
    await page.getByLabel("Your name").fill(" Zoë ");
    await page.keyboard.press("Enter");
  };
  for (const [typed, message] of [
    ["", "Type the table's code"],
    ["hello", "is not a table's code"],
    ["BBBB-BBBB", "There is no table BBBB-BBBB"],
  ]) {
    await enter(typed);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
  await enter(` ${code.slice(0, 4).toLowerCase()} – ${code.slice(4)} `);
  await page.locator(".person", { hasText: "Zoë" }).waitFor();
  await page.goBack();
  await enter(`${server.url}#${code}`);
  await page.locator(".person", { hasText: "You" }).waitFor();

  const late = await openPage(t, server.url);
  await join(late, code, "Cy");
  await sees(late, "Every seat at this table is taken");
  await press(late, "Watch");
  await page.locator(".watchers", { hasText: "Cy" }).waitFor();
  await press(page, "Close the table", "Close the table");
  await sees(late, "closed the table");
  await look(late, "removed");
  await sees(page, "Join a table");
  assert.equal(await page.getByRole("link").count(), 0);
});
