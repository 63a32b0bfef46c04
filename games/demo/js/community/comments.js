// Comments and their replies. A body is plain text, and is only ever shown as text.

import * as api from "../api/calls.js";
import { formatTime, t } from "../i18n.js";
import { askToBlock } from "../safety/blocks.js";
import { remindOnce } from "../safety/reminder.js";
import { explainIfTurnedOff } from "../safety/turned-off.js";
import { confirmThen, dialog, keepFocusNear } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { draftOf, textBox } from "../ui/drafts.js";
import { field, form, KEEP_TEXT, submit } from "../ui/forms.js";
import { markdown } from "../ui/markdown.js";
import { toast } from "../ui/messages.js";
import { button, later, pagedList } from "../ui/widgets.js";
import { flagCommentOrName } from "./reports.js";

export function commentsPanel(game, onChange) {
  const title = h("h2", { tabindex: -1 }, t("comment.title"));
  const board = { game, title, onChange, reload };
  const content = later(writerAndThreads(board));
  async function reload() {
    fill(content, await writerAndThreads(board));
  }
  return h("section.panel", {}, title, content);
}

async function writerAndThreads(board) {
  const { game } = board;
  const { list, more } =
    await pagedList((cursor) => api.comments(game.id, cursor), (comment) => thread(board, comment));
  const add = (comment) => list.prepend(thread(board, comment));
  return [game.comments_open ? writer(board, null, add) : h("p.note", {}, t("comment.closed")), list, more];
}

const draftKey = (game, parent) => `comment:${parent ?? game.id}`;

function writer({ game, onChange }, parent, onPosted) {
  const box = textBox("textarea", draftKey(game, parent), { name: "body", maxlength: 500, rows: 2 });
  async function post({ body }) {
    if (!(await remindOnce())) return KEEP_TEXT;
    const comment = await api.postComment(game.id, body, parent);
    if (!box.isConnected) return toast(t("comment.sent"));
    onPosted(comment, box.value !== body);
    onChange();
  }
  return form((values) => post(values).catch(explainIfTurnedOff),
    field(t(parent ? "comment.yourReply" : "comment.yours"), box),
    h("div.inline", {},
      h("p.note", {}, t("comment.help"), " ", button(t("comment.rules"), showRules, ".link")),
      submit(t("send"))));
}

/** The rules open over the page, so that the writer doesn't lose their place on it. */
function showRules() {
  const rules = api.notice("comment-rules").then(({ body }) => h("div.prose", {}, markdown(body, 3)));
  dialog(t("comment.rules"), later(rules));
}

function thread(board, comment) {
  const item = (reply) => h("li", {}, entry(board, reply));
  const replies = h("ul.replies", {}, comment.replies.map(item));
  const replyBox = h("div.reply-box");

  function addReply(reply, typedOn) {
    replies.append(item(reply));
    if (typedOn) return;
    fill(replyBox);
    replyButton.focus();
  }

  const openReplyBox = () => fill(replyBox, writer(board, comment.id, addReply));

  function startReply() {
    if (!replyBox.firstChild) openReplyBox();
    replyBox.querySelector("textarea").focus();
  }

  async function showAll() {
    fill(replies, (await allReplies(comment.id)).map(item));
    showAllButton.remove();
  }

  const canReply = board.game.comments_open && comment.status === "public";
  if (canReply && draftOf(draftKey(board.game, comment.id))) openReplyBox();
  const replyButton = canReply && button(t("comment.reply"), startReply, ".link");
  const showAllButton = comment.reply_count > comment.replies.length &&
    button(t("comment.allReplies", { n: comment.reply_count }), () => showAll().catch(explainIfTurnedOff), ".link");
  return h("li", {}, entry(board, comment, replyButton), replies, showAllButton, replyBox);
}

async function allReplies(id) {
  const replies = [];
  let page = null;
  do {
    page = await api.replies(id, page?.next_cursor);
    replies.push(...page.results);
  } while (page.next_cursor);
  return replies;
}

/** A run of empty lines is shown as one. The style sheet limits the height of what remains. */
const withoutGaps = (body) => body.replace(/\n\s*\n/g, "\n\n");

function entry(board, comment, replyButton) {
  const removed = () => h("p.note", {}, t("comment.removed"));
  if (!comment.author || comment.status === "removed") return removed();

  async function erase() {
    await api.deleteComment(comment.id);
    node.replaceWith(removed());
    board.onChange();
  }
  const askToErase = () => confirmThen(t("comment.delete"), t("comment.deleteHelp"), erase);
  const report = () => flagCommentOrName(comment);
  const block = () => keepFocusNear(askToBlock(comment.author, board.reload), node, board.title);
  const held = comment.status === "held";

  const node = h("article.comment", { flags: { waits: held } },
    h("header", {},
      h("bdi", {}, comment.author.name),
      comment.author.staff && h("span.tag", {}, t("comment.staff")),
      held && h("span.tag.good", {}, t("comment.held")),
      h("time.note", { datetime: comment.created_at }, formatTime(comment.created_at))),
    h("p.typed", {}, withoutGaps(comment.body)),
    held && h("p.note", {}, t("comment.heldHelp")),
    replyButton,
    comment.yours
      ? button(t("comment.delete"), askToErase, ".link")
      : !comment.author.staff && [button(t("flag.title"), report, ".link"), comment.author.id && button(t("block.title"), block, ".link")]);
  return node;
}
