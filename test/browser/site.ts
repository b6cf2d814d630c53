// What `pocket-arcade site` writes, on a plain static host, under a sub-path.
import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { extname, join } from "node:path"
import { scratch, succeeds } from "../support/cli.ts"

const SUB_PATH = "/some/folder/"
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
}

const sites = scratch()

/** Returns the page's URL. */
export async function hostSite(board = "devkit_st7735"): Promise<string> {
  const folder = join(sites, board)
  if (!existsSync(folder)) await succeeds(["site", folder, "--board", board])
  return hostFolder(folder)
}

export async function hostFolder(folder: string): Promise<string> {
  const server = createServer(({ url }, response) => {
    const path = join(folder, url!.slice(SUB_PATH.length) || "index.html")
    if (!url!.startsWith(SUB_PATH) || !existsSync(path)) return void response.writeHead(404).end()
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(readFileSync(path))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  // It must outlast the page, which may ask for its icon at any time.
  server.unref()
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`
}
