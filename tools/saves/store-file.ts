import { UserError } from "../terminal/errors.ts"
import { readBytes } from "../disk/files.ts"
import { refusalOf, salvage, type Salvage } from "./salvage.ts"
import { word } from "./wording.ts"

/** A file that holds a handheld's store: one that `run --flash` wrote, or a backup. `raw` is as it was found. */
export function readStoreFile(path: string, say: (line: string) => void): Salvage & { raw: Uint8Array } {
  const raw = new Uint8Array(readBytes(path, 20e6))
  const found = salvage(raw)
  if (!found) throw new UserError(refusalOf(path, raw.length))
  if (found.flaw === "torn") say(word("tornFile", { file: path }))
  return { ...found, raw }
}
