// Everything that the game calls. Each crate declares the ones that it uses.

import * as address from "./address.js";
import * as attention from "./attention.js";
import * as canvas from "./canvas.js";
import * as cover from "./cover.js";
import * as dialogs from "./dialogs.js";
import { reportProblem } from "./news.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";

export { areFilesKnown, backdateFile, deleteFile, fileTime, listFiles, readFile, takeOvertaken, writeFile, writeFileOnParting } from "./files.js";
export { onNews, reportProblem, takeNews } from "./news.js";
export { addSocket, hangUpSocket, removeSocket, sendOnSocket } from "./socket.js";
export { holdFile, isFileHeld, mayPlay, releaseFile } from "./tabs.js";

export const [dialSocket, setAddress, update] = [socket.dialSocket, address.setAddress, address.update].map(guarded);
export const [askToNotify, callPlayer, setTitle] = [attention.askToNotify, attention.callPlayer, attention.setTitle].map(guarded);
export const [isTouchScreen, setFullScreen] = [canvas.isTouchScreen, canvas.setFullScreen].map(guarded);
export const [showCrash, showFailure, showGame] = [cover.showCrash, cover.showFailure, cover.showGame].map(guarded);
export const [askForFile, askForText] = [dialogs.askForFile, dialogs.askForText].map(guarded);
export const [copyLink, download] = [dialogs.copyLink, dialogs.download].map(guarded);
export const [addClip, playClip, setGains, setMusic] = [sound.addClip, sound.playClip, sound.setGains, sound.setMusic].map(guarded);

/** An exception that passed through the game would stop it for good, so whatever calls on the browser has this.
 * @param {Function} call */
function guarded(call) {
  let hasFailed = false;
  return (/** @type {unknown[]} */ ...given) => {
    try {
      return call(...given);
    } catch (error) {
      if (!hasFailed) reportProblem("The browser refused something", String(error));
      hasFailed = true;
    }
  };
}
