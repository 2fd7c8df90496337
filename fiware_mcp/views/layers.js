// A map's entities and labels, each on a canvas above its ground. Thousands of entities take several frames to draw,
// so during a gesture their picture is only moved, while the grid, the tiles and the scale bar are drawn anew.

const REST = 150; // Milliseconds without movement, after which the entities are drawn again.
const LIGHT = 50_000; // Characters of data that can be drawn in every frame.

async function addLayers(ground, spec, drawn) {
  const div = (parent) => parent.appendChild(document.createElement("div"));
  const box = Object.assign(div(ground.container()), { className: "layers", ariaHidden: true });
  const [width, height, [x, y], { left, top }] = [ground.width(), ground.height(), ground.origin(), ground.padding()];
  box.style.cssText = `left: ${left + x}px; top: ${top + y}px; width: ${width}px; height: ${height}px`;
  const { signals, data, scales, projections } = spec;
  const shared = { signals, data, scales, projections, width, height, autosize: "none" };
  const entities = await embed(div(box), { ...shared, marks: [spec.marks[1]] });
  const labels = await embed(div(box), { ...shared, marks: [spec.marks[2]] });
  const picture = entities.container();
  const isLight = JSON.stringify(data).length <= LIGHT;
  let latest, timer;

  async function redraw() {
    await run(entities, (drawn = latest));
    picture.style.transform = "";
    picture.classList.remove("moved");
  }

  return {
    async follow(now) {
      latest = now;
      clearTimeout(timer);
      await run(labels, now);
      if (isLight || now.dark !== drawn.dark) return redraw();
      const [dx, dy] = [(drawn.panX - now.panX) * now.zoom, (drawn.panY - now.panY) * now.zoom];
      picture.style.transform = `translate(${dx}px, ${dy}px) scale(${now.zoom / drawn.zoom})`;
      picture.classList.add("moved");
      timer = setTimeout(inTurn, REST, redraw);
    },
    finalize() {
      clearTimeout(timer);
      entities.finalize();
      labels.finalize();
    },
  };
}
