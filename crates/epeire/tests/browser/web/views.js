// Every view of the demo, in both languages and themes, wide and narrow.

import assert from "node:assert/strict";
import { addresses, assertUsable, inWindow } from "./support.js";

const DEEPER = ["/findings/broken-link", "/url?u=/nouveautes", "/structure?colour=hits", "/search?q=thé&why=/panier", "/logs?bot=bingbot",
  "/links/suggest", "/all-findings", "/projects", "/machine", "/extract?css=h1", "/pages?status=abc"];

for (const [language, theme, width, title] of /** @type {const} */ ([
  ["English", "Light", 1280, "Overview"],
  ["Français", "Sombre", 390, "Vue d’ensemble"],
])) {
  await inWindow({ viewport: { width, height: 800 } }, async (page) => {
    await page.goto("/");
    await page.getByRole("link", { name: language }).click();
    await page.getByRole("link", { name: theme, exact: true }).click();
    await page.goto("/");
    assert.equal(await page.textContent("h1"), title);
    assert.equal(await page.getAttribute("html", "data-theme"), theme === "Light" ? "light" : "dark");
    for (const path of [...(await addresses(page, ".side nav a")), ...DEEPER]) {
      assert.equal((await page.goto(path))?.status(), path.endsWith("abc") ? 400 : 200, path);
      await page.locator("details").evaluateAll((all) => all.forEach((details) => details.setAttribute("open", "")));
      await assertUsable(page);
      const isCut = (/** @type {Element} */ table) => table.scrollWidth > table.clientWidth + 1;
      for (const table of width > 1000 ? await page.locator(".scroll").all() : []) assert.ok(!(await table.evaluate(isCut)), `a table of ${path} is cut`);
    }
  });
}

await inWindow({}, async (page) => {
  await page.goto("/");
  const figures = await page
    .locator(".funnel a, a.bar")
    .evaluateAll((links) => links.map((link) => [link.getAttribute("href"), link.querySelector("strong, .number")?.textContent]));
  assert.ok(figures.length > 15);
  for (const [path, count] of figures) {
    await page.goto(path ?? "");
    assert.equal((await page.textContent("#total"))?.split(" ")[0], count, `${path} lists as many URLs as its figure says`);
  }
});

await inWindow({}, async (page) => {
  await page.goto("/traffic");
  const figures = await page
    .locator("#funnel a, #segments a, #comparison a")
    .evaluateAll((links) => links.map((link) => [link.getAttribute("href"), link.textContent?.replace(/\D/g, "")]));
  assert.ok(figures.length > 30);
  for (const [path, count] of figures) {
    await page.goto(path ?? "");
    assert.equal((await page.textContent("#total"))?.split(" ")[0], count, `${path} lists as many URLs as its figure says`);
  }
});
