// Compares the cost per page of each stage on a small site and on a large one, and times searches and
// inspections. Needs GNU time.
//
//     cargo build --release && node benchmarks/growth.js SMALL_SITE LARGE_SITE

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

const epeire = process.env.EPEIRE ?? "target/release/epeire";

/** @param {string} site */
function measure(site) {
  const project = mkdtempSync(`${tmpdir()}/bench-`);
  /** @param {string[]} words */
  const run = (...words) => {
    const began = performance.now();
    const ran = spawnSync("time", ["-f", "%U %S %M", epeire, ...words, "-q", "-p", project, "--format", "json"], { encoding: "utf8" });
    if (ran.status !== 0) throw new Error(ran.stderr);
    const [user = 0, system = 0, peak = 0] = ran.stderr.split(" ").map(Number);
    return { cpu: user + system, megabytes: peak / 1024, wall: performance.now() - began, rows: JSON.parse(ran.stdout) };
  };
  const stages = {
    crawl: run("crawl", site, "--pace", "max", "--render", "off"),
    // A finished crawl has nothing left to fetch, and is only judged again.
    "analysis and checks": run("crawl", "--resume"),
    index: run("search", "site:/"),
  };
  const [{ pages }] = run("sql", "select count(*) as pages from pages where role = 'page'").rows;
  console.log(`${site}: ${pages} pages`);
  for (const [stage, { cpu, megabytes }] of Object.entries(stages)) {
    console.log(`  ${stage}: ${((cpu / pages) * 1e6).toFixed()} µs of CPU a page, ${megabytes.toFixed()} MB`);
  }

  /** @type {string[][]} */
  const passages = stages.index.rows.map((/** @type {{snippet: string}} */ row) => row.snippet.split(" ").slice(6));
  /** @type {Record<string, (words: string[]) => string>} */
  const kinds = {
    "one word": (words) => `${words[0]}`,
    "three words": (words) => words.slice(0, 3).join(" "),
    "a phrase": (words) => `"${words.slice(0, 3).join(" ")}"`,
    "a misspelt word": (words) => `${words[0]}qx`,
  };
  for (const [kind, query] of Object.entries(kinds)) {
    const times = passages.map((words) => run("search", query(words)).wall).sort((a, b) => a - b);
    console.log(`  search for ${kind}: median ${times[times.length >> 1]?.toFixed()} ms, worst ${times.at(-1)?.toFixed()} ms`);
  }
  const urls = run("sql", "select url from pages where role = 'page' order by url desc limit 10").rows;
  /** @type {number[]} */
  const waits = urls.map((/** @type {{url: string}} */ row) => run("inspect", row.url).wall);
  console.log(`  inspect: worst ${Math.max(...waits).toFixed()} ms`);
  rmSync(project, { recursive: true });
  return Object.entries(stages).map(([stage, { cpu }]) => ({ stage, cost: cpu / pages }));
}

const [small = [], large = []] = process.argv.slice(2).map(measure);
large.forEach(({ stage, cost }, at) => console.log(`${stage}: ${(cost / (small[at]?.cost ?? NaN)).toFixed(2)} times the cost per page`));
