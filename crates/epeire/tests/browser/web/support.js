import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const [host = "", token = "", ...given] = process.argv.slice(2);

/**
 * Runs some steps in a new window. Any dialog, request to another host or error in the console fails them, but a refused form or login.
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} steps
 */
export async function inWindow(options, steps) {
  const executablePath = process.env.EPEIRE_CHROME ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
  try {
    const page = await browser.newPage({ baseURL: `http://${host}`, ...options });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("console", (message) => message.type() === "error" && !/status of 40[01]/.test(message.text()) && faults.push(`${page.url()}: ${message.text()}`));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => (faults.push(`dialog ${dialog.message()}`), dialog.dismiss()));
    page.on("request", (request) => ["", host].includes(new URL(request.url()).host) || faults.push(request.url()));
    if (token) await page.request.get(`/icon.svg?token=${token}`);
    await steps(page);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

/** The page has no serious fault for axe, and does not scroll sideways. @param {Page} page */
export async function assertUsable(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`), [], page.url());
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), page.url());
}

/** @param {Page} page @param {string} selector */
export function addresses(page, selector) {
  return page.locator(selector).evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
}

/** The file that a click downloads. @param {Page} page @param {import("playwright-core").Locator} control */
export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]).catch(async (error) =>
    assert.fail(`${error}\nNo download came, and ${page.url()} shows:\n${await page.innerText("body")}`),
  );
  return readFileSync(await file.path(), "utf8");
}
