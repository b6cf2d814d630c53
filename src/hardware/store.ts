// Raw values in the runtime's settings store.
import * as ds from "@devicescript/core"

/** Key, a zero and value must fit one Jacdac packet. One byte more is stored, then aborts every read of it. */
const MOST_BYTES = 232

const store = new ds.Settings()

/** The private table through which a role wakes the fiber that awaits a reply. It saves 700 bytes of code. */
interface Replies {
  _reportHandlers: { get: ds.Fiber }
}

/** The value under `key`, empty if there is none. One fiber at a time. */
export async function readValue(key: string): Promise<Buffer> {
  await store.get(key)
  ;(store as unknown as Replies)._reportHandlers = { get: ds.Fiber.self() }
  const reply = await ds.suspend<ds.Packet>()
  return reply.payload.slice(key.length + 1)
}

/** The only place that writes to the store. An empty value deletes. */
export async function writeValue(key: string, value: Buffer): Promise<void> {
  if (+(key.length > 13) | +(key.length + 1 + value.length > MOST_BYTES))
    throw new RangeError("record too long: " + key)
  await store.set(key, value)
}
