// Picks the screen that the part of the URL after "#" names.

import { onPlayerReplaced } from "./api/config.js";
import { language, switchLanguage, t } from "./i18n.js";
import { adultsScreen } from "./screens/adults.js";
import { dailyScreen } from "./screens/daily.js";
import { gameScreen } from "./screens/game.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { invitationScreen } from "./screens/invitation.js";
import { leaderboardScreen } from "./screens/leaderboard.js";
import { matchScreen } from "./screens/match.js";
import { playerScreen } from "./screens/player.js";
import { guideScreen, noticeScreen, releasesScreen } from "./screens/reading.js";
import { replayScreen } from "./screens/replay.js";
import { reviewScreen } from "./screens/review.js";
import { dialog } from "./ui/dialogs.js";
import { fill, h } from "./ui/dom.js";
import { messageOf } from "./ui/messages.js";
import { ignoreSecondTaps } from "./ui/taps.js";
import { button } from "./ui/widgets.js";

// A screen is a function that returns its nodes. It gets the id in its URL, a signal that fires
// when the screen is left, and any further parts of the URL.
// The patterns let no "/" or "." into an id, so a link can't steer a request to another route.
const ROUTES = [
  [/^#\/games\/(\w+)$/, gameScreen],
  [/^#\/games\/(\w+)\/guide$/, guideScreen],
  [/^#\/games\/(\w+)\/releases$/, releasesScreen],
  [/^#\/games\/(\w+)\/daily(?:\/([\d-]+))?$/, dailyScreen],
  [/^#\/games\/(\w+)\/leaderboard$/, leaderboardScreen],
  [/^#\/matches\/([\w-]+)$/, matchScreen],
  [/^#\/matches\/([\w-]+)\/review$/, reviewScreen],
  [/^#\/matches\/([\w-]+)\/replay(?:\/(\d+)\/(\d+))?$/, replayScreen],
  [/^#\/join\/([\w-]+)$/, invitationScreen],
  [/^#\/notices\/([\w-]+)$/, noticeScreen],
  [/^#\/history$/, historyScreen],
  [/^#\/me$/, playerScreen],
  [/^#\/adults$/, adultsScreen],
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
  const [, id, ...rest] = location.hash.match(pattern);
  const nodes = await screen(id, signal, ...rest).catch(failure);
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

// What is on the screen belongs to a player that this device no longer has, so it is drawn again.
function showSignedOut() {
  show();
  dialog(t("signedOut.title"), h("p", {}, t("signedOut.help")));
}

ignoreSecondTaps();
onPlayerReplaced(show);
addEventListener("signedout", showSignedOut);
addEventListener("pageshow", (event) => event.persisted && show());
addEventListener("hashchange", show);
addEventListener("languagechange", show);
addEventListener("outdated", show);
addEventListener("connection", (event) => showConnection(event.detail.online));
addEventListener("offline", () => showConnection(false));
addEventListener("online", () => showConnection(true));
show();
