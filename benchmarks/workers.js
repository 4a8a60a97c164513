// How a crawl grows with its workers when each is the limit, and what a page costs the coordinator.
// Needs nats-server and GNU time.
//
//     cargo build --release && node benchmarks/workers.js [FAST_SITE]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";

const epeire = process.env.EPEIRE ?? "target/release/epeire";
const [PAGES, DELAY, SLOTS] = [1200, 100, 4];
const scratch = mkdtempSync(`${tmpdir()}/bench-`);

/** Resolves once the program has said that it is ready. @param {string} program @param {string[]} words @param {RegExp} ready */
async function start(program, words, ready) {
  const child = spawn(program, words, { env: { ...process.env, LANG: "C" } });
  let said = "";
  while (!ready.test(said)) said += String(await once(child.stderr, "data"));
  child.stderr.resume();
  return { child, said };
}

/** @type {number[]} */
const answeredAt = [];
const site = createServer((request, response) => {
  const number = request.url === "/" ? 0 : Number(request.url?.slice(1));
  if (Number.isNaN(number)) return void response.writeHead(404).end();
  const children = Array.from({ length: 40 }, (_, at) => 40 * number + at + 1).filter((child) => child < PAGES);
  setTimeout(() => {
    if (!request.headers["x-epeire-probe"]) answeredAt.push(performance.now());
    response.setHeader("content-type", "text/html").end(`<title>Page ${number}</title>Page ${number} ${children.map((child) => `<a href=/${child}>${child}</a>`).join(" ")}`);
  }, DELAY);
}).listen(0, "127.0.0.1");
await once(site, "listening");
const slowSite = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (site.address()).port}/`;
const broker = await start("nats-server", ["-js", "-sd", scratch, "-a", "127.0.0.1", "-p", "-1"], /Server is ready/);
const nats = ["--nats", broker.said.match(/client connections on (\S+)/)?.[1] ?? "", "--render", "off"];

/** @param {string} url @param {number} count @param {number} slots */
async function crawl(url, count, slots) {
  const workers = await Promise.all(Array.from({ length: count }, () => start(epeire, ["worker", ...nats, "--allow-private", "--concurrency", `${slots}`], /is ready/)));
  answeredAt.length = 0;
  const words = ["crawl", url, ...nats, "--pace", "max", "--concurrency", "64", "-q", "--format", "json", "-p", mkdtempSync(`${scratch}/project-`)];
  const timed = spawn("time", ["-f", "%U %S", epeire, ...words]);
  const [summary, times] = await Promise.all([timed.stdout, timed.stderr].map(async (stream) => (await stream.toArray()).join("")));
  await Promise.all(workers.map(({ child }) => (child.kill(), once(child, "exit"))));
  /** @type {{pages: number}[]} */
  const verdicts = JSON.parse(summary ?? "").verdicts;
  const pages = verdicts.reduce((sum, row) => sum + row.pages, 0);
  const cpu = (times ?? "").trim().split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
  return { pages, cpu, rate: (1000 * (answeredAt.length - 1)) / ((answeredAt.at(-1) ?? NaN) - (answeredAt[0] ?? NaN)) };
}

try {
  const [one, four] = [await crawl(slowSite, 1, SLOTS), await crawl(slowSite, 4, SLOTS)];
  console.log(`pages a second: ${one.rate.toFixed(1)} with 1 worker, ${four.rate.toFixed(1)} with 4: ${(four.rate / one.rate).toFixed(2)} times`);
  if (process.argv[2]) {
    const { pages, cpu } = await crawl(process.argv[2], 2, 16);
    console.log(`coordinator: ${((cpu / pages) * 1000).toFixed(2)} ms of CPU a page over ${pages} pages, analysis included`);
  }
} finally {
  broker.child.kill();
  await once(broker.child, "exit");
  site.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
}
