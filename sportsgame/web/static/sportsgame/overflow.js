// Showing that there is more to scroll to, since a phone has no scroll bars.

/** Less than this out of sight is only a margin. */
const SLACK = 8;

/**
 * Keep its parent's `data-more` naming each edge beyond which an element has more.
 * @param {HTMLElement} element
 * @returns {() => void} Looks again, for when its contents have changed.
 */
export function cueOverflow(element) {
  const look = () => {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = element;
    const hidden = {
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
    };
    const edges = Object.entries(hidden).filter(([, pixels]) => pixels > SLACK);
    element.parentElement?.setAttribute("data-more", edges.map(([edge]) => edge).join(" "));
  };
  element.addEventListener("scroll", look);
  new ResizeObserver(look).observe(element);
  return look;
}
