// A view's data on a canvas of its own, above its ground. Thousands of marks take several frames to draw, so during
// a gesture their picture is only moved, while the axes, the grid, the tiles and the scale bar are drawn anew.

const REST = 150; // Milliseconds without movement, after which the data is drawn again.
const LIGHT = 20_000; // Characters of data that can be drawn in every frame.

async function addLayers(ground, spec, { moves, tiles }, drawn) {
  const box = ground.container().appendChild(element("div", { className: "layers", ariaHidden: true }));
  const layer = (className) => box.appendChild(element("div", { className }));
  const [width, height, [x, y], { left, top }] = [ground.width(), ground.height(), ground.origin(), ground.padding()];
  box.style.cssText = `left: ${left + x}px; top: ${top + y}px; width: ${width}px; height: ${height}px`;
  const { signals, data, scales, projections } = spec;
  const shared = { signals, data, scales, projections, width, height, autosize: "none" };
  const base = tiles && layer("tiles");
  const marks = await embed(layer("data"), { ...shared, marks: [spec.marks[1]] });
  const front = spec.marks[2] && (await embed(layer("front"), { ...shared, marks: [spec.marks[2]] }));
  const picture = marks.container();
  picture.style.zIndex = spec.marks[1].zindex ?? 0;
  const isLight = JSON.stringify(data).length <= LIGHT;
  let latest, timer;

  async function rest() {
    drawn = { ...latest, restZoom: latest.zoom, restPanX: latest.panX };
    for (const view of [ground, marks]) await run(view, drawn);
    picture.style.transform = "";
    picture.classList.remove("moved");
  }

  if (base) layTiles(base, tiles, ground);
  return {
    marks,
    box,
    async follow(now) {
      latest = now;
      clearTimeout(timer);
      if (isLight || now.dark !== drawn.dark || now.picked !== drawn.picked) {
        await rest();
      } else {
        await run(ground, now);
        const [reach, scale] = [ground.signal("reach") * now.zoom, now.zoom / drawn.zoom];
        const [dx, dy] = [(drawn.panX - now.panX) * reach, (drawn.panY - now.panY) * reach];
        picture.style.transform = `translate(${dx}px, ${dy}px) scale(${scale}, ${moves === "xy" ? scale : 1})`;
        picture.classList.add("moved");
        timer = setTimeout(inTurn, REST, rest);
      }
      if (front) await run(front, now);
      if (base) layTiles(base, tiles, ground);
    },
    finalize() {
      clearTimeout(timer);
      marks.finalize();
      front?.finalize();
    },
  };
}
