// The firmware's records, made and read on the computer, to set up chosen positions. See docs/saves.md.
import { createHash } from "node:crypto"

export type Field = [value: number, bits: number]

const HEADER_BYTES = 4

const checksum = (key: string, payload: Uint8Array): Buffer =>
  createHash("sha256").update(key).update(payload).digest().subarray(0, 3)

export function encodeRecord(key: string, fields: Field[], version = 1): Uint8Array {
  const bits = fields.flatMap(([value, count]) => Array.from({ length: count }, (_, i) => (value >> i) & 1))
  const payload = new Uint8Array(Math.ceil(bits.length / 8))
  bits.forEach((bit, i) => (payload[i >> 3] |= bit << (i & 7)))
  return Uint8Array.from([...checksum(key, payload), version, ...payload])
}

export function isIntact(key: string, record: Uint8Array): boolean {
  return checksum(key, record.subarray(HEADER_BYTES)).equals(record.subarray(0, 3))
}

/** Gives a function that reads the record's next field. */
export function fieldReader(record: Uint8Array): (bits: number) => number {
  let at = HEADER_BYTES * 8
  return bits => {
    let value = 0
    for (let i = 0; i < bits; i++, at++) value |= ((record[at >> 3] >> (at & 7)) & 1) << i
    return value
  }
}

/** What the shell puts ahead of a game's own fields. */
export interface Session {
  mode: number
  score: number
  best: number
  clock: number
  random: number
}

export function encodeSave(id: string, session: Partial<Session>, own: Field[]): [string, Uint8Array] {
  const { mode = 0, score = 0, best = score, clock = 1, random = 1 } = session
  const shared: Field[] = [
    [mode, 4],
    [score, 25],
    [best, 25],
    [clock, 25],
    [random >> 16, 16],
    [random, 16],
  ]
  return [id, encodeRecord(id, [...shared, ...own])]
}

export function readSession(read: (bits: number) => number): Session {
  return {
    mode: read(4),
    score: read(25),
    best: read(25),
    clock: read(25),
    random: (read(16) << 16) | read(16),
  }
}

export const each = (values: Iterable<number>, bits: number): Field[] =>
  [...values].map(value => [value, bits])
