// Saves that hold a chosen position of a game.
import { each, encodeSave, type Session } from "./record.ts"

type Save = [key: string, record: Uint8Array]

/** `tiles` are the 16 values in reading order, 0 for a free cell. */
export function save2048(tiles: number[], session: Partial<Session> = {}, hasWon = false): Save {
  const exponents = tiles.map(value => value && Math.log2(value))
  return encodeSave("2048", session, [...each(exponents, 5), [+hasWon, 1]])
}
