// Sorting a table by the column whose heading is picked, in a view and in a report.

const AMOUNT = /^(-?\d[\d,]*(?:\.\d+)?(?:e[+-]\d+)?)(?: (\S+))?$/;
const MISSING = ["", "no value", "–"];
const collator = new Intl.Collator(undefined, { numeric: true });

// Amounts go by their unit and value, before any text. Cells without a value stay last in either direction.
function comparing(texts, sign) {
  const keys = texts.map((text) => {
    const [, digits, unit = ""] = AMOUNT.exec(text) ?? [];
    return digits ? [0, unit, Number(digits.replaceAll(",", ""))] : [MISSING.includes(text) ? 2 : 1, text, 0];
  });
  return (one, other) => {
    const [a, b] = [keys[one], keys[other]];
    return a[0] - b[0] || sign * (collator.compare(a[1], b[1]) || a[2] - b[2]);
  };
}

// Makes a button of each heading. It calls `sort` with its heading, and with 1 for rising or -1 for falling.
function makeSortable(headers, sort) {
  for (const header of headers) {
    const button = Object.assign(document.createElement("button"), { title: "Sort by this column" });
    button.append(...header.childNodes);
    header.append(button);
    button.onclick = () => {
      const isRising = header.ariaSort !== "ascending";
      for (const each of headers) each.ariaSort = null;
      header.ariaSort = isRising ? "ascending" : "descending";
      sort(header, isRising ? 1 : -1);
    };
  }
}
