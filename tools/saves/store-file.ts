import { UserError } from "../terminal/errors.ts"
import { readBytes } from "../disk/files.ts"
import { tornNotice } from "./torn-notice.ts"
import { recoverStore } from "../virtual/store-repair.ts"
import { STORE_BYTES } from "../virtual/store.ts"

/** A file that holds a handheld's store: one that `run --flash` wrote, or a backup. A torn one is mended. */
export function readStoreFile(path: string, say: (line: string) => void): Uint8Array {
  const flash = new Uint8Array(readBytes(path, 20e6))
  if (flash.length !== STORE_BYTES)
    throw new UserError(
      `${path}: not a Pocket Arcade backup: it has ${flash.length} bytes, not ${STORE_BYTES}.`,
    )
  const recovered = recoverStore(flash)
  if (!recovered)
    throw new UserError(`${path}: not a Pocket Arcade backup: it holds no store that can be read.`)
  if (recovered.torn) say(tornNotice(path))
  return recovered.flash
}
