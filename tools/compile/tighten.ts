// Takes out of an optimised image the data that nothing reads: most of all the names of functions, which the
// debug information has.
import { readManifest, withManifest } from "../content/manifest.ts"
import {
  buffersOf,
  DATA_END_BYTES,
  layOut,
  readSpans,
  Section,
  sectionsOf,
  viewOf,
  withSections,
  writeSpans,
} from "../content/sections.ts"
import type { Compiled } from "./compiler.ts"
import { decode } from "./optimise/decode.ts"
import { ASCII_NAME, FUNCTION_BYTES, FunctionField, IS_CONSTRUCTOR, isAsciiName } from "./optimise/layout.ts"
import { Op } from "./optimise/ops.ts"
import { countUses } from "./optimise/program.ts"

/** The first of the runtime's own strings. */
const EMPTY_NAME = 0x4000
/** A string beyond ASCII has its size, its length, an offset for every so many characters, its bytes and a zero. */
const CHARACTERS_PER_OFFSET = 16

function wordsOf(section: Uint8Array): number[] {
  return Array.from({ length: section.length / 2 }, (_, i) => viewOf(section).getUint16(2 * i, true))
}

/** Errors print the names of classes. Any word of a service's specification might name a string. */
function stringsInUse(compiled: Compiled): Set<number> {
  const program = decode(compiled)
  const inCode = countUses(program, ({ op }) => op === Op.AsciiString || op === Op.AsciiField).keys()
  const classes = [...program.functions.values()].filter(({ flags }) => flags & IS_CONSTRUCTOR)
  const names = [...classes.map(({ name }) => name), ...wordsOf(program.sections[Section.ServiceSpecs])]
  return new Set([...inCode, ...names.filter(isAsciiName).map(name => name - ASCII_NAME)])
}

function withoutNames(functions: Uint8Array, used: Set<number>): Uint8Array {
  const headers = Buffer.from(functions)
  for (let at = FunctionField.Name; at < headers.length; at += FUNCTION_BYTES) {
    const name = headers.readUInt16LE(at)
    if (isAsciiName(name) && !used.has(name - ASCII_NAME)) headers.writeUInt16LE(EMPTY_NAME, at)
  }
  return headers
}

/** The table and bytes of the ASCII strings. One that ends another shares its bytes, as all unused ones do. */
function packAscii(table: Uint8Array, data: Uint8Array, used: Set<number>): [Uint8Array, Uint8Array] {
  const strings = wordsOf(table).map((at, i) =>
    used.has(i) ? Buffer.from(data.subarray(at, data.indexOf(0, at) + 1)).toString("latin1") : "\0",
  )
  const count = strings.findLastIndex((_, i) => used.has(i)) + 1
  let text = "\0"
  for (const string of strings.toSorted((a, b) => b.length - a.length))
    if (!text.includes(string)) text += string
  const offsets = Buffer.alloc(2 * count)
  strings.slice(0, count).forEach((string, i) => offsets.writeUInt16LE(text.indexOf(string), 2 * i))
  return [offsets, Buffer.from(text, "latin1")]
}

function utf8Strings(table: Uint8Array, data: Uint8Array): Uint8Array[] {
  return Array.from({ length: table.length / 4 }, (_, i) => {
    const at = viewOf(table).getUint32(4 * i, true)
    const [size, length] = wordsOf(data.subarray(at, at + 4))
    return data.subarray(at, at + 4 + 2 * Math.floor(length / CHARACTERS_PER_OFFSET) + size + 1)
  })
}

/** The code stays where it is, and the buffers in their order, so that content still comes last. */
export function tighten({ image, debug }: Compiled): Uint8Array {
  const used = stringsInUse({ image, debug })
  const sections = sectionsOf(image)
  const [asciiTable, ascii] = packAscii(sections[Section.AsciiStrings], sections[Section.Data], used)
  const utf8 = utf8Strings(sections[Section.Utf8Strings], sections[Section.Data])
  const buffers = buffersOf(image)
  const spans = readSpans(sections[Section.Buffers])
  const order = [...spans.keys()].sort((a, b) => spans[a][0] - spans[b][0])

  const data = layOut([ascii, ...utf8, ...order.map(place => buffers[place])], DATA_END_BYTES)
  const utf8Table = Buffer.alloc(4 * utf8.length)
  utf8.forEach((_, i) => utf8Table.writeUInt32LE(data.spans[1 + i][0], 4 * i))
  order.forEach((place, i) => (spans[place] = data.spans[1 + utf8.length + i]))
  sections[Section.Functions] = withoutNames(sections[Section.Functions], used)
  sections[Section.AsciiStrings] = asciiTable
  sections[Section.Utf8Strings] = utf8Table
  sections[Section.Buffers] = writeSpans(spans)
  sections[Section.Data] = data.bytes
  return withManifest(withSections(image, sections), readManifest(image)!)
}
