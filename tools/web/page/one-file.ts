// The page's files as one HTML file, and back. `site --single` and the page's own copy both write it here.
import { fromBase64, toBase64 } from "./base64.ts"
import { INDEX_FILE, type PageFiles } from "./protocol.ts"
import { t } from "../../terminal/words.ts"

const LINKED_TYPES: Record<string, string> = {
  css: "text/css;charset=utf-8",
  js: "text/javascript",
  svg: "image/svg+xml",
}

/** Begins each file that is packed in the page. A browser leaves a script of this type unread. */
export const PACKED_MARK = '<script type="application/gzip" data-path="'

const streamOf = (bytes: Uint8Array): ReadableStream => new Blob([bytes as BlobPart]).stream()

async function packed(path: string, bytes: Uint8Array): Promise<string> {
  const zipped = await new Response(streamOf(bytes).pipeThrough(new CompressionStream("gzip"))).arrayBuffer()
  return `${PACKED_MARK}${encodeURI(path)}">${toBase64(new Uint8Array(zipped))}</script>\n`
}

/** What index.html links to becomes a data: address. Every file is packed too, so that a copy can make a copy. */
export async function asOneFile(files: PageFiles): Promise<string> {
  const page = new TextDecoder()
    .decode(files.get(INDEX_FILE))
    .replace(/(?<=\b(?:href|src)=")[\w-]+\.(css|js|svg)(?=")/g, (path, ending: string) => {
      return `data:${LINKED_TYPES[ending]};base64,${toBase64(files.get(path)!)}`
    })
  // In one order, whichever file came first, so that equal copies are equal files.
  const blocks = await Promise.all([...files.keys()].sort().map(path => packed(path, files.get(path)!)))
  return page.replace("</body>", end => blocks.join("") + end)
}

export const isOneFile = (): boolean => !!document.querySelector("script[data-path]")

/** A file that is packed in this page. */
export async function unpack(path: string): Promise<Blob> {
  try {
    const block = document.querySelector(`script[data-path="${encodeURI(path)}"]`)!
    const zipped = streamOf(fromBase64(block.textContent))
    return await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).blob()
  } catch {
    throw new Error(t("{path} is missing from this file, or damaged. Ask for the file again.", { path }))
  }
}
