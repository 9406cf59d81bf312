// Everything that the game calls. Each crate declares the ones that it uses.

export { isTouchScreen } from "./canvas.js";
export { showCrash, showGame } from "./cover.js";
export { askForFile, askForText, copyLink, download } from "./dialogs.js";
export { deleteFile, fileTime, listFiles, readFile, writeFile } from "./files.js";
export { onNews, reportProblem, takeNews } from "./news.js";
export { addClip, playClip, setGains, setMusic } from "./sound.js";
export { holdFile, isFileHeld, mayPlay, releaseFile } from "./tabs.js";
