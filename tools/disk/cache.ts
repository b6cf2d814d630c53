// What can be made or fetched again. cacache checks every byte that it reads, so a bad entry is a miss, and a
// cache that cannot be written is only slower.
import { rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { deserialize, serialize } from "node:v8"
import cacache from "cacache"
import { notify, withNotices, type Notice } from "../terminal/notices.ts"
import { listFiles, sha256 } from "./files.ts"
import { cacheFolder } from "./paths.ts"

/** A shelf is a cacache folder. One that is full or damaged is emptied whole, strays and all. */
export const SHELF_BYTES = 32e6

function empty(shelf: string): void {
  rmSync(shelf, { recursive: true, force: true })
}

export async function readCache(shelf: string, key: string): Promise<Buffer | undefined> {
  const folder = join(cacheFolder(), shelf)
  try {
    return (await cacache.get(folder, key)).data
  } catch (error) {
    // cacache never writes over content that is there, however bad.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") await tolerate(() => empty(folder))
    return undefined
  }
}

export function writeCache(shelf: string, key: string, data: Uint8Array): Promise<void> {
  const folder = join(cacheFolder(), shelf)
  return tolerate(() => {
    const used = listFiles(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
    if (used + data.length > SHELF_BYTES) empty(folder)
    return cacache.put(folder, key, data)
  })
}

async function tolerate(change: () => unknown): Promise<void> {
  try {
    await change()
  } catch {
    // The command has its result, and the next one makes it again.
  }
}

/** Where to keep what is made from `inputs`: on one of 16 shelves. V8's formats hold for one Node alone. */
export function placeFor(inputs: unknown): [shelf: string, key: string] {
  const key = sha256(JSON.stringify([process.version, process.arch, inputs]))
  return [join("made", key[0]), key]
}

/** The result of `make`, which must be plain data and follow from what `inputs` gives. Its notices are said on a hit too. */
export async function cached<Value>(inputs: () => unknown, make: () => Promise<Value>): Promise<Value> {
  const [shelf, key] = placeFor(inputs())
  const kept = await readCache(shelf, key)
  if (kept) {
    const [value, notices]: [Value, Notice[]] = deserialize(kept)
    notices.forEach(notify)
    return value
  }
  const made = await withNotices(make)
  // A file that was saved meanwhile may have gone into the result.
  if (placeFor(inputs())[1] === key) await writeCache(shelf, key, serialize(made))
  return made[0]
}
