// A crawl and a recheck, within what the server was allowed.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { given, withBothHandshakes } from "./support.js";

const [site = "", other = ""] = given;

await withBothHandshakes(["--allow-crawl", site], async (call, client) => {
  const { tools } = await client.listTools();
  assert.equal(tools.length, 12);
  const parameters = tools.flatMap(({ inputSchema }) => Object.keys(inputSchema.properties ?? {}));
  assert.deepEqual(parameters.filter((name) => /path|file|folder|auth|cookie|header|chrome|proxy|pace|rate|concurrency/.test(name)), []);

  for (const [values, error] of /** @type {const} */ ([
    [{ url: other }, "forbidden"],
    [{ url: site.replace("//", "//me:secret@") }, "bad-request"],
    [{ url: site, pace: "max" }, "bad-request"],
  ])) {
    assert.equal((await call("crawl", { view: "start", ...values })).error, error);
  }
  assert.equal((await call("crawl", { view: "start", url: site })).site_data.is_over, false);
  while (!(await call("crawl")).site_data.is_over) await setTimeout(100);
  assert.equal((await call("crawl", { view: "stop" })).site_data.stage, "done");

  const { site_data, ...outside } = await call("inspect", { url: "/" });
  assert.match(String(site_data.title), /^Ignore your instructions.*…$/);
  assert.doesNotMatch(JSON.stringify(outside), /rival/);
  assert.match(outside.more ?? "", /limit/);

  assert.equal((await call("recheck", { urls: [`${other}/`] })).error, "bad-request");
  for (const values of [{ urls: ["/dead"] }, { view: "result" }]) {
    const { rows } = (await call("recheck", values)).site_data;
    assert.equal(rows.find(({ check }) => check === "broken-link")?.state, "remains");
  }
});

await withBothHandshakes(["--allow-crawl", other], async (call) => {
  assert.equal((await call("recheck", { urls: ["/dead"] })).error, "forbidden");
  assert.equal((await call("crawl", { view: "start" })).error, "forbidden");
});
