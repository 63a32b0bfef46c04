// Sends a file in pieces, since one request can carry only 2 MB, and follows an import's progress.
"use strict";

const PIECE_BYTES = 512 * 1024;
const TRIES = 30;
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Sending a piece twice is harmless, so it is sent until the server answers. */
async function sendPiece(fields) {
  for (let tries = 0; tries < TRIES; tries++) {
    const reply = await fetch(location.pathname, { method: "POST", body: fields }).catch(() => null);
    if (reply && reply.status < 500) return reply.json();
    await pause(2);
  }
  throw new Error("The server did not answer");
}

async function upload(form, file, bar) {
  const fields = new FormData(form);
  const id = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  fields.set("job", id.join(""));
  fields.set("size", file.size);
  fields.set("preview", "");
  let answer;
  for (let offset = 0; offset < file.size; offset += PIECE_BYTES) {
    bar.value = offset / file.size;
    fields.set("offset", offset);
    fields.set("file", file.slice(offset, offset + PIECE_BYTES), file.name);
    answer = await sendPiece(fields);
  }
  location.href = answer.url;
}

document.querySelector("#upload")?.addEventListener("submit", async (event) => {
  const form = event.target;
  const [file] = form.elements.file.files;
  if (!file?.size) return; // The server says what is wrong.
  event.preventDefault();
  const [bar, failure] = [form.querySelector("progress"), form.querySelector("[role=alert]")];
  [form.elements.preview.disabled, bar.hidden, failure.hidden] = [true, false, true];
  await upload(form, file, bar).catch(() => { failure.hidden = false; });
  [form.elements.preview.disabled, bar.hidden] = [false, true];
});

async function follow(bar) {
  for (;;) {
    await pause(1);
    const reply = await fetch("?progress").catch(() => null);
    if (!reply || reply.status >= 500) continue;
    // Anything but JSON, such as the login page, is shown by the reload.
    const now = await reply.json().catch(() => ({}));
    if (now.state !== bar.dataset.state) return location.reload();
    bar.value = now.percent;
  }
}

document.querySelectorAll("progress[data-state]").forEach(follow);
