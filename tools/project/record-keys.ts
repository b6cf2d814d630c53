// The keys of the store that each game writes. Two games that share one would destroy each other's records.
import { UserError } from "../terminal/errors.ts"

export const ENGINE_KEYS = ["settings", "panel", "panel.scroll"]
/** A save has four bits for the mode, and each mode has a leaderboard. */
const MODES = 16
/** How far a game is taken to count when it puts a number after a key of its own. */
const NUMBERED_KEYS = 1000
/** A record's key as a string or a constant's name, and the `+` that may follow it. */
const WRITE = /^(?:(?!\/\/).)*\b(?:save|delete)Record\(\s*(?:["'](.*?)["']|(\w+))\s*([+,)])/gm

export interface Claim {
  key: string
  /** What the record is, as a message says it. */
  use: string
  /** The file and line that the key comes from. */
  place: string
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length

const numbered = (stem: string, count: number): string[] => Array.from({ length: count }, (_, i) => stem + i)

export function claimsOfId(id: string, place: string): Claim[] {
  const leaderboards = numbered(id, MODES).map(key => ({ key, use: `a leaderboard of "${id}"`, place }))
  return [{ key: id, use: `the save of "${id}"`, place }, ...leaderboards]
}

/** The records that one file keeps apart from the save. A key that is worked out in another way is not seen. */
export function claimsInSource(text: string, path: string): Claim[] {
  return [...text.matchAll(WRITE)].flatMap(({ 1: literal, 2: name, 3: next, index }) => {
    const stem = literal ?? new RegExp(`\\bconst ${name} = ["'](.*?)["']`).exec(text)?.[1]
    if (stem === undefined) return []
    const keys = next === "+" ? numbered(stem, NUMBERED_KEYS) : [stem]
    const place = `${path}:${lineAt(text, index)}`
    return keys.map(key => ({ key, use: "a record", place }))
  })
}

/** Takes the claims of each game. */
export function checkClaims(games: Claim[][]): void {
  const taken = new Map(ENGINE_KEYS.map(key => [key, "a record of the engine"]))
  for (const claims of games) {
    const clash = claims.find(({ key }) => taken.has(key))
    if (clash)
      throw new UserError(
        `${clash.place}: ${clash.use} would be stored under the key "${clash.key}", ` +
          `which is taken by ${taken.get(clash.key)}. Choose another id or key.`,
      )
    for (const { key, use, place } of claims) taken.set(key, `${use} (${place})`)
  }
}
