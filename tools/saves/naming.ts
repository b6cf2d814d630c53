// What a record is to a player: "2048, 3,016 points".
import { STEP_MS } from "../formats.ts"
import { printableLine } from "../terminal/printable.ts"
import type { Values } from "./fields.ts"
import { LEADERBOARD, LEADERBOARD_1, SESSION_FIELDS, SETTINGS } from "./layouts.ts"
import { decodeStart, describes, encode, isIntact, type Save } from "./record.ts"
import { word } from "./wording.ts"
import { t, wordList } from "../terminal/words.ts"

/** Plain data, since the page gets it as JSON. A game that has none goes by its id. */
export interface GameNames {
  id: string
  title: string
  modes: string[]
  /** Its score counts moves, not points. */
  countsMoves?: boolean
  /** The modes whose leaderboards rank by time. */
  timedModes?: string[]
  /** What its records ID.SOMETHING hold, other than the options in ID.set. */
  progress?: "solved" | "reached"
}

type Leaderboard = Values<typeof LEADERBOARD.fields>
type Row = Leaderboard["rows"][number]

function amountOf(count: number, { countsMoves }: GameNames): string {
  if (countsMoves) return word(count === 1 ? "move" : "moves", { count })
  return word(count === 1 ? "point" : "points", { count })
}

function timeOf(clock: number): string {
  const seconds = Math.floor((clock * STEP_MS) / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}

/** The length tells a leaderboard from the save of a game whose id ends in a digit. */
function readLeaderboard([key, record]: Save): Leaderboard | undefined {
  const layout = [LEADERBOARD, LEADERBOARD_1].find(layout => describes(layout, [key, record]))
  const fits = layout && encode(layout, {}, { key })[1].length === record.length
  return fits && isIntact(key, record) ? decodeStart(layout.fields, record) : undefined
}

function readScore([key, record]: Save): number | undefined {
  try {
    return isIntact(key, record) ? decodeStart(SESSION_FIELDS, record).score : undefined
  } catch {
    return undefined
  }
}

/** The game that a record belongs to, and what its key has after the game's id. */
function ownerOf(save: Save, games: GameNames[]): { game: GameNames; suffix: string; isKnown: boolean } {
  const [key] = save
  const stem = key.replace(/[#.].*/, "")
  const known = games.find(({ id }) => id === stem) ?? games.find(({ id }) => id === stem.replace(/\d$/, ""))
  const id = known?.id ?? (readLeaderboard(save) ? key.slice(0, -1) : stem)
  const game = known ? { ...known, title: t(known.title) } : { id, title: printableLine(id), modes: [] }
  return { game, suffix: key.slice(id.length), isKnown: !!known }
}

function nameLeaderboard(save: Save, game: GameNames, index: number, next?: Uint8Array): string | undefined {
  const english = game.modes[index]
  const mode = english ? t(english) : word("mode", { number: index + 1 })
  const own = readLeaderboard(save)
  if (!own) return word("leaderboardUnscored", { game: game.title, mode })
  const after = next && readLeaderboard([save[0], next])
  const stays = (row: Row): boolean =>
    !!after?.rows.some(({ score, clock }) => score === row.score && clock === row.clock)
  const isTimed = game.timedModes?.includes(english)
  const lost = own.rows.filter(row => row.clock > 0 && !stays(row))
  const scores = lost.map(({ score, clock }) => (isTimed ? timeOf(clock) : amountOf(score, game)))
  // A game that was given up can set the best score, and has no row.
  const losesBest = !isTimed && !game.countsMoves && own.best > (after?.best ?? 0)
  if (losesBest && lost.every(({ score }) => score !== own.best)) scores.unshift(amountOf(own.best, game))
  return scores.length ? word("leaderboard", { game: game.title, mode, scores: wordList(scores) }) : undefined
}

/** What a player loses with `save`, if `next` takes its place. Undefined for scores that are all in `next`. */
export function nameSave(save: Save, games: GameNames[], next?: Uint8Array): string | undefined {
  const [key] = save
  if (key === SETTINGS.key) return word("settings")
  const { game, suffix, isKnown } = ownerOf(save, games)
  if (/^\d$/.test(suffix)) return nameLeaderboard(save, game, Number(suffix), next)
  if (suffix === "#" || suffix === ".set") return word("options", { game: game.title })
  if (suffix) return word(game.progress ?? "progress", { game: game.title })
  const score = readScore(save)
  if (score !== undefined) return word("game", { game: game.title, score: amountOf(score, game) })
  return isKnown ? word("gameUnscored", { game: game.title }) : word("record", { key: printableLine(key) })
}

export const nameSaves = (saves: Iterable<Save>, games: GameNames[]): string[] =>
  [...saves].flatMap(save => nameSave(save, games) ?? [])
