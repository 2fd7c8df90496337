// A section's table may be split into strips, whose rows stay in step.
for (const section of document.querySelectorAll("section:has(tbody tr + tr)")) {
  const strips = new Map([...section.querySelectorAll("table")].map((table) => [table, [...table.tBodies[0].rows]]));
  makeSortable(section.querySelectorAll("th"), (header, sign) => {
    const texts = strips.get(header.closest("table")).map((row) => row.cells[header.cellIndex].textContent);
    const order = [...texts.keys()].sort(comparing(texts, sign));
    for (const [table, rows] of strips) table.tBodies[0].append(...order.map((at) => rows[at]));
  });
}
