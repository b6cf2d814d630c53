// Notices of games and content in the user's folder that a build does not take.
import { readdirSync } from "node:fs"
import { dirname, join, resolve } from "node:path"
import { ROOT } from "../disk/paths.ts"
import { CONTENT_KINDS, type ContentFiles, type GameContentKind } from "./content-kinds.ts"
import { gameFolders, shippedGames } from "./games.ts"
import { pathWithin, PROJECT_FILE } from "./project-file.ts"
import type { Project } from "./project.ts"

const MOST_NAMED = 3

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(entry => !entry.isDirectory() && !entry.name.startsWith("."))
      .map(entry => resolve(folder, entry.name))
  } catch {
    // A folder that is absent or closed holds nothing that was meant for the build.
    return []
  }
}

function gameNotices(project: Project, games: string[]): string[] {
  const own = [...project].filter(([path, real]) => real === resolve(path))
  const folders = new Set(own.flatMap(([path]) => /^src\/games\/([^/]+)\/.*\.ts$/.exec(path)?.[1] ?? []))
  const known = [...games, ...shippedGames()]
  const whole = gameFolders(project)
  return [...folders]
    .filter(name => !known.includes(name))
    .map(name => {
      const advice = whole.includes(name)
        ? `Add "${name}" to "games" in ${PROJECT_FILE}.`
        : "It has no index.ts."
      return `Not in this build: src/games/${name}. ${advice}`
    })
}

function contentNotices(project: Project, kind: GameContentKind, content: ContentFiles): string[] {
  const taken = Object.values(content)
    .flatMap(paths => paths ?? [])
    .map(path => resolve(path))
  const gameFolder = `src/games/${kind.game}/`
  const inGameFolder = [...project].filter(([path]) => path.startsWith(gameFolder))
  for (const [path, real] of inGameFolder)
    if (kind.shipped.test(path.slice(gameFolder.length))) taken.push(real)
  const folders = new Set([".", kind.key, "photos", ...(content[kind.name] ?? []).map(path => dirname(path))])
  const found = [...[...folders].flatMap(filesIn), ...inGameFolder.map(([, real]) => real)]
  const missed = [...new Set(found)]
    .filter(path => !taken.includes(path) && (process.cwd() === ROOT || !pathWithin(join(ROOT, "src"), path)))
    .flatMap(path => pathWithin(".", path) ?? [])
    .filter(path => kind.resembles.test(path))
  if (!missed.length) return []
  const more = missed.length > MOST_NAMED ? ` and ${missed.length - MOST_NAMED} more` : ""
  const names = missed.slice(0, MOST_NAMED).join(", ") + more
  return [
    `Not in this build: ${names}. Add ${missed.length > 1 ? "them" : "it"} to "${kind.key}" in ${PROJECT_FILE}.`,
  ]
}

/** A line for each of the user's games that is left out, and one for each kind of content. */
export function passedOver(project: Project, games: string[], content: ContentFiles): string[] {
  const kinds = CONTENT_KINDS.filter(kind => games.includes(kind.game))
  return [...gameNotices(project, games), ...kinds.flatMap(kind => contentNotices(project, kind, content))]
}
