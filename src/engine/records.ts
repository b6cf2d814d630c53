// Checked records in the store. docs/saves.md gives the format.
import { deleteValue, readValue, writeValue } from "../hardware/store"
import { check, HEADER_BYTES, recordBytes, syncFields } from "./fields"
import { whileListening } from "./input"
import { dropMissedSteps, showSaveMark } from "./loop"

const VERSION_AT = 3

/** The header that belongs to a record: three bytes of the SHA-256 of its key and payload, then the version. */
function header(key: string, version: number, record: Buffer): number {
  const hash = (Buffer as unknown as NativeDigest).digest(undefined, "sha256", [
    key,
    record.slice(HEADER_BYTES),
  ])
  hash[VERSION_AT] = version
  return hash.getAt(0, "i32")
}

interface NativeDigest {
  digest(hmacKey: undefined, algorithm: string, parts: (string | Buffer)[]): Buffer
}

/** Loads a record through `sync`. If it is absent or unusable the result is false, and what `sync` set is void. */
export async function loadRecord(key: string, version: number, sync: () => void): Promise<boolean> {
  const stored = await whileListening(async () => await readValue(key))
  if (stored.length)
    try {
      check(stored.getAt(0, "i32") === header(key, version, stored))
      check(syncFields(sync, stored) === stored.length)
      return true
    } catch {
      console.warn("set aside: " + key)
    }
  return false
}

/** Saves a record through `sync`, or deletes it if there is none. Flash is not touched if nothing would change. */
export async function saveRecord(key: string, version?: number, sync?: () => void): Promise<void> {
  let record = hex``
  if (sync) {
    record = recordBytes.slice(0, syncFields(sync))
    record.setAt(0, "i32", header(key, version, record))
  }
  const stored = await whileListening(async () => await readValue(key))
  if (stored.toString("hex") !== record.toString("hex")) {
    await showSaveMark()
    if (sync) await whileListening(async () => await writeValue(key, record))
    else await whileListening(async () => await deleteValue(key))
  }
  dropMissedSteps()
}

export async function deleteRecord(key: string): Promise<void> {
  await saveRecord(key)
}
