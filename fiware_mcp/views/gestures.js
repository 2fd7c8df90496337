// Pointer, wheel and keyboard input as pans and zooms. Positions are pixels in the element.

function listenForGestures(element, { pan, zoom, reset }) {
  const pointers = new Map();
  const at = (event) => {
    const box = element.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  element.addEventListener("pointerdown", (event) => {
    if (event.button === 0) pointers.set(event.pointerId, at(event));
  });
  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    element.setPointerCapture(event.pointerId);
    const now = at(event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) zoom(distance(now, other) / (distance(before, other) || 1), other);
    else pan(now[0] - before[0], now[1] - before[1]);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    window.addEventListener(name, (event) => pointers.delete(event.pointerId));
  }
  element.addEventListener("dblclick", (event) => zoom(2, at(event)));
  element.addEventListener(
    "wheel",
    (event) => {
      // Someone who scrolls through a chat must not get caught in a view.
      if (!event.ctrlKey && !event.metaKey && !element.matches(":focus")) return;
      event.preventDefault();
      zoom(2 ** (-event.deltaY * (event.deltaMode ? 0.1 : 0.004)), at(event));
    },
    { passive: false },
  );
  const keys = {
    ArrowLeft: () => pan(60, 0),
    ArrowRight: () => pan(-60, 0),
    ArrowUp: () => pan(0, 60),
    ArrowDown: () => pan(0, -60),
    "+": () => zoom(2),
    "-": () => zoom(0.5),
    0: reset,
  };
  element.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}
