// The game's sockets. They call it whether or not it is drawing, so a hidden tab keeps its seat.

/** In milliseconds. A browser stretches it in a hidden tab, where the server's pings do its work. */
const TICK = 200;

/** @typedef {(socket: number, event: "opened" | "heard" | "closed" | "tick", text: string) => void} Listener */
/** @type {Map<number, { listen: Listener, timer: ReturnType<typeof setInterval>, link?: WebSocket }>} */
const sockets = new Map();
let count = 0;

/** @param {Listener} listen */
export function addSocket(listen) {
  const number = ++count;
  sockets.set(number, { listen, timer: setInterval(() => listen(number, "tick", ""), TICK) });
  return number;
}

/** @param {number} number @param {string} url */
export function dialSocket(number, url) {
  hangUpSocket(number);
  const socket = sockets.get(number);
  if (!socket) return;
  const link = (socket.link = new WebSocket(url));
  link.onopen = () => socket.listen(number, "opened", "");
  link.onmessage = ({ data }) => socket.listen(number, "heard", String(data));
  link.onclose = () => socket.listen(number, "closed", "");
}

/** @param {number} number @param {string} text */
export function sendOnSocket(number, text) {
  const link = sockets.get(number)?.link;
  if (link?.readyState === WebSocket.OPEN) link.send(text);
}

/** @param {number} number */
export function hangUpSocket(number) {
  const link = sockets.get(number)?.link;
  if (link) Object.assign(link, { onopen: null, onmessage: null, onclose: null }).close();
}

/** @param {number} number */
export function removeSocket(number) {
  hangUpSocket(number);
  clearInterval(sockets.get(number)?.timer);
  sockets.delete(number);
}
