// What can be told of a program with no manifest, from how release 1.0.0 laid out its data.

/** The section table's entries for the places of `hex` literals, and for their bytes. */
const BUFFERS_AT = 80
const DATA_AT = 88
const ENTRY_BYTES = 8

const PICTURE_BYTES = 7250
const SHIPPED_PICTURES = 4
/** The table of where packs start, in 16 bits each, as far as those that shipped. */
const SHIPPED_PACK_STARTS = [0, 0, 3, 0, 63, 0]

function literalsOf(program: Uint8Array): Uint8Array[] {
  const view = new DataView(program.buffer, program.byteOffset, program.length)
  const word = (at: number): number => (at + 4 <= program.length ? view.getUint32(at, true) : 0)
  const end = Math.min(word(BUFFERS_AT) + word(BUFFERS_AT + 4), program.length)
  const literals = []
  for (let at = word(BUFFERS_AT); at < end; at += ENTRY_BYTES) {
    const start = word(DATA_AT) + word(at)
    literals.push(program.subarray(start, start + word(at + 4)))
  }
  return literals
}

/** How many items the user had added, by their kind in a manifest. */
export function countOwnContent(program: Uint8Array): Record<string, number> {
  const literals = literalsOf(program)
  const pictures = literals.filter(bytes => bytes.length === PICTURE_BYTES).length
  const packStarts = literals.find(bytes => SHIPPED_PACK_STARTS.every((byte, i) => bytes[i] === byte))
  return {
    picture: Math.max(0, pictures - SHIPPED_PICTURES),
    "level pack": packStarts ? Math.floor((packStarts.length - SHIPPED_PACK_STARTS.length) / 2) : 0,
  }
}
