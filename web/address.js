// The page's own address, which decides what a reload opens.

const UPDATED_FROM = "noughts-and-craters updated from";

/** @param {string} query */
export function setAddress(query) {
  const search = query && `?${query}`;
  // Safari refuses a page that does this too often.
  if (search !== location.search) history.replaceState(null, "", location.pathname + search);
}

/** Once for each release, in case the server still hands out this one. */
export function update() {
  if (sessionStorage.getItem(UPDATED_FROM) === import.meta.url) return;
  sessionStorage.setItem(UPDATED_FROM, import.meta.url);
  location.reload();
}
