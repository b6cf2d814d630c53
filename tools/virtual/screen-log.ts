// Reads the lines in which the firmware says which screen is up. src/engine/core/log.ts writes them.
import { SCREENS } from "../formats.ts"

export type ScreenName = (typeof SCREENS)[number]

export interface ScreenLine {
  screen: ScreenName
  numbers: number[]
}

/** Where the firmware stands. `cursor` and `count` are those of a list that waits for a key. */
export interface Whereabouts extends Partial<ScreenLine> {
  /** Whether it takes keys, in play or in a menu. A screen is named before it is drawn. */
  isReady: boolean
  cursor?: number
  count?: number
}

/** The runtime opens a debug line with a question mark. */
const SCREEN_LINE = /^\? screen (\d+(?: \d+)*)\s*$/

export function parseScreenLine(line: string): ScreenLine | undefined {
  const [index, ...numbers] = SCREEN_LINE.exec(line)?.[1].split(" ").map(Number) ?? []
  const screen = SCREENS[index]
  return screen && { screen, numbers }
}

export const waitsForKey = ({ screen }: ScreenLine): boolean => screen === "Wait" || screen === "List"

export const takesKeys = (line: ScreenLine): boolean => line.screen === "Play" || waitsForKey(line)

export function whereabouts(log: string[]): Whereabouts {
  const lines = log.flatMap(line => parseScreenLine(line) ?? [])
  const last = lines.at(-1)
  const [cursor, count] = last?.screen === "List" ? last.numbers : []
  return { ...lines.findLast(line => !waitsForKey(line)), isReady: !!last && takesKeys(last), cursor, count }
}
