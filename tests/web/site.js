// A plain static server on this machine, which keeps the site in a folder below its root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };

export const BUILT_SITE = join(import.meta.dirname, "../../dist/web");

export async function serve(root = BUILT_SITE) {
  const site = { root, address: "", requests: [], close };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, site.address).pathname;
    site.requests.push(path);
    const name = path.slice(FOLDER.length) || "index.html";
    const bytes = path.startsWith(FOLDER) && (await readFile(join(site.root, name)).catch(() => false));
    if (bytes) response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    else response.writeHead(404);
    response.end(bytes || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return site;

  function close() {
    server.close();
    server.closeAllConnections();
  }
}
