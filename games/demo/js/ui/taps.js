// The guard against a second tap.
//
// Children tap twice. By then the screen may have changed, so that the second tap would land on
// another button, confirm a dialog or follow a link. It is dropped before any control hears of it.

const SECOND_TAP_MS = 600;
const SAME_SPOT_PX = 24;

/**
 * A control that is meant to be tapped quickly, such as "next", opts out with `data-repeats`.
 * Inside `data-several`, such as a hand of cards, a quick tap on another button is meant too.
 */
export function ignoreSecondTaps() {
  let first = null;
  function onClick(event) {
    if (event.target.closest("[data-repeats]")) return;
    const tap = tapOf(event);
    if (first && repeats(first, tap) && !picksAnother(first, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = tap;
    }
  }
  addEventListener("click", onClick, { capture: true });
}

/** A click with no `detail` came from a key, and counts as a tap on the middle of its control. */
function tapOf({ target, detail, clientX, clientY }) {
  const box = target.closest("a, button")?.getBoundingClientRect();
  const own = box ?? target.getBoundingClientRect();
  const [x, y] = detail ? [clientX, clientY] : [own.x + own.width / 2, own.y + own.height / 2];
  return { x, y, box, time: performance.now(), one: target.closest("[data-several] button") };
}

const picksAnother = (first, tap) => first.one && tap.one && first.one !== tap.one;

const isNear = (first, tap) => Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PX;

const isInside = (box, { x, y }) => box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** A finger wanders, so anywhere on the button that was first tapped counts as the same spot. */
const repeats = (first, tap) =>
  tap.time - first.time < SECOND_TAP_MS && (isNear(first, tap) || isInside(first.box, tap));

const busy = new WeakSet();

/**
 * On a slow network a second tap can come much later, so a control also ignores taps while its
 * work is under way. It isn't `disabled`, because that would throw the focus away.
 */
export async function whileBusy(node, work, onError) {
  if (busy.has(node)) return;
  busy.add(node);
  node.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    onError(error);
  } finally {
    busy.delete(node);
    node.removeAttribute("aria-busy");
  }
}
