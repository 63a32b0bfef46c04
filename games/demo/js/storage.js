// The browser's storage, which may be blocked or full. Values then last until the page closes.

function store(name) {
  const unsaved = new Map();

  function load(key, fallback = null) {
    if (unsaved.has(key)) return unsaved.get(key) ?? fallback;
    try {
      return JSON.parse(window[name].getItem(`tefuda:${key}`)) ?? fallback;
    } catch {
      return fallback;
    }
  }

  function save(key, value) {
    try {
      window[name].setItem(`tefuda:${key}`, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  }

  return { load, save };
}

/** These values stay on the device. */
export const { load, save } = store("localStorage");

/** These values survive a reload, and are gone once the tab is closed. */
export const thisTab = store("sessionStorage");
