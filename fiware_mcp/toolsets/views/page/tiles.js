// The base map, as plain images under the entities. Vega would wait for each image, and stop at a broken one.

const WORLD = 2 * Math.PI * 6378137; // Metres of Web Mercator.

function layTiles(box, { url, credit }, ground) {
  const [k, left, top] = ["k", "left", "top"].map((name) => ground.signal(name));
  // A printer does not wait for new tiles, so it gets those of the screen.
  if (!state.printing) state.level = Math.min(19, Math.max(0, Math.round(Math.log2((k * WORLD) / 256))));
  const { level } = state;
  const across = 2 ** level;
  const side = (k * WORLD) / across;
  const [x, y] = [left, top].map((metres) => (metres + WORLD / 2) * k);
  // A new drawing takes over the last one's images, since new ones may not have loaded by the time that they are printed.
  if (state.tileBox !== box) box.append(...(state.tileBox?.children ?? []));
  state.tileBox = box;
  const unused = new Map([...box.children].map((image) => [image.dataset.tile, image]));
  const report = () => {
    const lacking = state.tileBox.querySelector("[hidden]") ? " · Part of the base map could not be loaded" : "";
    if (byId("credit").textContent !== credit + lacking) byId("credit").textContent = credit + lacking;
  };
  for (let row = Math.max(0, Math.floor(y / side)); row < across && row * side < y + ground.height(); row++) {
    for (let column = Math.floor(x / side); column * side < x + ground.width(); column++) {
      const tile = `${level}/${column}/${row}`;
      let image = unused.get(tile);
      if (!unused.delete(tile)) {
        const src = url.replace("{z}", level).replace("{y}", row).replace("{x}", ((column % across) + across) % across);
        image = box.appendChild(element("img", { alt: "", src }));
        image.dataset.tile = tile;
        image.onerror = () => {
          image.hidden = true;
          report();
        };
      }
      image.style.cssText = `left: ${column * side - x}px; top: ${row * side - y}px; width: ${side + 0.5}px`;
    }
  }
  for (const image of unused.values()) {
    image.removeAttribute("src"); // This ends a request that still hangs.
    image.remove();
  }
  report();
}
