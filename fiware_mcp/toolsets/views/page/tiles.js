// The base map, as plain images under the entities. Vega would wait for each image, and stop at a broken one.

const WORLD = 2 * Math.PI * 6378137; // Metres of Web Mercator.
const STAND_IN = 2; // Levels by which a loaded tile may differ from those that it stands in for.

function layTiles(box, { url, credit }, ground) {
  const [k, left, top] = ["k", "left", "top"].map((name) => ground.signal(name));
  const level = Math.min(19, Math.max(0, Math.round(Math.log2((k * WORLD) / 256))));
  const across = 2 ** level;
  const side = (k * WORLD) / across;
  const [x, y] = [left, top].map((metres) => (metres + WORLD / 2) * k);
  // A new drawing takes over the last one's images.
  if (state.tileBox !== box) box.append(...(state.tileBox?.children ?? []));
  state.tileBox = box;
  const images = new Map([...box.children].map((image) => [image.dataset.tile, image]));
  for (const image of images.values()) image.className = "old";
  for (let row = Math.max(0, Math.floor(y / side)); row < across && row * side < y + ground.height(); row++) {
    for (let column = Math.floor(x / side); column * side < x + ground.width(); column++) {
      const tile = `${level}/${column}/${row}`;
      const src = url.replace("{z}", level).replace("{y}", row).replace("{x}", ((column % across) + across) % across);
      const image = images.get(tile) ?? box.appendChild(element("img", { alt: "", src }));
      image.dataset.tile = tile;
      image.className = "";
      image.onload = image.onerror = ({ type }) => {
        image.hidden = type === "error";
        tidyTiles(credit);
      };
    }
  }
  for (const image of [...box.children]) {
    const [own, column, row] = image.dataset.tile.split("/").map(Number);
    const size = side * 2 ** (level - own);
    image.style.cssText = `left: ${column * size - x}px; top: ${row * size - y}px; width: ${size + 0.5}px`;
    if (Math.abs(level - own) > STAND_IN) dropTile(image);
  }
  tidyTiles(credit);
}

// Old tiles stay underneath until the new ones have loaded, since a printer does not wait for those.
function tidyTiles(credit) {
  const box = state.tileBox;
  const isLoading = [...box.querySelectorAll(":not(.old)")].some((image) => !image.complete);
  for (const image of box.querySelectorAll(".old")) if (!isLoading || !image.naturalWidth) dropTile(image);
  const lacking = box.querySelector("[hidden]") ? " · Part of the base map could not be loaded" : "";
  if (byId("credit").textContent !== credit + lacking) byId("credit").textContent = credit + lacking;
}

function dropTile(image) {
  image.removeAttribute("src"); // This ends a request that still hangs.
  image.remove();
}
