// Runs a built Epeire through its main jobs, on a site of its own on loopback. It works on every system.
//
//     node release/smoke.js PROGRAM [ARGUMENT…]    # as in: wine epeire.exe

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const PAGES = 300;
const TOKEN = "smoke-test";
const [program = "epeire", ...prefix] = process.argv.slice(2);
// A space and an accent, as users' folders have.
const folder = mkdtempSync(join(tmpdir(), "epeire été "));

/** @param {string[]} words */
function start(...words) {
  const env = { ...process.env, EPEIRE_TOKEN: TOKEN };
  const child = spawn(program, [...prefix, ...words, "--lang", "en"], { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"] });
  const said = { out: "", err: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (said.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (said.err += text));
  return { child, said, ended: once(child, "close") };
}

/** @param {string[]} words */
async function run(...words) {
  const { said, ended } = start(...words);
  assert.equal((await ended)[0], 0, `${words.join(" ")}\n${said.out}${said.err}`);
  console.log(`ok: ${words.join(" ")}`);
  return said.out;
}

/** @param {() => unknown} isTrue */
async function until(isTrue) {
  const deadline = Date.now() + 120_000;
  while (!(await isTrue())) await setTimeout(20, assert.ok(Date.now() < deadline, `too slow: ${isTrue}`));
}

let served = 0;
const server = createServer((request, response) => {
  const page = Number(request.url?.slice(1));
  if (!(page < PAGES)) return void response.writeHead(404).end();
  served += 1;
  const words = Array.from({ length: 80 }, (_, at) => `thé${(page * 131 + at * at) % 9973}`).join(" ");
  const links = [1, 2, 3].map((step) => `<a href="/${page * 3 + step}">next</a>`).join(" ");
  response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" });
  response.end(`<!doctype html><title>Page ${page}</title><p>${words}</p>${page * 3 < PAGES ? links : ""}`);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
const project = ["-p", "thé.epeire"];
/** @param {string} rows */
const count = async (rows) => JSON.parse(await run("sql", `select count(*) as n from ${rows}`, "--format", "json", ...project))[0].n;

async function crawlKillAndResume() {
  const crawl = start("crawl", site, "--pace", "max", "--rate", "20", "--render", "off", ...project);
  await until(() => served > 30);
  assert.equal((await start("crawl", ...project).ended)[0], 3, "the project is locked");
  crawl.child.kill("SIGKILL");
  await crawl.ended;
  assert.ok(served < PAGES, "the crawl was killed before its end");
  await run("crawl", "--rate", "1000", ...project);
  assert.deepEqual([await count("pages where status = 200"), await count("crawls")], [PAGES, 1]);
}

async function importAndExport() {
  writeFileSync(join(folder, "access.log"), '192.0.2.1 - - [15/Sep/2026:10:00:00 +0000] "GET /1 HTTP/1.1" 200 5 "-" "Googlebot/2.1"\r\n');
  await run("logs", "import", "access.log", "--dns", "off", ...project);
  assert.equal(await count("hits"), 1);
  for (const file of ["pages.csv", "pages.xlsx", "pages.parquet", "report.html", "report.docx", "report.xlsx"]) {
    writeFileSync(join(folder, file), "");
    await run(...(file.startsWith("pages") ? ["export", "pages"] : ["report"]), "-o", file, ...project);
    assert.ok(statSync(join(folder, file)).size > 1000, file);
  }
  assert.match(readFileSync(join(folder, "pages.csv"), "utf8"), /Page 299/);
}

/** Its index and its cache are open while a job of its own replaces them. */
async function useTheUi() {
  const ui = start("serve", "--no-open", "--port", "0", ...project);
  try {
    await until(() => ui.said.out.includes("token="));
    const origin = ui.said.out.match(/http:\/\/[^/]+/)?.[0];
    /** @param {string} path @param {object} [body] */
    const ask = async (path, body) => {
      const headers = { Authorization: `Bearer ${TOKEN}` };
      const response = await fetch(origin + path, body ? { headers, method: "POST", body: JSON.stringify(body) } : { headers });
      const text = await response.text();
      assert.ok(response.ok, `${path}: ${text}`);
      return text;
    };
    for (const round of [1, 2, 3]) {
      for (const path of ["/", "/pages", "/findings", "/links", "/logs", "/search?q=page"]) assert.match(await ask(path), /127\.0\.0\.1/);
      await ask("/api/v1/job/recheck", { urls: [`/${round}`] });
      await until(async () => JSON.parse(await ask("/api/v1/job")).is_over);
      assert.match(await ask("/api/v1/job"), /"stage":"done"/);
    }
    console.log("ok: serve");
  } finally {
    ui.child.kill();
    await ui.ended;
  }
}

console.log(await run("doctor"));
assert.match(await run("demo", "--no-open"), /broken-link/);
await crawlKillAndResume();
await importAndExport();
await useTheUi();
server.close();
server.closeAllConnections();
rmSync(folder, { recursive: true, maxRetries: 10 });
