// All that is said about replacing saves. Each entry is whole, so that it can be translated by itself.
import { mark, t } from "../terminal/words.ts"

const WORDING = mark({
  tornFile:
    "A power cut tore a write in {file}. It was read as far as it is whole, and every finished save is kept.",
  tornBoard:
    "A power cut tore a write in the board's store. It was read as far as it is whole, and every finished save is kept.",
  damagedFile: "{file} is damaged, and saves may be missing from it.",
  damagedBoard: "The board's store is damaged, and saves may be missing from it.",
  damagedSaves: "Some of the new saves are damaged.",
  emptyFile: "{file} holds no saves.",
  emptySaves: "There are no saves to take their place.",
  spare: "These were read from a second copy, which may be older:",
  unreadable: "These cannot be read:",
  problem: "{save}: {problem}",

  boardQuestion: "Replace the board's saves?",
  boardKeeps: "The board would keep its own:",
  boardLoses: "The board would lose:",
  boardLosesNothing: "The board would lose nothing.",
  browserQuestion: "Replace the saves in this browser?",
  browserKeeps: "This browser would keep its own:",
  browserLoses: "This browser would lose:",
  browserLosesNothing: "This browser would lose nothing.",

  game: "{game}, {score} (game in progress)",
  gameUnscored: "{game}, the game in progress",
  leaderboard: "{game}, {mode} leaderboard: {scores}",
  leaderboardUnscored: "{game}, {mode} leaderboard",
  mode: "mode {number}",
  options: "{game}, settings",
  solved: "{game}, solved levels",
  reached: "{game}, levels reached",
  progress: "{game}, progress",
  settings: "Settings and the player's name",
  record: 'The record "{key}"',
  point: "1 point",
  points: "{count} points",
  move: "1 move",
  moves: "{count} moves",
})

export type Wording = keyof typeof WORDING

export function word(id: Wording, values: Record<string, string | number> = {}): string {
  return t(WORDING[id], values)
}

/** A heading and its items, each once. With no items there are no lines. */
export function listed(heading: Wording, items: string[]): string[] {
  return items.length ? [word(heading), ...[...new Set(items)].map(item => `  • ${item}`)] : []
}
