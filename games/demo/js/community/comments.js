// Comments and their replies. A body is plain text, and is only ever shown as text.

import * as api from "../api/calls.js";
import { formatTime, t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";
import { button, confirmThen, field, form, pagedList, submit } from "../ui/widgets.js";
import { flagCommentOrName } from "./reports.js";

export async function commentsPanel(game, onChange) {
  const board = { game, onChange };
  const { list, more } =
    await pagedList((next) => api.comments(game.id, next), (comment) => thread(board, comment));
  const add = (comment) => list.prepend(thread(board, comment));
  return [
    h("h2", {}, t("comment.title")),
    game.comments_open ? writer(board, null, add) : h("p.note", {}, t("comment.closed")),
    list,
    more,
  ];
}

function writer({ game, onChange }, parent, onPosted) {
  async function post({ body }, node) {
    const comment = await api.postComment(game.id, body, parent);
    node.reset();
    onPosted(comment);
    onChange();
  }
  const box = h("textarea", { name: "body", required: true, maxlength: 500, rows: 2 });
  return form(post,
    field(t(parent ? "comment.yourReply" : "comment.yours"), box),
    h("div.inline", {},
      h("p.note", {}, t("comment.help"), " ",
        h("a", { href: "#/notices/comment-rules" }, t("comment.rules"))),
      submit(t("send"))));
}

function thread(board, comment) {
  const item = (reply) => h("li", {}, entry(board, reply));
  const replies = h("ul.replies", {}, comment.replies.map(item));
  const replyBox = h("div.reply-box");

  function openReplyBox() {
    fill(replyBox, writer(board, comment.id, (reply) => {
      replies.append(item(reply));
      fill(replyBox);
      replyButton.focus();
    }));
    replyBox.querySelector("textarea").focus();
  }

  async function showAll() {
    fill(replies, (await allReplies(comment.id)).map(item));
    showAllButton.remove();
  }

  const canReply = board.game.comments_open && comment.status === "public";
  const replyButton = canReply && button(t("comment.reply"), openReplyBox, ".link");
  const showAllButton = comment.reply_count > comment.replies.length &&
    button(t("comment.allReplies", { n: comment.reply_count }), showAll, ".link");
  return h("li", {}, entry(board, comment, replyButton), replies, showAllButton, replyBox);
}

/** Oldest first, as a conversation reads. The API lists them newest first. */
async function allReplies(id) {
  const replies = [];
  let page = null;
  do {
    page = await api.replies(id, page?.next);
    replies.push(...page.results);
  } while (page.next);
  return replies.reverse();
}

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

  const node = h("article.comment", {},
    h("header", {},
      h("bdi", {}, comment.author.name),
      comment.author.staff && h("span.tag", {}, t("comment.staff")),
      comment.status === "held" && h("span.tag", {}, t("comment.held")),
      h("time.note", { datetime: comment.created_at }, formatTime(comment.created_at))),
    h("p.typed", {}, comment.body),
    replyButton,
    comment.yours
      ? button(t("comment.delete"), askToErase, ".link")
      : !comment.author.staff && button(t("flag.title"), report, ".link"));
  return node;
}
