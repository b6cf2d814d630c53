// The page's files on a plain static host, under a sub-path.
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { extname } from "node:path"
import type { Firmware } from "../../tools/build/build.ts"
import { pageFiles } from "../../tools/serve/page-files.ts"

const FOLDER = "/some/folder/"
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
}

/** Returns the page's URL. */
export async function hostSite(firmware: Firmware): Promise<string> {
  const files = await pageFiles(firmware)
  const server = createServer(({ url }, response) => {
    const path = url!.slice(FOLDER.length) || "index.html"
    response.writeHead(files.has(path) ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" })
    response.end(files.get(path))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  // It must outlast the page, which may ask for its icon at any time.
  server.unref()
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`
}
