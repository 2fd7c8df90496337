// The table of a view's data, in which rows can be found and sorted.

const PAGE = 100; // Rows.
const SHORT = 24; // Characters of a cell that is never broken.
const grouped = (count) => count.toLocaleString("en");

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
  const headers = columns.map((name) => element("th", { scope: "col" }, name));
  makeSortable(headers, ({ cellIndex }, sign) => {
    const compare = comparing(texts, sign);
    order = (one, other) => compare(one[cellIndex], other[cellIndex]);
    find();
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
