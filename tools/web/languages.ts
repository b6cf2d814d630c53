// The languages of the page, and its own text in each.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { partsOfKey, readCatalogue } from "../compile/catalogue.ts"
import { ROOT } from "../disk/paths.ts"
import { DEFAULT_LANGUAGE } from "../project/defaults.ts"
import { languages } from "../project/languages.ts"
import { findProject } from "../project/project.ts"

/** The art entries by which a question about saves names a game. */
const GAME_NAMES = ["TITLE", "MODES"]

export const pageCatalogue = (language: string): string => join(ROOT, "tools", "web", `${language}.po`)

/** The firmware's languages, with that of the main build first. */
export const pageLanguages = (main: string = DEFAULT_LANGUAGE): string[] => [
  ...new Set([main, ...languages()]),
]

function wordsIn(path: string, entries: string[]): [string, string][] {
  return [...readCatalogue(path)].flatMap(([key, { words }]) => {
    const [entry, original] = partsOfKey(key)
    return entries.includes(entry) ? [[original, words]] : []
  })
}

/** Translations by their English. Games are called as on the handheld. */
export function pageWords(language: string): Map<string, string> {
  const ofGames = [...findProject()].filter(
    ([path]) => path.startsWith("src/games/") && path.endsWith(`/${language}.po`),
  )
  const own = existsSync(pageCatalogue(language)) ? wordsIn(pageCatalogue(language), [""]) : []
  return new Map([...ofGames.flatMap(([, real]) => wordsIn(real, GAME_NAMES)), ...own])
}
