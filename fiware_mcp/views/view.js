// Drawing a view, and keeping it in step with the theme, the width and the viewer's gestures.

const byId = (id) => document.getElementById(id);
const START = { zoom: 1, panX: 0, panY: 0 };
const state = { shown: null, vega: null, dark: false, width: 0, camera: { ...START }, queue: Promise.resolve() };

// Vega must finish one run before the next starts.
function inTurn(work) {
  state.queue = state.queue.then(work).catch((error) => say(`This view cannot be drawn: ${error.message}`));
}

function say(message) {
  byId("status").textContent = message;
  byId("status").hidden = !message;
  byId("view").hidden = Boolean(message);
  document.querySelector("nav").hidden = Boolean(message) || !state.shown?.spec.data;
}

function show(view) {
  state.shown = view;
  state.camera = { ...START };
  document.title = view.spec.title.text;
  inTurn(draw);
}

async function draw() {
  const { kind, spec: given, tiles } = state.shown;
  const spec = structuredClone(given);
  spec.width = state.width = Math.max(240, document.querySelector("main").clientWidth);
  const values = { ...state.camera, dark: state.dark, outer: spec.width, tiles: tiles?.url, credit: tiles?.credit };
  for (const signal of spec.signals) signal.value = values[signal.name] ?? signal.value;
  for (const each of [state.vega, state.layers]) each?.finalize();
  state.vega = state.layers = null;
  say("");
  const isLayered = kind === "map" && spec.data;
  const view = await embed(byId("view"), isLayered ? { ...spec, marks: spec.marks.slice(0, 1) } : spec);
  if (isLayered) state.layers = await addLayers(view, spec, values);
  state.vega = view;
}

async function embed(element, spec) {
  const { view } = await vegaEmbed(element, spec, {
    mode: "vega",
    renderer: "canvas",
    ast: true, // The interpreter: a host's content security policy forbids compiling expressions.
    actions: false,
    defaultStyle: false,
    hover: state.shown.kind === "chart",
    tooltip: showTip,
    // Tiles are only drawn, so their server need not allow cross-origin reads.
    loader: { load: () => Promise.reject(), sanitize: async (href) => ({ href, crossOrigin: null }) },
  });
  return (element.vega = view);
}

function run(view, { zoom, panX, panY, dark }) {
  for (const [name, value] of Object.entries({ zoom, panX, panY, dark })) view.signal(name, value);
  return view.runAsync();
}

// Stored text goes into the page only through textContent.
function showTip(handler, event, item, value) {
  const tip = byId("tip");
  tip.hidden = !value;
  if (!value) return;
  const cell = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
  const [heading, ...values] = value;
  const rows = values.flatMap((text, at) => [cell("i", state.shown.fields[at]), cell("span", text)]);
  tip.replaceChildren(...(heading ? [cell("b", heading)] : []), ...rows);
  const beside = (at, size, room) => Math.max(0, at + 14 + size > room ? at - 14 - size : at + 14);
  const x = beside(event.clientX, tip.offsetWidth, innerWidth);
  const y = beside(event.clientY, tip.offsetHeight, innerHeight);
  tip.style.transform = `translate(${x}px, ${y}px)`;
}

let updating = false;

// However many events arrive, one frame is drawn for them.
function update() {
  if (updating) return;
  updating = true;
  inTurn(async () => {
    await new Promise(requestAnimationFrame);
    updating = false;
    const now = { ...state.camera, dark: state.dark };
    if (state.vega) await run(state.vega, now);
    await state.layers?.follow(now);
  });
}

function setTheme(theme) {
  state.dark = theme === "dark";
  document.documentElement.classList.toggle("dark", state.dark);
  update();
}

function move(camera) {
  Object.assign(state.camera, camera);
  byId("tip").hidden = true;
  update();
}

const gestures = {
  pan(dx, dy) {
    const { zoom, panX, panY } = state.camera;
    move({ panX: panX - dx / zoom, panY: panY - dy / zoom });
  },
  // The place under the pointer stays there.
  zoom(factor, at) {
    if (!state.vega) return;
    const { zoom: before, panX, panY } = state.camera;
    const zoom = Math.min(2 ** 18, Math.max(1 / 16, before * factor));
    const { left, top } = state.vega.padding();
    const [x, y] = state.vega.origin();
    const dx = at ? at[0] - left - x - state.vega.width() / 2 : 0;
    const dy = at ? at[1] - top - y - state.vega.height() / 2 : 0;
    move({ zoom, panX: panX + dx / before - dx / zoom, panY: panY + dy / before - dy / zoom });
  },
  reset: () => move(START),
};

listenForGestures(byId("view"), gestures);
byId("in").onclick = () => gestures.zoom(2);
byId("out").onclick = () => gestures.zoom(0.5);
byId("reset").onclick = gestures.reset;
new ResizeObserver(() => {
  const resized = () => state.shown && Math.max(240, document.querySelector("main").clientWidth) !== state.width;
  inTurn(() => resized() && draw());
}).observe(document.querySelector("main"));
