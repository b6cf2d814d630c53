// Reads the lines in which the firmware says which screen is up. src/engine/core/log.ts writes them.
import { SCREENS } from "../formats.ts"

export type ScreenName = (typeof SCREENS)[number]

export interface ScreenLine {
  screen: ScreenName
  numbers: number[]
}

/** Where the firmware stands. `cursor` and `count` are those of a list that waits for a key. */
export interface Whereabouts extends Partial<ScreenLine> {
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

export function whereabouts(log: string[]): Whereabouts {
  const lines = log.flatMap(line => parseScreenLine(line) ?? [])
  const last = lines.at(-1)
  const [cursor, count] = last?.screen === "List" ? last.numbers : []
  return { ...lines.findLast(line => !waitsForKey(line)), cursor, count }
}
