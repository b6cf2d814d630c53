// What a build leaves out by reading the games' source.
import assert from "node:assert/strict"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { after, test } from "node:test"
import { needsReplay } from "../../tools/compile/needs-replay.ts"
import { needsScrolling } from "../../tools/compile/needs-scrolling.ts"
import { findProject } from "../../tools/project/project.ts"

const folder = mkdtempSync(join(tmpdir(), "needs-"))
after(() => rmSync(folder, { recursive: true }))

/** The installation, with these files in src/games. */
function projectWith(files) {
  const project = findProject()
  for (const [path, text] of Object.entries<string>(files)) {
    const real = join(folder, path.replaceAll("/", "-"))
    writeFileSync(real, text)
    project.set(`src/games/${path}`, real)
  }
  return project
}

const replays = index => needsReplay("own", projectWith({ "own/index.ts": index }))
const realTime = members => `export const game: Game = {\n  realTime: true,\n${members}\n}\n`

test("none of the five games needs the replay", () => {
  const project = findProject()
  for (const game of ["2048", "blocks", "breakout", "sokoban", "sliding"])
    assert.equal(needsReplay(game, project), false, game)
})

test("a real-time game goes without the replay only if it surely has takeBack", () => {
  assert.equal(replays(realTime("  takeBack,")), false)
  assert.equal(replays(realTime("  takeBack: undoJump,")), false)
  for (const index of [
    realTime(""),
    realTime("  takeBack: undefined,"),
    realTime("  takeBack: IS_EASY ? undoJump : undefined,"),
    realTime("  // takeBack: undoJump,"),
    realTime("  /*\n  takeBack: undoJump,\n  */"),
    `import {\n  takeBack,\n} from "./rules"\n${realTime("")}`,
    `${realTime("")}const keys = {\n  takeBack: KEY_B,\n}\n`,
  ])
    assert.equal(replays(index), true, index)
})

test("code that a game imports from another folder counts as its own", () => {
  const project = projectWith({
    "own/index.ts": `import { base } from "../common"\nexport const game = { ...base, id: "own" }`,
    "common/index.ts": `import "../own"\nexport * from '../view'\nexport const base = { realTime: true }`,
    "view.ts": `import { showMap } from "../engine/sprites"`,
  })
  assert.equal(needsReplay("own", project), true)
  assert.equal(needsScrolling("own", project), true)
})
