// What people do on the page's own screens.
import { createTable, join, openPage, startServer } from "./harness.mjs";

/** Of stacked sheets, only the top one can be reached. */
function reachable(page) {
  return page.locator("main:not(:has(dialog)), dialog:not(:has(dialog))");
}

export function button(page, name) {
  return reachable(page).getByRole("button", { name, exact: typeof name === "string" });
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function choose(page, group, name) {
  return page
    .getByRole("radiogroup", { name: group, exact: true })
    .getByRole("radio", { name, exact: true })
    .click();
}

export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

/** Seats a person for each of `devices`, which is by name. The first is the host. */
export async function gather(test, fields, devices) {
  const server = await startServer(test);
  const pages = [];
  let code;
  for (const [name, device] of Object.entries(devices)) {
    const page = await openPage(test, server.url, device);
    code ??= await createTable(page, fields);
    await join(page, code, name);
    await page.locator(".lobby, .frame").waitFor();
    pages.push(page);
  }
  for (const page of pages) await page.locator(".frame").waitFor();
  return { server, code, pages };
}

export async function revisionOf(page) {
  return Number(await page.locator(".frame").getAttribute("data-revision"));
}

/** Presses the action card's main button, and waits for what comes of it. */
export async function makeMainMove(page) {
  const before = await revisionOf(page);
  await page.locator(".slot-action .button.main").last().click();
  await page.locator(`.frame:not([data-revision="${before}"])`).waitFor();
}
