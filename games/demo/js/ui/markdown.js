// The Markdown of guides and notices, as DOM nodes. Anything else, HTML included, stays text.

import { ORIGIN } from "../api/config.js";
import { h } from "./dom.js";

const HEADING = /^(#{1,6})\s+(.*)/;
const BULLET = /^\s*[-*+]\s+/;
const NUMBER = /^\s*\d+[.)]\s+/;
const ROW = /^\s*\|/;
const RULER = /^[\s|:-]+$/;
const INLINE = /\*\*(.+?)\*\*|`(.+?)`|(!?)\[([^\]]*)\]\(([^)\s]+)\)/g;

/** `topLevel` is the level of the highest heading that may appear. */
export function markdown(text, topLevel = 2) {
  return blocksOf(text).map(({ kind, lines }) => {
    if (kind === HEADING) return heading(lines[0], topLevel);
    if (kind === ROW) return table(lines);
    if (kind === BULLET) return h("ul", {}, items(lines, kind));
    if (kind === NUMBER) return h("ol", { start: parseInt(lines[0], 10) }, items(lines, kind));
    return h("p", {}, inline(lines.join("\n")));
  });
}

function blocksOf(text) {
  const blocks = [];
  let open = null;
  for (const line of text.split(/\r?\n/)) {
    const kind = [HEADING, BULLET, NUMBER, ROW].find((pattern) => pattern.test(line));
    if (!line.trim()) open = null;
    else if (open && open.kind === kind && kind !== HEADING) open.lines.push(line);
    else if (open && !kind && /^\s/.test(line)) open.lines.push(open.lines.pop() + line);
    else blocks.push((open = { kind, lines: [line] }));
  }
  return blocks;
}

function heading(line, topLevel) {
  const [, marks, title] = line.match(HEADING);
  return h(`h${Math.max(topLevel, marks.length)}`, {}, inline(title));
}

const items = (lines, marker) => lines.map((line) => h("li", {}, inline(line.replace(marker, ""))));

function table([head, ...body]) {
  const cells = (line) => line.trim().replace(/^\||\|$/g, "").split("|");
  const row = (line, tag) => h("tr", {}, cells(line).map((cell) => h(tag, {}, inline(cell.trim()))));
  const rows = body.filter((line) => !RULER.test(line)).map((line) => row(line, "td"));
  return h("div.scroll", { tabindex: 0 },
    h("table", {}, h("thead", {}, row(head, "th")), h("tbody", {}, rows)));
}

function inline(text) {
  const nodes = [];
  let end = 0;
  for (const found of text.matchAll(INLINE)) {
    const [whole, bold, code, isImage, label, address] = found;
    nodes.push(text.slice(end, found.index));
    if (bold) nodes.push(h("strong", {}, inline(bold)));
    else if (code) nodes.push(h("code", {}, code));
    else nodes.push((isImage ? image : link)(label, address));
    end = found.index + whole.length;
  }
  return [...nodes, text.slice(end)];
}

// An image from another host would tell that host who is reading.
const image = (alt, src) => (src.startsWith(`${ORIGIN}/`) ? h("img", { src, alt }) : alt);

const link = (label, href) =>
  /^(https?:\/\/|mailto:)/i.test(href)
    ? h("a", { href, target: "_blank", rel: "noopener" }, inline(label))
    : label;
