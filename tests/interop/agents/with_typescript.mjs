// The least agent on the TypeScript SDK, whose user accepts every form. Arguments: the model's URL, and the server as JSON.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [url, server] = process.argv.slice(2);
const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: "auto" } };
const client = new Client({ name: "interop", version: "1" }, options);
client.setRequestHandler("elicitation/create", ({ params }) => {
  console.log(params.message);
  return { action: "accept", content: { confirm: true } };
});
await client.connect(new StdioClientTransport(JSON.parse(server)));

const tools = (await client.listTools()).tools.map(({ name, inputSchema }) => ({ function: { name, parameters: inputSchema } }));
for (let messages = []; ; ) {
  const body = JSON.stringify({ model: "stand-in", tools, messages });
  const { message } = (await (await fetch(`${url}/chat/completions`, { method: "POST", body })).json()).choices[0];
  if (!message.tool_calls) break;
  const { name, arguments: given } = message.tool_calls[0].function;
  const result = await client.callTool({ name, arguments: JSON.parse(given) });
  messages = [{ role: "tool", content: result.structuredContent }];
}
await client.close();
