// Drawing a view, and keeping it in step with the theme, the width, the printer and the viewer's gestures.

const byId = (id) => document.getElementById(id);
const START = { zoom: 1, panX: 0, panY: 0 };
const state = { shown: null, vega: null, dark: false, width: 0, camera: START, picked: [], queue: Promise.resolve() };
const fullWidth = () => Math.max(240, document.querySelector("main").clientWidth);
const settings = () => ({ ...state.camera, dark: state.dark && !state.printing, picked: state.picked });

// Stored text goes into the page only as text nodes.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Vega must finish one run before the next starts.
function inTurn(work) {
  state.queue = state.queue.then(work).catch((error) => say(`This view cannot be drawn: ${error.message}`));
}

function say(message) {
  byId("status").textContent = message;
  byId("status").hidden = !message;
  byId("figure").hidden = Boolean(message);
}

function show(view) {
  Object.assign(state, { shown: view, camera: START, picked: [] });
  document.title = document.querySelector("h1").textContent = view.title;
  byId("notes").replaceChildren(...view.notes.map((note) => element("p", {}, note)));
  byId("caveats").replaceChildren(...view.caveats.map((caveat) => element("li", {}, caveat)));
  document.querySelector("nav").hidden = !view.moves;
  byId("view").classList.toggle("moves", Boolean(view.moves));
  byId("credit").hidden = !(view.tiles && view.moves);
  showKey(view.key, (picked) => change({ picked }));
  state.listRows = showTable(view.table);
  inTurn(draw);
}

// The key is HTML here, where it wraps and can be reached by keyboard.
function prepared(given, now) {
  const spec = structuredClone(given);
  spec.legends = spec.legends.filter(({ name }) => name !== "key");
  spec.width = state.width;
  const values = { ...now, outer: spec.width, restZoom: now.zoom, restPanX: now.panX };
  for (const signal of spec.signals) if (signal.name in values) signal.value = values[signal.name];
  return spec;
}

async function draw() {
  const { shown } = state;
  state.width = fullWidth();
  const now = settings();
  const spec = prepared(shown.spec, now);
  for (const each of [state.vega, state.layers]) each?.finalize();
  state.vega = state.layers = state.over = null;
  hideTip();
  say("");
  fitTable();
  if (state.printing && shown.sheets.length) {
    byId("view").replaceChildren(...shown.sheets.map(() => element("div", { className: "sheet" })));
    for (const [at, sheet] of shown.sheets.entries()) {
      (await embed(byId("view").children[at], prepared(sheet, now))).finalize();
    }
    return;
  }
  const view = await embed(byId("view"), shown.moves ? { ...spec, marks: spec.marks.slice(0, 1) } : spec);
  byId("view").role = "img";
  if (shown.moves) state.layers = await addLayers(view, spec, shown, now);
  state.vega = view;
}

// For paper the view is drawn anew: as wide as a sheet, light, and as SVG, which stays sharp. The browser lays out its
// pages as soon as the event is handled, so drawing must wait for no frame, timer or request.
function setPrinting(printing, paperWidth) {
  const width = parent === window ? paperWidth : Math.min(paperWidth, fullWidth());
  document.querySelector("main").style.width = printing ? `${width}px` : "";
  document.documentElement.classList.toggle("printing", printing);
  state.printing = printing;
  inTurn(() => state.shown && draw());
}

async function embed(container, spec) {
  const { view } = await vegaEmbed(container, spec, {
    mode: "vega",
    renderer: state.printing ? "svg" : "canvas",
    ast: true, // The interpreter: a host's content security policy forbids compiling expressions.
    actions: false,
    defaultStyle: false,
    hover: false,
    tooltip: false,
  });
  // Vega finds the area, the line or the bar under the pointer.
  for (const name of ["pointermove", "touchstart"]) {
    view.addEventListener(name, (event, item) => (state.over = item?.datum?.i >= 0 ? item.datum : null));
  }
  return (container.vega = view);
}

function run(view, signals) {
  for (const [name, value] of Object.entries(signals)) view.signal(name, value);
  return view.runAsync();
}

let updating = false;

// However many events arrive, one frame is drawn for them. It is awaited outside the queue, which printing needs free.
function change(changes) {
  Object.assign(state, changes);
  hideTip();
  if (updating) return;
  updating = true;
  requestAnimationFrame(() => inTurn(update));
}

async function update() {
  updating = false;
  if (state.layers) await state.layers.follow(settings());
  else if (state.vega) await run(state.vega, settings());
}

function setTheme(theme) {
  document.documentElement.classList.toggle("dark", theme === "dark");
  change({ dark: theme === "dark" });
}

// A chart moves only sideways, and not beyond its data.
function move({ zoom, panX, panY }) {
  const edge = 0.5 - 0.5 / zoom;
  const isFree = state.shown.moves === "xy";
  change({ camera: isFree ? { zoom, panX, panY } : { zoom, panX: Math.min(edge, Math.max(-edge, panX)), panY: 0 } });
}

const gestures = {
  canMove: () => Boolean(state.vega && state.shown?.moves),
  pan(dx, dy) {
    const { zoom, panX, panY } = state.camera;
    const reach = state.vega.signal("reach") * zoom;
    move({ zoom, panX: panX - dx / reach, panY: panY - dy / reach });
  },
  // The place under the pointer stays there.
  zoom(factor, at) {
    if (!gestures.canMove()) return;
    const { zoom: before, panX, panY } = state.camera;
    const zoom = Math.min(2 ** 18, Math.max(state.shown.moves === "xy" ? 1 / 16 : 1, before * factor));
    const { x, y, width, height } = state.layers.box.getBoundingClientRect();
    const [dx, dy] = at ? [at[0] - x - width / 2, at[1] - y - height / 2] : [0, 0];
    const shift = (1 / before - 1 / zoom) / state.vega.signal("reach");
    move({ zoom, panX: panX + dx * shift, panY: panY + dy * shift });
  },
  reset: () => move(START),
  // On a map a dot must be close, or it would take the place of the area under the pointer.
  point(at, pointerType, isPick) {
    if (!state.vega || !state.shown || document.querySelector(".moved")) return;
    const reach = state.shown.kind === "chart" ? 80 : pointerType === "mouse" ? 10 : 22;
    const box = state.layers?.box.getBoundingClientRect();
    const found = box && nearest(state.layers.marks, [at[0] - box.x, at[1] - box.y], reach);
    if (found) showTip(state.shown.table, found.data, [box.x + found.x, box.y + found.y], true);
    else if (!state.over) hideTip();
    else showTip(state.shown.table, [state.over], at, false);
    if (isPick && found?.data.some(({ n }) => n)) state.listRows(found.data.flatMap(rowsOf));
  },
  leave: hideTip,
};

listenForGestures(byId("view"), byId("controls"), gestures);
byId("in").onclick = () => gestures.zoom(2);
byId("out").onclick = () => gestures.zoom(0.5);
byId("reset").onclick = gestures.reset;
// Safari gives a button no focus when it is clicked, and the keys need that.
document.querySelector("nav").onclick = ({ target }) => target.focus();
new ResizeObserver(() => inTurn(() => state.shown && fullWidth() !== state.width && draw())).observe(
  document.querySelector("main"),
);
