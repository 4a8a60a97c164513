// Every view of every tool that reads, on the demo.

import assert from "node:assert/strict";
import { withBothHandshakes } from "./support.js";

const draft = "User-agent: *\nDisallow: /blog/\nNoindex: /x\n";
/** For each tool and view: its arguments, and a part of its answer. @type {Record<string, Record<string, [object, string]>>} */
const CASES = {
  overview: { site: [{}, "indexable"], projects: [{}, "demo.epeire"] },
  audit: {
    priorities: [{}, "remedy"],
    findings: [{ check: ["broken-link"] }, "source_count"],
    checks: [{}, "soft-404"],
    accepted: [{}, "canonical-off-site"],
    "by-design": [{}, "/panier"],
  },
  inspect: { "": [{ url: "/nouveautes" }, "verdict"] },
  list: {
    pages: [{ filter: ["status=4xx"] }, "not-found"],
    links: [{ check: "broken-link" }, "anchor"],
    "links-to-add": [{}, "context"],
    extract: [{ css: ["h1"] }, "pattern"],
  },
  sql: { query: [{ query: "select count(*) as urls from pages" }, "urls"], schema: [{}, "googlebot_hits"] },
  search: { results: [{ query: "sencha" }, "snippet"], why: [{ query: "sencha", url: "/panier" }, "blocked-by-robots"] },
  robots: {
    file: [{}, "Disallow"],
    test: [{ urls: ["/panier"] }, '"allowed":false'],
    diff: [{ draft, bot: "Googlebot" }, "/blog/"],
    lint: [{ draft }, "mend"],
    bots: [{}, "access"],
  },
  compare: { changes: [{}, "severity"], redirects: [{ old: 1 }, "confidence"] },
  logs: { report: [{}, "Googlebot"], urls: [{ status: 404 }, "hits"], budget: [{}, "wasted_hits"], replay: [{ draft }, "saved"] },
  traffic: { report: [{}, "funnel"], pages: [{ step: "clicked" }, "clicks"] },
};

await withBothHandshakes([], async (call, client) => {
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map(({ name }) => name), Object.keys(CASES));
  for (const { name, inputSchema, annotations } of tools) {
    const cases = CASES[name] ?? {};
    const views = /** @type {{enum?: string[]} | undefined} */ (inputSchema.properties?.view)?.enum ?? [""];
    assert.deepEqual([views, annotations?.readOnlyHint], [Object.keys(cases), true]);
    for (const [view, [values, part]] of Object.entries(cases)) {
      const answer = await call(name, view ? { view, ...values } : { ...values });
      assert.ok(!answer.error && JSON.stringify(answer.site_data).includes(part), `${name} ${view}: ${JSON.stringify(answer)}`);
    }
  }

  const whole = await call("audit", { view: "findings", limit: 1000 });
  const rows = [];
  for (let /** @type {number | null | undefined} */ offset = 0; offset != null; ) {
    const { paging, more, site_data } = await call("audit", { view: "findings", offset });
    rows.push(...site_data.rows);
    offset = paging?.next_offset;
    assert.equal(paging?.left, whole.site_data.rows.length - rows.length);
    assert.ok(offset == null || more?.includes(`offset=${offset}`));
  }
  assert.deepEqual(rows, whole.site_data.rows);

  assert.equal((await call("search", { query: "sencha", url: "/panier" })).site_data.rows[0]?.stage, "blocked-by-robots");
  assert.equal((await call("sql", { query: "attach '/tmp/x.db' as x" })).error, "bad-request");
  assert.equal((await call("audit", { view: "everything" })).error, "bad-request");
  assert.equal((await call("audit", { project: "/etc" })).error, "not-found");
  await assert.rejects(call("crawl", { view: "start" }), /--allow-crawl/);
});
