// Telling the staff about a bug, a comment or a name.

import * as api from "../api/calls.js";
import { t } from "../i18n.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { textBox } from "../ui/drafts.js";
import { field, form, pills, submit } from "../ui/forms.js";
import { toast } from "../ui/messages.js";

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
  const box = textBox("textarea", `bug:${gameId}`, { name: "body", maxlength: 2000, rows: 5 });
  report(t("bug.title"), ({ body }) => api.reportBug(gameId, body, matchId),
    field(t("bug.what"), box),
    h("p.note", {}, t("bug.help")));
}

function reasons() {
  const values = REASONS.map((value) => ({ value, label: t(`flag.${value}`) }));
  return pills({ key: "reason", label: t("flag.why"), values }, REASONS[0]);
}

export function flag(send) {
  report(t("flag.title"), ({ reason }) => send(reason), reasons());
}

export function flagCommentOrName({ id, author }) {
  // An author on the studio's old site is only a name on this comment.
  if (!author.id) return flag((reason) => api.flagComment(id, reason));
  const values = [
    { value: "comment", label: t("flag.theComment") },
    { value: "name", label: t("flag.theName") },
  ];
  const send = ({ which, reason }) =>
    which === "name" ? api.flagPlayer(author.id, reason) : api.flagComment(id, reason);
  report(t("flag.title"), send,
    pills({ key: "which", label: t("flag.which"), values }, "comment"), reasons());
}
