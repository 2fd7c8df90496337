// A view's values in words: its key, the value under the pointer, and the table of them all.

const PAGE = 100; // Rows.
const TIES = 4; // The most rows that one tip shows.
const SHAPES = {
  circle: "M1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  square: "M1 1h10v10h-10z",
  "triangle-up": "M0 11h12l-6-10z",
  diamond: "M0 6l6-6l6 6l-6 6z",
  cross: "M4 0h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
};

function showKey({ title, entries, symbol, is_shown: isShown }, pick) {
  const buttons = entries.map((entry) => {
    const button = element("button", { ariaPressed: "false" }, swatch(entry, symbol), entry.label);
    button.onclick = () => {
      button.ariaPressed = button.ariaPressed !== "true";
      pick(buttons.flatMap((each, at) => (each.ariaPressed === "true" ? [at] : [])));
    };
    return button;
  });
  byId("key").replaceChildren(...(title ? [element("b", {}, title)] : []), ...buttons);
  byId("key").hidden = !isShown || !entries.length;
}

function swatch({ colour, dash, shape }, symbol) {
  const drawn = (tag, attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  };
  const line = { d: "M0 6h24", stroke: colour, "stroke-width": 2.5, "stroke-dasharray": dash.join(" ") };
  const svg = drawn("svg", { width: symbol === "line" ? 24 : 12, height: 12, "aria-hidden": true });
  svg.append(drawn("path", symbol === "line" ? line : { d: SHAPES[shape], fill: colour }));
  return svg;
}

function showTable({ columns, texts, rows }) {
  const details = document.querySelector("details");
  const header = (scope, text) => element("th", { scope }, text);
  const line = ([first, ...rest]) =>
    element("tr", {}, header("row", texts[first]), ...rest.map((at) => element("td", {}, texts[at])));
  let found;
  const extend = () => {
    const body = details.querySelector("tbody");
    body.append(...found.slice(body.rows.length, body.rows.length + PAGE).map(line));
    byId("more").textContent = `Show more (${(found.length - body.rows.length).toLocaleString("en")} left)`;
    byId("more").hidden = body.rows.length === found.length;
  };
  const find = () => {
    const wanted = byId("find").value.toLowerCase();
    const matches = texts.map((text) => text.toLowerCase().includes(wanted));
    found = rows.filter((row) => row.some((at) => matches[at]));
    details.querySelector("tbody").replaceChildren();
    extend();
  };
  details.hidden = !rows.length;
  details.querySelector("summary").textContent = `Table of the data (${rows.length.toLocaleString("en")})`;
  details.querySelector("thead").replaceChildren(element("tr", {}, ...columns.map((name) => header("col", name))));
  Object.assign(byId("find"), { value: "", hidden: rows.length <= 20, oninput: find });
  byId("more").onclick = extend;
  find();
}

// The rows of the dots and the lines' points that are nearest to a position in the plot, and where those are.
// Vega's own way, a Voronoi mark, would be computed anew after every pan and knows nothing of ties.
function nearest(view, [x, y], reach) {
  let best = { distance: reach, rows: new Set() };
  const visit = ({ marktype, items }, left, top) => {
    for (const item of items) {
      const [itemX, itemY] = [left + (item.x ?? 0), top + (item.y ?? 0)];
      if (marktype === "group") item.items.forEach((mark) => visit(mark, itemX, itemY));
      if (!["symbol", "line"].includes(marktype) || itemX < 0 || itemX > view.width()) continue;
      const distance = Math.hypot(itemX - x, itemY - y);
      if (distance < best.distance) best = { distance, x: itemX, y: itemY, rows: new Set() };
      if (itemX === best.x && itemY === best.y) best.rows.add(item.datum.i);
    }
  };
  visit(view.scenegraph().root, 0, 0);
  return best.rows.size ? { ...best, rows: [...best.rows] } : null;
}

function hideTip() {
  byId("tip").hidden = byId("ring").hidden = true;
}

function showTip({ columns, texts, rows }, shown, [x, y], isRinged) {
  const tip = byId("tip");
  const describe = (row) => {
    const [heading, ...cells] = rows[row].map((at) => texts[at]);
    const pair = (text, at) => (text ? [element("i", {}, columns[at + 1]), element("span", {}, text)] : []);
    return [element("b", {}, heading), ...cells.flatMap(pair)];
  };
  const more = shown.length > TIES ? [element("b", {}, `and ${shown.length - TIES} more`)] : [];
  tip.replaceChildren(...shown.slice(0, TIES).flatMap(describe), ...more);
  tip.hidden = false;
  byId("ring").hidden = !isRinged;
  byId("ring").style.transform = `translate(${x}px, ${y}px)`;
  const beside = (at, size, room) => Math.max(0, at + 14 + size > room ? at - 14 - size : at + 14);
  const [left, top] = [beside(x, tip.offsetWidth, innerWidth), beside(y, tip.offsetHeight, innerHeight)];
  tip.style.transform = `translate(${left}px, ${top}px)`;
}
