// Drives Chromium for the tests: one JSON command on each line of input, one answer on each line of output.
// Only the tests' tile server on the loopback address is ever asked; any other request is noted and refused.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const script = buildSync({ entryPoints: ["page.js"], bundle: true, write: false }).outputFiles[0].text;
const browser = await chromium.launch({ executablePath: process.argv[2] });
let page, app, seen;

// The policy that MCP Apps prescribes, widened only by the resource's own domains.
function policy(csp) {
  const domains = (csp?.resourceDomains ?? []).join(" ");
  return (
    `default-src 'none'; script-src 'self' 'unsafe-inline' ${domains}; style-src 'self' 'unsafe-inline' ${domains}; ` +
    `img-src 'self' data: ${domains}; media-src 'self' data: ${domains}; connect-src 'none'`
  );
}

async function newPage({ html, csp, width = 760, scale = 1, touch = false, dark = false }) {
  await page?.close();
  page = await browser.newPage({ viewport: { width, height: 900 }, deviceScaleFactor: scale, hasTouch: touch });
  page.setDefaultTimeout(0); // A busy machine is only slow, and `tooLate` ends what hangs.
  if (dark) await page.emulateMedia({ colorScheme: "dark" });
  seen = { requests: [], errors: [] };
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("console", (line) => ["error", "warning"].includes(line.type()) && seen.errors.push(line.text()));
  await page.route("**", (route) => {
    const url = route.request().url();
    const document = (body, headers) => route.fulfill({ body, headers, contentType: "text/html" });
    if (url === "https://host.test/") return document("<body style='margin: 0'>");
    if (url === "https://app.test/") return document(html, { "Content-Security-Policy": policy(csp) });
    seen.requests.push(url);
    if (!url.startsWith("http://127.0.0.1:")) return route.abort();
    // The test's page has a made-up public address, so the request to the local server is made from here.
    return route.fetch({ timeout: 0 }).then((response) => route.fulfill({ response })).catch(() => {});
  });
}

async function settle() {
  if (await app.locator("footer").count()) return app.waitForLoadState(); // A report has only pictures to wait for.
  await app.waitForFunction(() => {
    const [status, view] = ["status", "view"].map((id) => document.getElementById(id));
    if (!status.hidden) return !/Waiting/.test(status.textContent);
    const layers = [...view.querySelectorAll(".data, .front")];
    return view.vega && (!view.matches(".moves") || (layers.length && layers.every((layer) => layer.vega)));
  });
  await app.evaluate(async () => {
    for (let frames = 0; frames < 6; frames++) await new Promise(requestAnimationFrame);
  });
  await app.waitForFunction(() => !document.querySelector(".moved"));
}

// Milliseconds of CPU time on the app's main thread: for each step of a gesture, and for what follows its end.
async function cost(gesture, steps) {
  // A sandboxed frame has a session of its own only if it has a process of its own.
  const session = await page.context().newCDPSession(app).catch(() => page.context().newCDPSession(page));
  await session.send("Performance.enable");
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const step = {
    pan: (n) => page.mouse.move(300 + 3 * n, 250 + n),
    zoom: () => page.mouse.wheel(0, -8),
    hover: (n) => page.mouse.move(300 + 7 * n, 250 + 3 * n),
  }[gesture];
  await page.mouse.click(300, 250);
  if (gesture === "pan") await page.mouse.down();
  const start = await spent();
  for (let n = 1; n <= steps; n++) {
    await step(n);
    await app.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
  const end = await spent();
  if (gesture === "pan") await page.mouse.up();
  await page.waitForTimeout(300);
  await app.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const after = (await spent()) - end;
  await session.detach();
  return { step: (end - start) / steps, after };
}

const commands = {
  cost,
  async open(options) {
    await newPage(options);
    await page.goto("https://host.test/");
    await page.addScriptTag({ content: script });
    await page.evaluate((options) => start(options), { ...options, html: null });
    app = page.frames()[1];
  },
  async openFile(options) {
    await newPage(options);
    await page.goto("https://app.test/", { waitUntil: "domcontentloaded" });
    app = page.mainFrame();
  },
  hover: (x, y) => page.mouse.move(x, y, { steps: 2 }),
  async drag(x, y, toX, toY) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(toX, toY, { steps: 5 });
    await page.mouse.up();
  },
  tap: (x, y) => page.touchscreen.tap(x, y),
  // Each finger goes from its first position to its second.
  async swipe(...fingers) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, part) => {
      const at = ([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * part, y: y + (toY - y) * part });
      return session.send("Input.dispatchTouchEvent", { type, touchPoints: part === null ? [] : fingers.map(at) });
    };
    await touch("touchStart", 0);
    for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", part);
    await touch("touchEnd", null);
  },
  type: (text) => page.keyboard.type(text),
  spoken: () => app.locator("main").ariaSnapshot(),
  // `waitForFunction` would try the code again from inside the page, whose policy forbids that.
  async until(code) {
    while (!(await app.evaluate(code))) await sleep(20);
  },
  wheel: (delta) => page.mouse.wheel(0, delta),
  click: (selector) => app.click(selector),
  press: (key) => page.keyboard.press(key),
  resize: (width) => page.setViewportSize({ width, height: 900 }),
  inHost: (code) => page.evaluate(code),
  inApp: (code) => app.evaluate(code),
  screenshot: async (path) => void (await app.locator("body").screenshot({ path })),
  print: async (path, format) => void (await page.pdf({ path, format })),
  seen: () => seen,
};

const tooLate = () => sleep(180_000, null, { ref: false }).then(() => Promise.reject(new Error("No answer")));

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  try {
    const late = tooLate();
    const value = await Promise.race([commands[name](...values), late]);
    await Promise.race([settle(), late]);
    console.log(JSON.stringify({ value: value ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: `${error.stack}\n${JSON.stringify(seen)}` }));
  }
}
await browser.close();
