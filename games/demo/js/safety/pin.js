// The dialogs that ask for an adult's PIN. A PIN is never kept, so each change asks again.

import * as api from "../api/calls.js";
import { Problem } from "../api/http.js";
import { formatTime, t } from "../i18n.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, form, submit } from "../ui/forms.js";

const MINUTE_MS = 60_000;

/** Makes the `change` of switches once the right PIN is typed. */
export function askForPin(title, change, onSaved) {
  const send = ({ pin }) => api.changeSafety({ ...change, pin });
  pinDialog(title, send, onSaved, pinField("pin", t("pin.title")));
}

export function askForNewPin(hasPin, onSaved) {
  async function send({ pin, new_pin, again }) {
    if (!/^\d{4,8}$/.test(new_pin)) throw new Problem(400, { detail: t("pin.digits") });
    if (new_pin !== again) throw new Problem(400, { detail: t("pin.differs") });
    return api.changeSafety({ pin, new_pin });
  }
  pinDialog(t(hasPin ? "pin.change" : "pin.set"), send, onSaved,
    hasPin && pinField("pin", t("pin.current")),
    pinField("new_pin", t("pin.new")),
    pinField("again", t("pin.again")),
    h("p.note", {}, t("pin.warning")));
}

function pinDialog(title, send, onSaved, ...fields) {
  async function save(values) {
    const safety = await send(inHalfWidth(values)).catch(refuse);
    box.close();
    onSaved(safety);
  }
  function refuse(problem) {
    // After too many tries even the right PIN is refused, and it must not be left for a child to send.
    if (["wrong_pin", "rate_limited"].includes(problem.code)) clear(box.querySelector("input"));
    throw problem.code === "rate_limited" ? tooManyTries(problem) : problem;
  }
  const box = dialog(title, form(save, fields, submit(t("pin.save"))));
  box.querySelector("input").focus();
}

const inHalfWidth = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, text]) => [name, text.normalize("NFKC").trim()]));

function clear(input) {
  input.value = "";
  input.focus();
}

/** The time is shown without its seconds, so it is rounded up. */
function tooManyTries({ status, retryAfter }) {
  const time = formatTime(Math.ceil((Date.now() + retryAfter) / MINUTE_MS) * MINUTE_MS);
  return new Problem(status, { detail: t("pin.tooManyTries", { time }) });
}

// The style sheet hides the digits. A browser would offer to fill in a password field for the child.
const pinField = (name, label) =>
  field(label, h("input.pin", { name, required: true, inputmode: "numeric", autocomplete: "off" }));
