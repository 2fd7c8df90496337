// Pointer, wheel and keyboard input as pans, zooms and pointing. Positions are pixels in the window.

const SLIP = 5; // Pixels that a finger or a mouse may move in a tap.

// The keys and the wheel work while the focus is anywhere in `controls`.
function listenForGestures(element, controls, { canMove, pan, zoom, reset, point, leave }) {
  const pointers = new Map();
  const at = (event) => [event.clientX, event.clientY];
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  let isDragging = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, at(event));
    isDragging = pointers.size > 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), at(event)];
    if (!before) return point(now, event.pointerType);
    isDragging ||= distance(before, now) > SLIP;
    if (!isDragging || !canMove()) return;
    element.setPointerCapture(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (other) zoom(distance(now, other) / (distance(before, other) || 1), other);
    else pan(now[0] - before[0], now[1] - before[1]);
  });
  addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) leave();
    else if (!isDragging) point(at(event), event.pointerType, true);
  });
  addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    leave();
  });
  // A finger leaves as soon as it is lifted, and its value must stay.
  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leave());
  addEventListener("scroll", leave);
  element.addEventListener("dblclick", (event) => canMove() && zoom(2, at(event)));
  element.addEventListener(
    "wheel",
    (event) => {
      // Someone who scrolls through a chat must not get caught in a view.
      if (!canMove() || !(event.ctrlKey || event.metaKey || controls.matches(":focus-within"))) return;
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
    "=": () => zoom(2),
    "-": () => zoom(0.5),
    0: reset,
    Escape: leave,
  };
  controls.addEventListener("keydown", (event) => {
    if (!canMove() || !keys[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}
