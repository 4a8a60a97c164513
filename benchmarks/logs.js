// Compares the import of an access log with `grep -c`, and with the import of ten times its lines. Needs GNU time.
//
//     cargo build --release && node benchmarks/logs.js COMBINED_LOG RANGES_FOLDER

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

const epeire = process.env.EPEIRE ?? "target/release/epeire";
const [log = "", ranges = ""] = process.argv.slice(2);
if (!ranges) throw new Error("Give a combined log and a folder of address ranges.");
const folder = mkdtempSync(`${tmpdir()}/bench-`);

/** @param {string} script Its `timed` command is the one that is measured. */
function cost(script) {
  const env = { ...process.env, epeire, log, ranges, folder };
  const ran = spawnSync("bash", ["-c", `timed() { command time -f "%U %S %M" "$@"; }; ${script}`], { encoding: "utf8", env });
  if (ran.status !== 0) throw new Error(ran.stderr);
  const [user = 0, system = 0, peak = 0] = ran.stderr.split(" ").map(Number);
  return { cpu: user + system, megabytes: peak / 1024 };
}

/** Each copy gets a year of its own, so that no line is a repeat. @param {number} copies */
const importing = (copies) =>
  cost(`for n in $(seq ${copies}); do sed -E "s,/20[0-9]{2}:,/$((2030 + n)):," "$log"; done |
    timed "$epeire" logs import -q -p "$folder/${copies}" --site example.com --ranges "$ranges" --dns off`);

const [grep, one, ten] = [cost('cat "$log" | timed grep -c Googlebot'), importing(1), importing(10)];
console.log(`import: ${(one.cpu / grep.cpu).toFixed(2)} times grep's CPU time, ${one.megabytes.toFixed()} MB`);
console.log(`ten times the lines: ${(ten.cpu / 10 / one.cpu).toFixed(2)} times the cost per line, ${ten.megabytes.toFixed()} MB`);
rmSync(folder, { recursive: true });
