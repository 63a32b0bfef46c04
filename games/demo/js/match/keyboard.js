// Arrows move among the things that can be chosen, Enter chooses, and Escape puts the cards back.
// With cards selected, the down arrow goes straight to the button that sends them, or to their options.

const CHOOSABLE = ".held.playable, button.option, .actions button:enabled";
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function listenForKeys(table, currentChoice, signal) {
  function onKey(event) {
    if (document.querySelector("dialog[open]") || event.altKey || event.metaKey) return;
    const targets = [...table.querySelectorAll(CHOOSABLE)];
    const onward = table.querySelector('[data-key="confirm"]:enabled') ?? firstOptionFromHand(table);
    if (event.key === "ArrowDown" && onward && onward !== document.activeElement) {
      event.preventDefault();
      onward.focus();
    } else if (event.key in STEPS && targets.length) {
      event.preventDefault();
      const index = targets.indexOf(document.activeElement);
      targets.at(index < 0 ? 0 : (index + STEPS[event.key]) % targets.length).focus();
    } else if (event.key === "Enter" && event.repeat) {
      event.preventDefault(); // A held key would play turn after turn.
    } else if (event.key === "Escape") {
      currentChoice().clear();
      focusTurn(table);
    }
  }
  // A click with no `detail` came from a key. The focus then moves on, so that Enter can confirm.
  function onClick({ detail, target }) {
    const { action, options, canAdd } = currentChoice();
    if (detail || !target.closest(".held.playable, button.option") || canAdd) return;
    if (action) table.querySelector('[data-key="confirm"]').focus();
    else if (options.length) table.querySelector("button.option").focus();
  }
  document.addEventListener("keydown", onKey, { signal });
  table.addEventListener("click", onClick, { signal });
}

const firstOptionFromHand = (table) => document.activeElement.matches(".held") && table.querySelector("button.option");

/** Puts the focus on the first choice, unless the player is busy elsewhere on the page. */
export function focusTurn(table) {
  const focused = document.activeElement;
  if (!table.contains(focused) && !focused.contains(table)) return;
  const first = [".actions .call", ".held.playable", ".actions button:enabled:not(.quiet)"]
    .map((selector) => table.querySelector(selector))
    .find(Boolean);
  first?.focus({ preventScroll: true });
}
