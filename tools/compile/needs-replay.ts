// Whether a game needs `shell/replay.ts`. The compiler leaves that out of a build in which none does.
// A needless replay costs only room, so the answer is yes in any doubt.
import { readText } from "../disk/files.ts"
import type { Project } from "../project/project.ts"
import { gameSource } from "./game-source.ts"

const BLOCK_COMMENT = /\/\*.*?\*\//gs
const GAME_OBJECT = /^export const game\b[^=\n]*= \{$.*?^\}/ms
/** A member of that object itself, which names a function in every build that has the chord. */
const TAKE_BACK = /^ {2}takeBack(: (?!undefined\b)\w+|: HAS_CHORD \? \w+ : undefined)?,?$/m

function surelyTakesBack(index: string): boolean {
  const [object = ""] = GAME_OBJECT.exec(index.replace(BLOCK_COMMENT, "")) ?? []
  return TAKE_BACK.test(object)
}

export function needsReplay(game: string, project: Project): boolean {
  if (!/\brealTime\b/.test(gameSource(game, project))) return false
  return !surelyTakesBack(readText(project.get(`src/games/${game}/index.ts`)!))
}
