import type { Key } from "../../virtual/board.ts"

const MOVE_KEYS: Record<string, Key> = { u: "up", d: "down", l: "left", r: "right" }

/** The keys that play moves written as LURD. */
export const keysOfMoves = (lurd: string): Key[] => [...lurd.toLowerCase()].map(letter => MOVE_KEYS[letter])
