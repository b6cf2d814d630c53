// Apart from decode.ts, whose tables are too large for a page that only needs to know a name.
import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js"

export function isEncoding(name: unknown): name is string {
  return typeof name === "string" && (normalizeEncoding(name) ?? "replacement") !== "replacement"
}
