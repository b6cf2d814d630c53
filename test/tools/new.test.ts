import assert from "node:assert/strict"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { listFiles, writeWhole } from "../../tools/disk/files.ts"
import { newGame } from "../../tools/maker/new-game.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { readProjectFile } from "../../tools/project/project-file.ts"
import { scratch } from "../support/cli.ts"
import { openEditor } from "../support/typescript.ts"

function newIn(cwd, name) {
  process.chdir(cwd)
  return newGame(name).finally(() => process.chdir(ROOT))
}

const contents = cwd => listFiles(cwd).map(name => [name, readFileSync(join(cwd, name), "utf8")])

test("new adds to what a folder holds, finds a free id, and never overwrites", async () => {
  const cwd = scratch()
  const read = name => readFileSync(join(cwd, name), "utf8")
  writeWhole(
    join(cwd, "pocket-arcade.json"),
    `{\n  // Mine.\n  "board": "odroid_go",\n  "games": ["2048"]\n}\n`,
  )
  writeWhole(join(cwd, "tsconfig.json"), "{}")
  writeWhole(join(cwd, ".gitignore"), "notes")
  await newIn(cwd, "snake")
  assert.equal((await newIn(cwd, "snake2")).id, "snake2a")
  const { id, title } = await newIn(cwd, "space-rocks-deluxe")
  assert.deepEqual([id, title], ["space-rock", "Space roc"])

  const games = ["space-rocks-deluxe", "snake2", "snake", "2048"]
  assert.deepEqual({ ...readProjectFile(cwd).value }, { board: "odroid_go", games })
  assert.match(read("pocket-arcade.json"), /\/\/ Mine\./)
  assert.equal(read("tsconfig.json"), "{}")
  assert.equal(read(".gitignore"), "notes\n.pocket-arcade/\n")
  assert.deepEqual(openEditor(join(cwd, "src", "games", "snake")).problems(), [])

  const before = contents(cwd)
  for (const name of ["snake", "Snake", "sokoban"]) await assert.rejects(newIn(cwd, name), /already/)
  for (const name of ["../up", "two words", `a"b`, ""]) await assert.rejects(newIn(cwd, name), /cannot name/)
  assert.deepEqual(contents(cwd), before)
})

test("the editor refuses what the build's own settings refuse", async () => {
  const cwd = scratch()
  await newIn(cwd, "snake")
  const mistakes = `
    export function f(n: number) { if (n > 0) return 1 }
    export function g(n: number) { switch (n) { case 0: n++; case 1: n++ } }
    export const h = (table: Record<string, number>) => table.key
    class A { m() {} }
    export class B extends A { m() {} }`
  writeWhole(join(cwd, "src", "games", "snake", "mistakes.ts"), mistakes)
  const problems = openEditor(cwd).problems().join("\n")
  for (const refusal of [/Not all code paths/, /Fallthrough/, /index signature/, /'override'/])
    assert.match(problems, refusal)
})

test("a broken project file stops new before it writes anything", async () => {
  const cwd = scratch()
  writeWhole(join(cwd, "pocket-arcade.json"), `{ "game": [] }`)
  await assert.rejects(newIn(cwd, "snake"), /pocket-arcade.json/)
  assert.deepEqual(listFiles(cwd), ["pocket-arcade.json"])
})

test("in a checkout, a new game is checked against the engine's own sources", async () => {
  const cwd = scratch()
  for (const name of ["src", "devsconfig.json", "tsconfig.json", ".gitignore"])
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true })
  writeWhole(join(cwd, "src", "engine", "engine.art.ts"), "export const OUTDATED = 1")
  await newIn(cwd, "snake")
  assert.deepEqual(openEditor(join(cwd, "src", "games", "snake")).problems(), [])
})
