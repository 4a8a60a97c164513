// From no project to a crawl with its logs.

import assert from "node:assert/strict";
import { assertUsable, given, inWindow } from "./support.js";

const [site = "", log = ""] = given;

await inWindow({}, async (page) => {
  await page.goto("/");
  await assertUsable(page);
  await page.getByLabel("Site URL").fill(site);
  await page.getByText("More settings").click();
  await page.getByLabel("Include URLs").fill("(");
  await page.getByRole("button", { name: "Start a crawl" }).click();
  assert.match(await page.innerText("[name=include] + .refusal"), /regular expression/);
  await assertUsable(page);

  await page.getByLabel("Include URLs").fill("");
  await page.getByLabel("requests per second").fill("2");
  await page.getByRole("button", { name: "Start a crawl" }).click();
  await page.getByText(/URLs crawled: [2-9]/).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("link", { name: "results so far" }).click();
  await page.getByRole("link", { name: "Resume the crawl" }).click();
  await assertUsable(page);

  assert.equal(await page.getByLabel("requests per second").inputValue(), "2.0");
  await page.getByLabel("requests per second").fill("");
  await page.getByLabel("Crawl speed").selectOption("max");
  await page.getByRole("button", { name: "Resume the crawl" }).click();
  await page.getByRole("link", { name: "See the results" }).click();
  assert.match(await page.innerText(".funnel"), /Crawled\s+60/);

  await page.goto("/url?u=/1");
  await page.getByRole("link", { name: "Recheck", exact: true }).click();
  await page.getByRole("button", { name: "Recheck" }).click();
  await page.getByText("Still there", { exact: true }).first().waitFor();
  await assertUsable(page);

  await page.getByRole("link", { name: "Import logs" }).click();
  await page.getByLabel("Log files").setInputFiles(log);
  await page.getByLabel("by DNS").uncheck();
  await page.getByRole("button", { name: "Import" }).click();
  await page.getByRole("link", { name: "See the results" }).click();
  assert.match(await page.getByRole("row", { name: /^Googlebot/ }).innerText(), /0\s+1\s+0/);
});
