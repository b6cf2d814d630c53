// The firmware's records, made and read on the computer. See docs/records.md.
import { sha256 } from "@noble/hashes/sha2.js"
import { RECORD_HEADER_BYTES, RECORD_VERSION_AT } from "../formats.ts"
import { group, type Bits, type Earlier, type Fields, type Values } from "./fields.ts"

export type Save = [key: string, record: Uint8Array]

/** One version of one kind of record. */
export interface Layout<F extends Fields = Fields> {
  /** What it holds, for the manual. */
  title: string
  /** Its key in the store, or a family of keys with their wording for the manual. */
  key: string | { about: string; pattern: RegExp }
  version: number
  fields: F
}

function checksum(key: string, payload: Uint8Array): Uint8Array {
  const hash = sha256.create().update(new TextEncoder().encode(key)).update(payload)
  return hash.digest().subarray(0, RECORD_VERSION_AT)
}

export function isIntact(key: string, record: Uint8Array): boolean {
  return checksum(key, record.subarray(RECORD_HEADER_BYTES)).every((byte, i) => byte === record[i])
}

/** A payload behind the header that belongs to it. */
export function withHeader(key: string, version: number, payload: Uint8Array): Save {
  return [key, Uint8Array.from([...checksum(key, payload), version, ...payload])]
}

export function describes({ key, version }: Layout, [storedKey, record]: Save): boolean {
  const keyFits = typeof key === "string" ? key === storedKey : key.pattern.test(storedKey)
  return keyFits && version === record[RECORD_VERSION_AT]
}

class Payload implements Bits {
  private at = 0

  constructor(readonly bytes: number[] = []) {}

  write(value: number, width: number): void {
    for (let i = 0; i < width; i++, this.at++) this.bytes[this.at >> 3] |= ((value >> i) & 1) << (this.at & 7)
  }

  read(width: number): number {
    if (this.at + width > this.bytes.length * 8) throw new RangeError("the record ends before its fields do")
    let value = 0
    for (let i = 0; i < width; i++, this.at++) value |= ((this.bytes[this.at >> 3] >> (this.at & 7)) & 1) << i
    return value
  }
}

interface EncodeOptions {
  /** Which key of a family. */
  key?: string
  /** Numbers that a count needs and the record does not hold. */
  given?: Earlier
}

/** A field that `values` leaves out is stored as zeros. A value that does not fit its field is refused. */
export function encode<F extends Fields>(
  layout: Layout<F>,
  values: Partial<Values<F>>,
  options: EncodeOptions = {},
): Save {
  const key = options.key ?? layout.key
  if (typeof key !== "string") throw new Error(`${layout.title}: say which key the record has`)
  const payload = new Payload()
  group(layout.title, layout.fields).write(payload, values as Values<F>, options.given ?? {})
  return withHeader(key, layout.version, Uint8Array.from(payload.bytes))
}

/** Reads `fields` from the start of a record's payload, which may go on after them. */
export function decodeStart<F extends Fields>(fields: F, record: Uint8Array, given: Earlier = {}): Values<F> {
  return group("", fields).read(new Payload([...record.subarray(RECORD_HEADER_BYTES)]), given)
}

export function decode<F extends Fields>(layout: Layout<F>, record: Uint8Array, given?: Earlier): Values<F> {
  const version = record[RECORD_VERSION_AT]
  if (version !== layout.version)
    throw new RangeError(`${layout.title}: the record has version ${version}, not ${layout.version}`)
  return decodeStart(layout.fields, record, given)
}
