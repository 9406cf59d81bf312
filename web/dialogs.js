// What needs the browser's own interface: the clipboard, files in and out, and a phone's keyboard.
// Each waits for the game's frame to end.

import { reportProblem, tell } from "./news.js";

/** The largest that the game takes of any kind. */
const LARGEST_FILE_MIB = 256;
/** In milliseconds: long enough for a download to have begun. */
const LIFE_OF_A_DOWNLOAD = 60_000;

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  offer(event.dataTransfer?.files);
});

/** @param {string} query */
export function copyLink(query) {
  const link = new URL(`?${query}`, location.href).href;
  setTimeout(async () => {
    try {
      await navigator.clipboard.writeText(link);
      tell({ kind: "notice", title: "Link copied", text: "Send it to a friend." });
    } catch {
      ask("Copy this link:", link, link.length);
    }
  });
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  setTimeout(() => Object.assign(document.createElement("a"), { href, download: name }).click());
  setTimeout(() => URL.revokeObjectURL(href), LIFE_OF_A_DOWNLOAD);
}

const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.onchange = () => {
  offer(picker.files);
  picker.value = "";
};

export function askForFile() {
  setTimeout(() => picker.click());
}

/** @param {string} usual @param {number} limit */
export function askForText(usual, limit) {
  setTimeout(async () => {
    const text = await ask(`Type up to ${limit} characters:`, usual, limit);
    if (text !== undefined) tell({ kind: "text", text });
  });
}

const question = /** @type {HTMLDialogElement} */ (document.getElementById("question"));
const answer = /** @type {HTMLInputElement} */ (document.getElementById("answer"));

/** `prompt` would stop the page, and a room would take its player for gone.
 * @param {string} words @param {string} usual @param {number} limit @returns {Promise<string | undefined>} */
function ask(words, usual, limit) {
  for (const label of answer.labels ?? []) label.textContent = words;
  Object.assign(answer, { value: usual, maxLength: limit });
  question.returnValue = "";
  question.showModal();
  answer.select();
  return new Promise((done) => (question.onclose = () => done(question.returnValue ? answer.value : undefined)));
}

/** @param {FileList | null} [files] */
async function offer(files) {
  for (const file of [...(files ?? [])]) {
    try {
      if (file.size > LARGEST_FILE_MIB << 20) throw new Error(`it is over the limit of ${LARGEST_FILE_MIB} MiB`);
      tell({ kind: "file", title: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      reportProblem("Cannot open that file", `${file.name}: ${error instanceof Error ? error.message : error}`);
    }
  }
}
