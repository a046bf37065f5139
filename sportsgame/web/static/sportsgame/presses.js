// A press counts only if it was meant for what it landed on.

/** A press this soon after another, and this near it, is the second half of a double tap. */
const DOUBLE_MS = 450;
const DOUBLE_PX = 40;
/** A finger that is already on its way cannot be stopped in less. */
const SETTLE_MS = 250;

let last = { at: -Infinity, x: 0, y: 0, onPitch: false };

/** @param {MouseEvent} event */
function dropSecondHalf(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("input, select, textarea, label")) return; // where a double click has a use
  const onPitch = Boolean(target.closest("#pitch"));
  const before = last;
  last = { at: event.timeStamp, x: event.clientX, y: event.clientY, onPitch };
  const near = Math.hypot(last.x - before.x, last.y - before.y) < DOUBLE_PX;
  // On the pitch, the first tap shows a move and the second makes that same one.
  if (near && last.at - before.at < DOUBLE_MS && !(onPitch && before.onPitch)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Enter and Space press too. Any other key shows that the next press is a new one. */
export function guardPresses() {
  addEventListener("click", dropSecondHalf, true);
  addEventListener(
    "keydown",
    ({ key }) => {
      if (key !== "Enter" && key !== " ") last.at = -Infinity;
    },
    true,
  );
}

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/** @param {HTMLElement} element It has just changed, so for a moment it takes no taps. */
export function settle(element) {
  element.classList.add("settling");
  clearTimeout(timers.get(element));
  timers.set(
    element,
    setTimeout(() => element.classList.remove("settling"), SETTLE_MS),
  );
}
