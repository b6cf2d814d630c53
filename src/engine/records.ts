// Checked records in the store. docs/records.md gives the format.
import { RECORD_HEADER_BYTES, RECORD_VERSION_AT } from "../generated/formats"
import { HAS_BATTERY } from "../generated/parts"
import { deleteValue, readValue, writeValue } from "../hardware/store"
import { isStoreLocked } from "./core/battery"
import { showSaveMark } from "./core/save-mark"
import { recordBytes, syncFields } from "./fields"
import { dropMissedSteps } from "./loop"

interface NativeDigest {
  digest(hmacKey: undefined, algorithm: string, parts: (string | Buffer)[]): Buffer
}

interface ThrownError extends Error {
  __stack__: Buffer
}

/** The header that belongs to a record: three bytes of the SHA-256 of its key and payload, then the version. */
function headerOf(key: string, version: number, record: Buffer): number {
  const payload = record.slice(RECORD_HEADER_BYTES)
  const hash = (Buffer as unknown as NativeDigest).digest(undefined, "sha256", [key, payload])
  hash[RECORD_VERSION_AT] = version
  return hash.getAt(0, "i32")
}

/**
 * Loads a record of `version`, or of one of `olderVersions`, through `sync`. If it is absent or unusable the
 * result is false, and what `sync` has set must not be used.
 */
export async function loadRecord(
  key: string,
  version: number,
  sync: () => void,
  olderVersions?: number[],
): Promise<boolean> {
  const stored = await readValue(key)
  if (stored.length === 0) return false
  try {
    const found = stored[RECORD_VERSION_AT]
    if (stored.getAt(0, "i32") !== headerOf(key, found, stored)) throw new RangeError("its checksum is wrong")
    const isKnown = found === version || olderVersions?.indexOf(found) >= 0
    if (!isKnown) throw new RangeError(`its version is ${found}, not ${version}`)
    const length = syncFields(sync, stored, found)
    if (length !== stored.length) throw new RangeError(`it has ${stored.length} bytes, not ${length}`)
    return true
  } catch (error) {
    // From the stack, the tools find the line of the check that failed.
    const { message } = error as Error
    const stack = (error as ThrownError).__stack__?.toString("hex") || ""
    console.warn(`ignored the record ${key}: ${message} (stack ${stack})`)
    return false
  }
}

/**
 * Saves a record apart from the game's save, such as its options, through `sync`. A key has up to 13 characters:
 * start it with the game's id and a dot. Flash is not touched if nothing would change, or the battery is low.
 */
export async function saveRecord(key: string, version?: number, sync?: () => void): Promise<void> {
  if (HAS_BATTERY && isStoreLocked) return
  // Games written for 1.0.0 delete in this way.
  if (!sync) return await deleteRecord(key)
  const record = recordBytes.slice(0, syncFields(sync, undefined, version))
  record.setAt(0, "i32", headerOf(key, version, record))
  const stored = await readValue(key)
  if (stored.toString("hex") !== record.toString("hex")) {
    await showSaveMark()
    await writeValue(key, record)
  }
  dropMissedSteps()
}

/** Deletes a record, if there is one. */
export async function deleteRecord(key: string): Promise<void> {
  if (HAS_BATTERY && isStoreLocked) return
  const stored = await readValue(key)
  if (stored.length > 0) {
    await showSaveMark()
    await deleteValue(key)
  }
  dropMissedSteps()
}
