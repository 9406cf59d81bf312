// Everything that the game calls. `src/page.rs` declares the same list.

export { isTouchScreen } from "./canvas.js";
export { showCrash, showGame } from "./cover.js";
export { askForFile, askForText, copyLink, download } from "./dialogs.js";
export { deleteFile, fileTime, listFiles, readFile, writeFile } from "./files.js";
export { onNews, reportProblem, takeNews } from "./news.js";
export { addClip, playClip, setGains, setMusic } from "./sound.js";
export { holdFile, isFileHeld, mayPlay, releaseFile } from "./tabs.js";
