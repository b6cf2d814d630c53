// Raw values in the runtime's settings store.
import * as ds from "@devicescript/core"
import { outwaitWrap } from "../device/clock"
import { whileListening } from "../device/contacts"
import { listen } from "./roles"

/** Key, a zero and value must fit one Jacdac packet. One byte more is stored, then aborts every read of it. */
const MOST_BYTES = 232
const LONGEST_KEY = 13
/** The runtime paces commands by sleeping, for this long at the most. */
const LONGEST_WAIT_MS = 500
const GET = 0x80
/** Writing a value of no bytes resets the chip, so this stands for one. No record is as short. */
const DELETED = hex`00`

const store = new ds.Settings()
listen(store)

async function fetchValue(key: string): Promise<Buffer> {
  await outwaitWrap(LONGEST_WAIT_MS)
  const reader = ds.Fiber.self()
  await store.get(key)
  listen(store, async packet => {
    const isAnswer = packet?.serviceCommand === GET && packet.isReport
    if (!isAnswer) return
    listen(store)
    reader.resume(packet.payload)
  })
  const keyAndValue = await ds.suspend<Buffer>()
  return keyAndValue.slice(key.length + 1)
}

/** The value under `key`, empty if there is none. Only the loop's fiber may use the store. */
export async function readValue(key: string): Promise<Buffer> {
  const value = await whileListening(async () => await fetchValue(key))
  const isDeleted = value.length === DELETED.length && value[0] === DELETED[0]
  return isDeleted ? hex`` : value
}

/** The only place that writes to the store. It returns once the value is in flash. */
export async function writeValue(key: string, value: Buffer): Promise<void> {
  if (key.length > LONGEST_KEY) throw new RangeError(`the key ${key} is over ${LONGEST_KEY} characters`)
  const room = MOST_BYTES - key.length - 1
  if (value.length > room)
    throw new RangeError(`the record ${key} has ${value.length} bytes, and ${room} fit`)
  await whileListening(async () => {
    await outwaitWrap(LONGEST_WAIT_MS)
    await store.set(key, value)
    // The store serves its commands in order, so an answer means that the write, and any compaction, is over.
    await fetchValue(key)
  })
}

export async function deleteValue(key: string): Promise<void> {
  await writeValue(key, DELETED)
}
