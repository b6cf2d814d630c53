import { UserError } from "../errors.ts"
import { readBytes } from "../files.ts"
import { readStore, STORE_BYTES } from "../virtual/store.ts"

/** A file that holds a handheld's store: one that `run --flash` wrote, or a backup. */
export function readStoreFile(path: string): Uint8Array {
  const flash = new Uint8Array(readBytes(path, 20e6))
  if (flash.length !== STORE_BYTES)
    throw new UserError(
      `${path}: not a Pocket Arcade backup: it has ${flash.length} bytes, not ${STORE_BYTES}.`,
    )
  if (!readStore(flash))
    throw new UserError(`${path}: not a Pocket Arcade backup: it holds no store that can be read.`)
  return flash
}
