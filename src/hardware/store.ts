// Raw values in the runtime's settings store.
import * as ds from "@devicescript/core"
import { outwaitWrap } from "../engine/wrap"
import { listen } from "./roles"

/** Key, a zero and value must fit one Jacdac packet. One byte more is stored, then aborts every read of it. */
const MOST_BYTES = 232

const store = new ds.Settings()
listen(store)

const GET = 0x80
/** Writing a value of no bytes resets the chip, so this stands for one. No record is as short. */
const DELETED = hex`00`

/** The value under `key`, empty if there is none. One fiber at a time. */
export async function readValue(key: string): Promise<Buffer> {
  // The runtime paces commands by sleeping. A write always follows a read, so this covers both.
  await outwaitWrap(500)
  const reader = ds.Fiber.self()
  await store.get(key)
  listen(store, async packet => {
    if (packet?.serviceCommand !== GET || !packet.isReport) return
    listen(store)
    reader.resume(packet.payload)
  })
  const value = (await ds.suspend<Buffer>()).slice(key.length + 1)
  const isDeleted = value.length === DELETED.length && value[0] === DELETED[0]
  return isDeleted ? hex`` : value
}

/** The only place that writes to the store. It returns once the value is in flash. */
export async function writeValue(key: string, value: Buffer): Promise<void> {
  if (+(key.length > 13) | +(key.length + 1 + value.length > MOST_BYTES))
    throw new RangeError("record too long: " + key)
  await store.set(key, value)
  // The store serves its commands in order, so an answer means that the write, and any compaction, is over.
  await readValue(key)
}

export async function deleteValue(key: string): Promise<void> {
  await writeValue(key, DELETED)
}
