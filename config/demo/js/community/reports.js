// Telling the staff about a bug, a comment or a name.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { dialog, field, form, pills, submit, toast } from "../ui/widgets.js";

const REASONS = ["abuse", "name", "address", "school", "contact", "url", "spam", "other"];

function report(title, send, ...fields) {
  async function sendAndThank(values) {
    await send(values);
    box.close();
    toast(t("thanks"));
  }
  const box = dialog(title, form(sendAndThank, fields, submit(t("send"))));
}

export function reportBug(gameId, matchId = null) {
  report(t("bug.title"), ({ body }) => api.reportBug(gameId, body, matchId),
    field(t("bug.what"), h("textarea", { name: "body", required: true, maxlength: 2000, rows: 5 })),
    h("p.note", {}, t("bug.help")));
}

export function flag(send) {
  const values = REASONS.map((value) => ({ value, label: t(`flag.${value}`) }));
  report(t("flag.title"), ({ reason }) => send(reason),
    pills({ key: "reason", label: t("flag.why"), values }, REASONS[0]));
}
