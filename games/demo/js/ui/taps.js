// The guard against a second tap.
//
// Children tap twice. By then the screen may have changed, so that the second tap would land on
// another button, confirm a dialog or follow a link. It is dropped before any control hears of it.

const SECOND_TAP_MS = 600;
const SAME_SPOT_PX = 24;

/** A control that is meant to be tapped quickly, such as "next", opts out with `data-repeats`. */
export function ignoreSecondTaps() {
  let first = null;
  function onClick(event) {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || event.target.closest("[data-repeats]")) return;
    const tap = { x: event.clientX, y: event.clientY, time: performance.now() };
    if (first && repeats(first, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = tap;
    }
  }
  addEventListener("click", onClick, { capture: true });
}

const repeats = (first, tap) =>
  tap.time - first.time < SECOND_TAP_MS && Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PX;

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
