import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const [command = "", folder = "", ...given] = process.argv.slice(2);

/**
 * @typedef {object} Answer
 * @property {string} [error]
 * @property {string} [more]
 * @property {{total: number, shown: number, left: number, next_offset: number | null}} [paging]
 * @property {{rows: Record<string, unknown>[], message: string} & Record<string, unknown>} site_data
 */
/** @typedef {(name: string, values?: Record<string, unknown>) => Promise<Answer>} Call */

/**
 * Runs some steps under each style of handshake. Anything on standard output that is no message fails them.
 * @param {string[]} options
 * @param {(call: Call, client: Client) => Promise<void>} steps
 */
export async function withBothHandshakes(options, steps) {
  for (const [mode, era] of /** @type {const} */ ([["legacy", "legacy"], ["auto", "modern"]])) {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const env = { HOME: folder, LANG: "C", EPEIRE_RENDER: "off", EPEIRE_LOG: "info" };
    await client.connect(new StdioClientTransport({ command, args: ["mcp", folder, ...options], env, stderr: "ignore" }));
    /** @type {Error[]} */
    const faults = [];
    client.onerror = (error) => faults.push(error);
    try {
      assert.equal(client.getProtocolEra(), era);
      await steps(async (name, values = {}) => {
        const result = await client.callTool({ name, arguments: values });
        const answer = /** @type {Answer} */ (result.structuredContent);
        assert.equal(result.isError, "error" in answer);
        assert.ok("limit" in values || Buffer.byteLength(JSON.stringify(result)) <= 20_000, `${name} is too large`);
        return answer;
      }, client);
      assert.deepEqual(faults, []);
    } finally {
      await client.close();
    }
  }
}
