// Reads which native services an image's own config starts.

/** A service's settings by name, such as the label of its `pin`. A flag is 0 or 1. */
export type ServiceSettings = Record<string, string | number | undefined>

const CONFIG_START_AT = 104
const CONFIG_LENGTH_AT = 108
const COUNT_AT = 12
const ENTRIES_AT = 88
const ENTRY = { size: 24, type: 18, value: 20 } as const
const STRING_TYPE = 2
/** A key inside the list of services starts with one byte, from this one on, for its place in the list. */
const FIRST_PLACE = 0x80

export function configuredServices(image: Uint8Array): Map<string, ServiceSettings> {
  const view = new DataView(image.buffer, image.byteOffset, image.length)
  const start = view.getUint32(CONFIG_START_AT, true)
  const text = (at: number): string => String.fromCharCode(...image.subarray(at, image.indexOf(0, at)))
  const count = view.getUint32(CONFIG_LENGTH_AT, true) && view.getUint16(start + COUNT_AT, true)
  const byPlace: Record<number, ServiceSettings> = {}
  for (let i = 0, entry = start + ENTRIES_AT; i < count; i++, entry += ENTRY.size) {
    const place = image[entry]
    if (place < FIRST_PLACE) continue
    const value = view.getUint32(entry + ENTRY.value, true)
    const isString = (image[entry + ENTRY.type] & 3) === STRING_TYPE
    byPlace[place] = { ...byPlace[place], [text(entry + 1)]: isString ? text(start + value) : value }
  }
  return new Map(Object.values(byPlace).map(settings => [String(settings.service), settings]))
}
