// Icons are drawn as paths, because phones turn characters such as ♥ into
// emoji of their own colour and size.

import { h } from "./dom.js";

const SHAPES = {
  S: "M12 1C9 6 2 9.5 2 14.5a4.7 4.7 0 0 0 8.8 2.2C10.7 19.5 10 21.5 8 23h8c-2-1.5-2.7-3.5-2.8-6.3A4.7 4.7 0 0 0 22 14.5C22 9.5 15 6 12 1z",
  H: "M12 22.5C8.5 17 1.5 13.5 1.5 7.8A5.4 5.4 0 0 1 12 6a5.4 5.4 0 0 1 10.5 1.8c0 5.7-7 9.2-10.5 14.7z",
  D: "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12q5-5 9-11.5z",
  C: "M8.6 9.7a5 5 0 1 1 6.8 0 5 5 0 1 1-2.3 6.6c.1 3 .9 5.2 2.9 6.7H8c2-1.5 2.8-3.7 2.9-6.7a5 5 0 1 1-2.3-6.6z",
  JOKER: "M4 19 4.5 11 1 9c3-2 6-1 8 2l3-9 3 9c2-3 5-4 8-2l-3.5 2 .5 8zm0 1.5h16V23H4z",
  star: "m12 1.5 3.2 6.8 7.3 1-5.4 5.1 1.4 7.4L12 18.2l-6.5 3.6 1.4-7.4L1.5 9.3l7.3-1z",
};

const LINES = {
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zm13 .5 5 5m0-5-5 5",
  human: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-6 13-6 14 0",
  cpu: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zm5 0V4M9 12.5v2m6-2v2",
  dots: "M6 7h.1M6 13h.1M6 19h.1",
  open: "M6 12h.1M12 12h.1M18 12h.1",
  clockwise: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  counterclockwise: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
};

export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": "true", flags: { line: name in LINES } };
  return h("svg.icon", attributes, h("path", { d: SHAPES[name] ?? LINES[name] }));
}
