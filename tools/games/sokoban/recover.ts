// Reads the packs of an image of release 1.1.0, and packs them anew, so that an update can keep them.
import { utf8ToBytes } from "@noble/hashes/utils.js"
import { u16 } from "../../compile/art/bitmap.ts"
import { LABEL } from "../../compile/art/label.ts"
import type { OldItem } from "../../content/packer.ts"
import { splitPacks, writePack, type Pack } from "./directory.ts"
import { FORMAT, labelsEnd, u16At } from "./format.ts"
import { BrokenLevel } from "./levels/broken.ts"
import { MAX_SIDE } from "./levels/level.ts"
import { DIRECTIONS, packLevel } from "./pack.ts"

/** The header of that release. After it came the title, balls, solution, areas, goals and ground. */
const OLD = {
  width: 5,
  height: 6,
  balls: 7,
  start: 8,
  moves: 12,
  floor: 14,
  outside: 16,
  title: 18,
}
/** A tag is a hash of its level, so it shows that the level was read rightly. */
const TAG_BYTES = 4
const AREA_BYTES = 4
const BLOB_PADDING = 4
/** A title and an author. */
const LABELS_PER_PACK = 2
/** So many of the widest letters fit the game's menu before any level's number. */
const NAME_LETTERS = 15

/** The level at the start of `old`, and the bytes that it took. Nothing, if no level is there. */
function readLevel(old: Uint8Array): { packed: Uint8Array; length: number } | undefined {
  const [width, height, ballCount] = [old[OLD.width], old[OLD.height], old[OLD.balls]]
  const moves = u16At(old, OLD.moves)
  const ballsAt = labelsEnd(old, OLD.title)
  const solutionAt = ballsAt + 2 * ballCount
  const areas = u16At(old, OLD.floor) + u16At(old, OLD.outside)
  const groundAt = solutionAt + Math.ceil(moves / 4) + areas * AREA_BYTES + 2 * ballCount
  const length = groundAt + Math.ceil((width * height) / 2)
  if (!(length <= old.length) || Math.max(width, height) > MAX_SIDE) return undefined

  const valueAt = (at: number, i: number, bits: number): number =>
    (old[at + ((i * bits) >> 3)] >> ((i * bits) & 7)) & ((1 << bits) - 1)
  const balls = Array.from({ length: ballCount }, (_, ball) => u16At(old, ballsAt + 2 * ball))
  function mark(cell: number): string {
    const ground = valueAt(groundAt, cell, 4)
    if (ground === FORMAT.GROUND_WALL) return "#"
    const [bare, ball, player] = ground >= FORMAT.GROUND_FIRST_GOAL ? ".*+" : " $@"
    if (cell === u16At(old, OLD.start)) return player
    return balls.includes(cell) ? ball : bare
  }
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => mark(x * height + y)).join(""),
  )
  const solution = Array.from({ length: moves }, (_, i) => DIRECTIONS[valueAt(solutionAt, i, 2)]).join("")
  try {
    const packed = packLevel({ number: 0, rows, solution }, old.subarray(OLD.title, ballsAt))
    const isSame = old.subarray(0, TAG_BYTES).every((byte, i) => byte === packed[i])
    return isSame ? { packed, length } : undefined
  } catch (error) {
    if (error instanceof BrokenLevel) return undefined
    throw error
  }
}

/** None, if the literal is not a blob of levels. */
function levelsIn(literal: Uint8Array): Uint8Array[] {
  const levels: Uint8Array[] = []
  for (let at = 0; at < literal.length - BLOB_PADDING;) {
    const level = readLevel(literal.subarray(at))
    if (!level) return []
    levels.push(level.packed)
    at += level.length
  }
  return levels
}

/** That release numbered levels by their place, and had no name for the game's menu. A title that is a mask gives none. */
function completed({ labels, levels }: Pack): Pack {
  for (const [i, level] of levels.entries()) level.set(u16(i + 1), FORMAT.NUMBER_AT)
  const letters = Math.min(labels[LABEL.LABEL_LENGTH_AT], NAME_LETTERS)
  const name = [...labels.subarray(LABEL.LABEL_BODY_AT, LABEL.LABEL_BODY_AT + letters), ...utf8ToBytes(" #")]
  return { labels: Uint8Array.of(...labels, name.length, 0, ...name), levels }
}

/** Literals have no names, so each is known by its shape. */
export function recover(literals: Uint8Array[]): OldItem[] {
  const levels = literals.flatMap(levelsIn)
  const starts = literals.find(bytes => {
    const words = Array.from({ length: bytes.length / 2 }, (_, i) => u16At(bytes, 2 * i))
    return words.at(-1) === levels.length && words.every((word, i) => (i ? word > words[i - 1] : word === 0))
  })
  if (!starts) return []
  const labelCount = (starts.length / 2 - 1) * LABELS_PER_PACK
  // Zeros alone would pass for empty labels, but a pack has a title.
  const labels = literals.find(
    bytes => labelsEnd(bytes, 0, labelCount) === bytes.length && bytes[0] + bytes[1] > 0,
  )
  if (!labels) return []
  return splitPacks(levels, starts, labels, LABELS_PER_PACK).map(pack => ({
    bytes: writePack(completed(pack)),
  }))
}
