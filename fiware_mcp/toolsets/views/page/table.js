// The table of a view's data, in which rows can be found and sorted.

const PAGE = 100; // Rows.
const SHORT = 24; // Characters of a cell that is never broken.
const AMOUNT = /^(-?\d[\d,]*(?:\.\d+)?(?:e[+-]\d+)?)(?: (\S+))?$/;
const grouped = (count) => count.toLocaleString("en");
const collator = new Intl.Collator(undefined, { numeric: true });

// Amounts go by their unit and value, before any text. Cells without a value stay last in either direction.
function comparing(texts, column, sign) {
  const keys = texts.map((text) => {
    const [, digits, unit = ""] = AMOUNT.exec(text) ?? [];
    if (digits) return [0, unit, Number(digits.replaceAll(",", ""))];
    return [text && text !== "no value" ? 1 : 2, text, 0];
  });
  return (one, other) => {
    const [a, b] = [keys[one[column]], keys[other[column]]];
    return a[0] - b[0] || sign * (collator.compare(a[1], b[1]) || a[2] - b[2]);
  };
}

// A table that is too wide has each row's cells under each other, since one that scrolls would cut through numbers.
function fitTable() {
  const box = byId("rows");
  box.classList.remove("stacked");
  box.classList.toggle("stacked", box.scrollWidth > box.clientWidth);
}

// Returns a function that opens the table with only the rows at the given positions.
function showTable({ columns, texts, rows }) {
  const details = document.querySelector("details");
  const body = details.querySelector("tbody");
  const cell = (text, at) => {
    const className = text.length > SHORT ? "long" : "";
    const made = at ? element("td", { className }, text) : element("th", { className, scope: "row" }, text);
    made.dataset.heading = columns[at];
    return made;
  };
  const line = (row) => element("tr", {}, ...row.map((at) => texts[at]).map(cell));
  let [chosen, order, found] = [rows, null, rows];
  const extend = () => {
    body.append(...found.slice(body.rows.length, body.rows.length + PAGE).map(line));
    byId("more").textContent = `Show more (${grouped(found.length - body.rows.length)} left)`;
    byId("more").hidden = body.rows.length === found.length;
    fitTable();
  };
  const find = () => {
    const wanted = byId("find").value.toLowerCase();
    const matches = texts.map((text) => text.toLowerCase().includes(wanted));
    found = chosen.filter((row) => row.some((at) => matches[at]));
    if (order) found.sort(order);
    const part = found.length < rows.length ? `${grouped(found.length)} of ` : "";
    details.querySelector("summary").textContent = `Table of the data (${part}${grouped(rows.length)})`;
    body.replaceChildren();
    extend();
  };
  const choose = (some) => {
    chosen = some;
    byId("find").value = "";
    byId("all").hidden = some === rows;
    find();
  };
  const headers = columns.map((name, column) => {
    const onclick = () => {
      const isRising = headers[column].ariaSort !== "ascending";
      for (const each of headers) each.ariaSort = null;
      headers[column].ariaSort = isRising ? "ascending" : "descending";
      order = comparing(texts, column, isRising ? 1 : -1);
      find();
    };
    return element("th", { scope: "col" }, element("button", { onclick, title: "Sort by this column" }, name));
  });
  details.hidden = !rows.length;
  details.ontoggle = fitTable;
  details.querySelector("thead").replaceChildren(element("tr", {}, ...headers));
  Object.assign(byId("find"), { hidden: rows.length <= 20, oninput: find });
  byId("more").onclick = extend;
  byId("all").onclick = () => choose(rows);
  choose(rows);
  return (positions) => {
    details.open = true;
    choose(positions.map((at) => rows[at]));
  };
}
