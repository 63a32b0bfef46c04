// Picks the screen that the part of the URL after "#" names.

import { language, switchLanguage, t } from "./i18n.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen, joinScreen } from "./screens/home.js";
import { matchScreen } from "./screens/match.js";
import { playerScreen } from "./screens/player.js";
import { guideScreen, noticeScreen, releasesScreen } from "./screens/reading.js";
import { fill, h } from "./ui/dom.js";
import { button, messageOf } from "./ui/widgets.js";

// A screen takes the id in its URL and a signal that it has been left, and returns its nodes.
// The patterns let no "/" or "." through, so a link can't steer a request to another route.
const ROUTES = [
  [/^#\/games\/(\w+)$/, gameScreen],
  [/^#\/games\/(\w+)\/guide$/, guideScreen],
  [/^#\/games\/(\w+)\/releases$/, releasesScreen],
  [/^#\/matches\/([\w-]+)$/, matchScreen],
  [/^#\/join\/([\w-]+)$/, joinScreen],
  [/^#\/notices\/([\w-]+)$/, noticeScreen],
  [/^#\/me$/, playerScreen],
  [/^/, homeScreen],
];

const main = document.getElementById("screen");
let visit = null;

async function show() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [pattern, screen] = ROUTES.find(([each]) => each.test(location.hash));
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  drawHeader();
  fill(main, h("p.loading", {}, t("loading")));
  const nodes = await screen(location.hash.match(pattern)[1], signal).catch(failure);
  if (signal.aborted) return;
  fill(main, nodes);
  document.body.classList.toggle("at-table", Boolean(main.querySelector(".match")));
  document.title = [main.querySelector("h1")?.textContent, "Tefuda"].filter(Boolean).join(" · ");
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

function drawHeader() {
  document.documentElement.lang = language();
  fill(document.getElementById("top"),
    h("a.brand", { href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "Tefuda"),
    h("a.button.quiet", { href: "#/me" }, t("me.title")),
    button(t("otherLanguage"), switchLanguage, ".quiet", { lang: language() === "ja" ? "en" : "ja" }));
}

const failure = (error) =>
  h("section.panel", {},
    h("p.error", { role: "alert" }, messageOf(error)),
    h("div.row", {}, button(t("retry"), show), h("a.button", { href: "#/" }, t("home"))));

function showConnection(online) {
  const notice = document.getElementById("offline");
  const text = online ? "" : t("offline");
  if (notice.textContent !== text) notice.textContent = text;
}

addEventListener("hashchange", show);
addEventListener("languagechange", show);
addEventListener("connection", (event) => showConnection(event.detail.online));
addEventListener("offline", () => showConnection(false));
addEventListener("online", () => showConnection(true));
show();
