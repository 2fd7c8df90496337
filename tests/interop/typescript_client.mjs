// Drives the server with one generation of the TypeScript SDK, and prints what it got as JSON.
// Usage: node typescript_client.mjs 1|2 (URL | COMMAND ARG…)
const [generation, first, ...args] = process.argv.slice(2);
const modules =
  generation === "1"
    ? ["index.js", "stdio.js", "streamableHttp.js"].map((name) => `@modelcontextprotocol/sdk/client/${name}`)
    : ["@modelcontextprotocol/client", "@modelcontextprotocol/client/stdio"];
const sdk = Object.assign({}, ...(await Promise.all(modules.map((name) => import(name)))));

const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: "auto" } };
const client = new sdk.Client({ name: "interop", version: "1" }, options);
let asked = 0;
client.setRequestHandler(
  generation === "1" ? (await import("@modelcontextprotocol/sdk/types.js")).ElicitRequestSchema : "elicitation/create",
  ({ params }) => {
    asked += 1;
    const fields = Object.keys(params.requestedSchema.properties);
    return { action: "accept", content: Object.fromEntries(fields.map((name) => [name, true])) };
  },
);
await client.connect(
  first.startsWith("http")
    ? new sdk.StreamableHTTPClientTransport(new URL(first))
    : new sdk.StdioClientTransport({ command: first, args, env: process.env }),
);

const tools = (await client.listTools()).tools.map((tool) => tool.name);
const results = [];
for (const [name, given] of JSON.parse(process.env.CALLS)) {
  results.push((await client.callTool({ name, arguments: given })).structuredContent);
}
console.log(JSON.stringify({ tools, results, asked }));
await client.close();
