// An image as its ten sections (the runtime's devs_format.h). They follow one another, each in whole words.

const TABLE_AT = 32
const COUNT = 10
/** A section, and a buffer within `Data`, is given by its start and its length. */
const SPAN_BYTES = 8
const HEADER_BYTES = TABLE_AT + COUNT * SPAN_BYTES

export const Section = {
  Functions: 0,
  AsciiStrings: 4,
  Utf8Strings: 5,
  Buffers: 6,
  Data: 7,
  ServiceSpecs: 8,
} as const

export type Span = [start: number, length: number]

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

export const inWords = (length: number): number => Math.ceil(length / 4) * 4

export function readSpans(table: Uint8Array): Span[] {
  const view = viewOf(table)
  return Array.from({ length: Math.floor(table.length / SPAN_BYTES) }, (_, i) => [
    view.getUint32(i * SPAN_BYTES, true),
    view.getUint32(i * SPAN_BYTES + 4, true),
  ])
}

export function writeSpans(spans: Span[]): Uint8Array {
  const table = new Uint8Array(spans.length * SPAN_BYTES)
  spans.flat().forEach((value, i) => viewOf(table).setUint32(i * 4, value, true))
  return table
}

/** `parts` end to end, each from a whole word, and where each lies. */
export function layOut(parts: Uint8Array[], spare = 0): { bytes: Uint8Array; spans: Span[] } {
  let end = 0
  const spans = parts.map(({ length }): Span => {
    const start = end
    end += inWords(length)
    return [start, length]
  })
  const bytes = new Uint8Array(end + spare)
  parts.forEach((part, i) => bytes.set(part, spans[i][0]))
  return { bytes, spans }
}

export function sectionsOf(image: Uint8Array): Uint8Array[] {
  const spans = readSpans(image.subarray(TABLE_AT, HEADER_BYTES))
  return spans.map(([start, length]) => image.subarray(start, start + length))
}

/** The header of `image` with other sections, and nothing after them. Code cannot move, so it must keep its size. */
export function withSections(image: Uint8Array, sections: Uint8Array[]): Uint8Array {
  const { bytes, spans } = layOut([image.subarray(0, HEADER_BYTES), ...sections])
  bytes.set(writeSpans(spans.slice(1).map(([start, length]) => [start, inWords(length)])), TABLE_AT)
  return bytes
}

/** The image's `hex` literals. */
export function buffersOf(image: Uint8Array): Uint8Array[] {
  const { [Section.Buffers]: table, [Section.Data]: data } = sectionsOf(image)
  return data ? readSpans(table).map(([start, length]) => data.subarray(start, start + length)) : []
}

/** The runtime wants `Data` to end in a zero. */
export const DATA_END_BYTES = 4
