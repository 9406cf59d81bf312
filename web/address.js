// The page's own address, which decides what a reload opens.

const UPDATED_FROM = "noughts-and-craters updated from";

/** @param {string} query */
export function setAddress(query) {
  history.replaceState(null, "", location.pathname + (query && `?${query}`));
}

/** Once for each release, in case the server still hands out this one. */
export function update() {
  if (sessionStorage.getItem(UPDATED_FROM) === import.meta.url) return;
  sessionStorage.setItem(UPDATED_FROM, import.meta.url);
  location.reload();
}
