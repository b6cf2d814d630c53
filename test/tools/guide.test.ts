// Follows docs/writing-a-game.md, with the edits that its own code blocks give.
import assert from "node:assert/strict"
import { appendFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { readText, writeWhole } from "../../tools/disk/files.ts"
import { shown } from "../../tools/harness/screen.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { Player } from "../support/player.ts"
import { openEditor } from "../support/typescript.ts"

const guide = readText(join(ROOT, "docs", "writing-a-game.md"))
const cwd = scratch()
const GAME = "src/games/mine"
const PEACH = shown(0xffa070)

/** Each diff belongs to the file that the text named last. */
function applyEdits() {
  let path
  for (const [, name, diff] of guide.matchAll(/[Ii]n `([\w.]+)`:\n|```diff\n([^]*?)```/g)) {
    if (name) path = join(cwd, GAME, name)
    if (!diff) continue
    const without = mark => diff.replace(new RegExp(`^\\${mark}.*\n`, "gm"), "").replace(/^./gm, "")
    const parts = readText(path).split(without("+"))
    assert.equal(parts.length, 2, `${path} must hold this once:\n${without("+")}`)
    writeWhole(path, parts.join(without("-")))
  }
}

function build() {
  process.chdir(cwd)
  return buildFirmware({ games: ["mine"] }).finally(() => process.chdir(ROOT))
}

const columnOf = player => Math.floor((player.screen.pixels.indexOf(PEACH) % 160) / 10)

await succeeds(/^pocket-arcade (new .*)/m.exec(guide)[1].split(" "), { cwd })

test("an editor finds no fault in a new game, and completes the engine's names and the art's", () => {
  const editor = openEditor(cwd)
  const view = `${GAME}/view.ts`
  assert.deepEqual(editor.problems(), [])
  assert.ok(editor.type(view, "art.").completions(view).includes("GEM_SOUND"))
  assert.ok(editor.type(view, "Colour.").completions(view).includes("Gold"))
  assert.ok(editor.type(view, "chooseOv").completions(view).includes("chooseOver from ../../engine/menu"))
  assert.deepEqual(editor.type(view, "for (const x of [1]) fill(x, 0, 1, 1, 1)").problems(), [])
  assert.match(editor.type(view, `fill("x", 0, 1, 1, 1)`).problems().join(), /'string' is not assignable/)
  assert.match(editor.type(view, "Math.sin(1)").problems().join(), /'sin' does not exist/)
})

test("the guide's edits add an option, and a save from before them goes on", async () => {
  const before = new Player(await build()).play("a").sees("Mine").play("a a a left*6 pause")

  applyEdits()
  appendFileSync(join(cwd, GAME, "game.art"), "sound ADDED C5:40\n")
  rmSync(join(cwd, ".pocket-arcade", "src", "engine"), { recursive: true })
  assert.match(
    await succeeds(["test"], { cwd }),
    /^ok +src\/games\/mine\/rules.test.ts \(4\)\n4 passed, 0 failed/,
  )
  assert.deepEqual(openEditor(cwd).type(`${GAME}/view.ts`, "art.ADDED").problems(), [])

  const after = new Player(await build(), { flash: before.handheld.flash() })
  after.play("a a").choose("Continue").choose("Edges: stop").sees("Edges: wrap").choose("Resume").wait(3000)
  assert.equal(columnOf(after), 2)
  assert.equal(columnOf(after.play("left*3")), 15)
  after.play("pause").powerCycle().play("a a").choose("Continue").sees("Edges: wrap")
})
