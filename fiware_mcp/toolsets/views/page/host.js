// Where the view comes from: a saved file has it inside, and an MCP App gets it from its host (MCP Apps, 2026-01-26).

const given = JSON.parse(byId("given").textContent);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => setTheme(prefersDark.matches ? "dark" : "light");
const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

function applyContext(context) {
  if (!context?.theme) return;
  prefersDark.onchange = null;
  setTheme(context.theme);
}

function showResult(result) {
  const view = result._meta?.["fiware-mcp/view"];
  if (view) return show(view);
  state.shown = null;
  const failure = result.structuredContent?.error?.message ?? (result.isError && result.content?.[0]?.text);
  inTurn(() => say(failure || "The host did not pass on the view's data. The result has it as a picture."));
}

function initialized(result) {
  applyContext(result.hostContext);
  send({ method: "ui/notifications/initialized" });
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    send({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(document.body);
}

function receive({ source, data }) {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params } = data;
  if (!method) return data.result ? initialized(data.result) : say("The host refused this view.");
  if (method === "ui/notifications/tool-result") showResult(params);
  else if (method === "ui/notifications/host-context-changed") applyContext(params);
  else if (method === "ui/notifications/tool-cancelled") say("The call was cancelled.");
  else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
  else if (id !== undefined) send({ id, error: { code: -32601, message: "Method not found" } });
}

addEventListener("beforeprint", () => setPrinting(true, given.paper));
addEventListener("afterprint", () => setPrinting(false));
followSystem();
prefersDark.onchange = followSystem;
if (given.view) {
  show(given.view);
} else {
  addEventListener("message", receive);
  const appInfo = { name: "fiware-mcp", version: given.version };
  send({ id: 1, method: "ui/initialize", params: { appInfo, appCapabilities: {}, protocolVersion: "2026-01-26" } });
}
