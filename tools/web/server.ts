// Serves the page to this computer alone, and tells open pages how each build went.
import { once } from "node:events"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { extname } from "node:path"
import { DEFAULT_PORT } from "../project/defaults.ts"
import { reason, UserError } from "../terminal/errors.ts"
import { EVENTS_PATH, EXPLAINED, MANIFEST_FILE, type BuildStatus, type Manifest } from "./page/protocol.ts"
import { INDEX_FILE, type PageFiles } from "./page/protocol.ts"

const PORTS_TRIED = 20
const LOOPBACK = "127.0.0.1"
/** Any other name is some site that has pointed its own DNS at this computer. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".bin": "application/octet-stream",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
}

function begin(response: ServerResponse, status: number, type = "text/plain; charset=utf-8"): ServerResponse {
  return response.writeHead(status, {
    "Content-Type": type,
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
  })
}

export class PageServer {
  private readonly http = createServer((request, response) => void this.answer(request, response))
  private readonly listeners = new Set<ServerResponse>()
  private files: PageFiles = new Map()
  private status: BuildStatus = { build: "", building: true }
  private markPublished!: () => void
  private readonly published = new Promise<void>(resolve => (this.markPublished = resolve))

  /** `make` gives the files that are made only when they are asked for. */
  constructor(private readonly make?: (path: string) => Promise<Uint8Array | undefined>) {}

  /** Returns the page's URL. Requests wait for the first `publish`. */
  async listen(port?: number): Promise<string> {
    const ports =
      port === undefined ? Array.from({ length: PORTS_TRIED }, (_, i) => DEFAULT_PORT + i) : [port]
    for (const candidate of ports) {
      try {
        await once(this.http.listen(candidate, LOOPBACK), "listening")
        return `http://${LOOPBACK}:${(this.http.address() as AddressInfo).port}/`
      } catch (error) {
        // Windows refuses its reserved ports with EACCES, so a search goes on past any error.
        if (port !== undefined && (error as NodeJS.ErrnoException).code !== "EADDRINUSE")
          throw new UserError(`Cannot listen on port ${port}: ${reason(error)}.`)
      }
    }
    const which = port === undefined ? `Ports ${ports[0]} to ${ports.at(-1)} are` : `Port ${port} is`
    throw new UserError(`${which} in use. Choose another with --port, or any free one with --port 0.`)
  }

  announceBuild(): void {
    this.setStatus({ ...this.status, building: true })
  }

  publish(files: PageFiles, error?: string): void {
    const { build }: Manifest = JSON.parse(new TextDecoder().decode(files.get(MANIFEST_FILE)))
    this.files = files
    this.setStatus({ build, building: false, error })
    this.markPublished()
  }

  close(): void {
    this.http.close()
    this.http.closeAllConnections()
  }

  private setStatus(status: BuildStatus): void {
    this.status = status
    for (const listener of this.listeners) this.sendStatus(listener)
  }

  private sendStatus(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify(this.status)}\n\n`)
  }

  private async answer(
    { headers, method, url = "/" }: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    if (!OWN_HOST.test(headers.host ?? ""))
      return void begin(response, 403).end(`Open this page at ${LOOPBACK}.\n`)
    if (method !== "GET" && method !== "HEAD")
      return void begin(response.setHeader("Allow", "GET, HEAD"), 405).end("Only GET and HEAD are served.\n")
    await this.published
    const path = url.split("?")[0].slice(1) || INDEX_FILE
    let file: Uint8Array | undefined
    try {
      file = this.files.get(path) ?? (await this.make?.(path))
    } catch (error) {
      return void begin(response, EXPLAINED).end((error as Error).message)
    }
    if (file) begin(response, 200, TYPES[extname(path)]).end(file)
    else if (path === EVENTS_PATH && method === "GET") {
      this.listeners.add(response.on("close", () => this.listeners.delete(response)))
      this.sendStatus(begin(response, 200, "text/event-stream"))
    } else begin(response, 404).end("Not found.\n")
  }
}
