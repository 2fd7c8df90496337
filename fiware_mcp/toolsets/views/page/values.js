// A view's values in words: its key, and the value under the pointer.

const TIES = 4; // The most rows that one tip shows.
const MEMBERS = 8; // The most places of a merged dot that its tip names.

function showKey({ title, entries, symbol, outlines, is_shown: isShown }, pick) {
  const buttons = entries.map((entry) => {
    const button = element("button", { ariaPressed: "false" }, swatch(entry, symbol, outlines), entry.label);
    button.onclick = () => {
      button.ariaPressed = button.ariaPressed !== "true";
      pick(buttons.flatMap((each, at) => (each.ariaPressed === "true" ? [at] : [])));
    };
    return button;
  });
  byId("key").replaceChildren(...(title ? [element("b", {}, title)] : []), ...buttons);
  byId("key").hidden = !isShown || !entries.length;
}

function swatch({ colour, dash, shape }, symbol, outlines) {
  const drawn = (tag, attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  };
  const line = { d: "M0 6h24", stroke: colour, "stroke-width": 2.5, "stroke-dasharray": dash.join(" ") };
  const svg = drawn("svg", { width: symbol === "line" ? 24 : 12, height: 12, "aria-hidden": true });
  svg.append(drawn("path", symbol === "line" ? line : { d: outlines[shape], fill: colour }));
  return svg;
}

// The data of the dots and the lines' points that are nearest to a position in the plot, and where those are.
// Vega's own way, a Voronoi mark, would be computed anew after every pan and knows nothing of ties.
function nearest(view, [x, y], reach) {
  let best = { distance: reach, data: new Set() };
  const visit = ({ marktype, items }, left, top) => {
    for (const item of items) {
      const [itemX, itemY] = [left + (item.x ?? 0), top + (item.y ?? 0)];
      if (marktype === "group") item.items.forEach((mark) => visit(mark, itemX, itemY));
      if (!["symbol", "line"].includes(marktype) || itemX < 0 || itemX > view.width()) continue;
      const distance = Math.hypot(itemX - x, itemY - y);
      if (distance < best.distance) best = { distance, x: itemX, y: itemY, data: new Set() };
      if (itemX === best.x && itemY === best.y) best.data.add(item.datum);
    }
  };
  visit(view.scenegraph().root, 0, 0);
  return best.data.size ? { ...best, data: [...best.data] } : null;
}

function hideTip() {
  byId("tip").hidden = byId("ring").hidden = true;
}

// The positions of a mark's rows in the table. A merged dot has several.
const rowsOf = ({ i, n = 1, listed = n }) => Array.from({ length: listed }, (_, at) => i + at);

function showTip({ columns, texts, rows }, shown, [x, y], isRinged) {
  const tip = byId("tip");
  const pair = (name, text) => [element("i", {}, name), element("span", {}, text ?? "")];
  const cellsOf = (row) => rows[row].map((at) => texts[at]);
  const describe = (datum) => {
    const [heading, ...cells] = cellsOf(datum.i);
    if (!datum.n) {
      return [element("b", {}, heading), ...cells.flatMap((text, at) => (text ? pair(columns[at + 1], text) : []))];
    }
    const members = rowsOf(datum).slice(0, MEMBERS);
    const rest = datum.n - members.length;
    return [
      element("b", {}, `${grouped(datum.n)} in this dot`),
      ...members.flatMap((row) => pair(...cellsOf(row))),
      ...(rest ? [element("p", {}, `and ${grouped(rest)} more. Pick the dot to list them in the table.`)] : []),
    ];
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
