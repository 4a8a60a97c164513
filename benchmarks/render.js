// Renders one script-built site with Epeire and with a plain Playwright loop, on the same Chromium and as many tabs.
//
//     cargo build --release && node benchmarks/render.js [pages] [tabs]

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";

const [pages = 1000, tabs = 4] = process.argv.slice(2).map(Number);
const epeire = process.env.EPEIRE ?? "target/release/epeire";
const chrome = process.env.EPEIRE_CHROME ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

// Each page is an empty shell, whose script fetches its text and its links from an API.
const APP = `fetch("/api" + location.pathname).then((answer) => answer.json()).then(({ text, links }) => {
  document.body.innerHTML = text.map((line) => "<p>" + line).join("") + links.map((n) => "<a href=/" + n + ">Item " + n + "</a> ").join("");
})`;
const server = createServer(({ url = "" }, answer) => {
  const page = Number(url.replace(/^(\/api)?\//, ""));
  /** @type {(type: string, body: string) => unknown} */
  const send = (type, body) => answer.writeHead(200, { "content-type": type }).end(body);
  if (url === "/app.js") return send("text/javascript", APP);
  if (Number.isNaN(page)) return answer.writeHead(404).end();
  if (!url.startsWith("/api")) return send("text/html", "<!doctype html><title>Shop</title><script defer src=/app.js></script>");
  const text = Array.from({ length: 40 }, (_, line) => `Line ${line} of page ${page} weighs ${(page + 1) * (line + 7)} grams.`);
  const links = Array.from({ length: 10 }, (_, n) => page * 10 + n + 1).filter((n) => n < pages);
  const body = JSON.stringify({ text, links });
  setTimeout(() => send("application/json", body), 20);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const start = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;

/** @returns {Promise<string[]>} */
async function withPlaywright() {
  const browser = await chromium.launch({ executablePath: chrome, args: ["--disable-background-networking"] });
  const known = new Set([start]);
  const queue = [start];
  let busy = 0;
  const work = async () => {
    const tab = await browser.newPage({ viewport: { width: 412, height: 732 } });
    while (queue.length + busy > 0) {
      const url = queue.shift();
      if (!url) {
        await tab.waitForTimeout(10);
        continue;
      }
      busy++;
      // With "load", the links have not come yet.
      await tab.goto(url, { waitUntil: "networkidle" });
      for (const link of await tab.$$eval("a", (links) => links.map((link) => link.href))) {
        if (known.size < known.add(link).size) queue.push(link);
      }
      busy--;
    }
  };
  await Promise.all(Array.from({ length: tabs }, work));
  await browser.close();
  return [...known];
}

/**
 * Megabytes of proportional set size, over the processes whose command line names a folder. Linux only.
 * @param {string} folder
 */
function memory(folder) {
  const listed = execFileSync("ps", ["-eww", "-o", "pid,args"], { encoding: "utf8" }).split("\n");
  const size = (/** @type {string} */ line) => {
    try {
      return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${parseInt(line)}/smaps_rollup`, "utf8"))?.[1] ?? 0);
    } catch {
      return 0;
    }
  };
  return listed.filter((line) => line.includes(folder)).reduce((sum, line) => sum + size(line), 0) / 1024;
}

/** @returns {Promise<string[]>} */
async function withEpeire() {
  const folder = mkdtempSync(`${tmpdir()}/bench-`);
  const project = ["-q", "-p", `${folder}/project`];
  const flags = ["--pace", "max", "--render", "always", "--tabs", `${tabs}`, "--chrome", chrome];
  const crawl = spawn(epeire, ["crawl", start, ...flags, ...project], { stdio: "ignore", env: { ...process.env, TMPDIR: folder } });
  /** @type {number[]} */
  const samples = [];
  const watch = setInterval(() => samples.push(memory(folder)), 2000);
  await once(crawl, "exit");
  clearInterval(watch);
  const fifth = (/** @type {number} */ n) => samples.slice((n * samples.length) / 5, ((n + 1) * samples.length) / 5);
  console.log(`Epeire's peak memory in each fifth, browser included: ${[0, 1, 2, 3, 4].map((n) => Math.max(...fifth(n)).toFixed())} MB`);
  const rows = execFileSync(epeire, ["sql", "select url from pages where rendered", "--format", "csv", ...project], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return rows.trim().split(/\r?\n/).slice(1);
}

/** @param {() => Promise<string[]>} crawl */
async function measure(crawl) {
  const began = performance.now();
  const urls = await crawl();
  const rate = (urls.length * 1000) / (performance.now() - began);
  console.log(`${crawl.name}: ${urls.length} pages, ${rate.toFixed(1)} a second`);
  return { urls: urls.sort().join(), rate };
}

const [ours, theirs] = [await measure(withEpeire), await measure(withPlaywright)];
server.close();
if (ours.urls !== theirs.urls) throw new Error("the two crawls found different pages");
console.log(`${(ours.rate / theirs.rate).toFixed(2)} times Playwright's pages a second`);
