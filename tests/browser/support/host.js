// As plain a file host as there is: it compresses nothing, and knows few types.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** `folders` has each site's folder by its path, and may be changed while it is being served. */
export async function host(folders, send = (response, content) => response.end(content)) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const site = Object.keys(folders).find((one) => path.startsWith(one));
    const file = site && join(folders[site], path.slice(site.length));
    const content = file && (await readFile(file).catch(() => null));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    send(response.writeHead(content ? 200 : 404, { "Content-Type": type }), content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, folders, close };
}
