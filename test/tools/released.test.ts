// What was written against release 1.0.0 still builds and plays. Never edit its fixtures to make this pass.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { readText } from "../../tools/disk/files.ts"
import { shown } from "../../tools/harness/screen.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { Player } from "../support/player.ts"

const FIXTURES = join(ROOT, "test", "fixtures")
/** A user's folder: that release's template as the game "gems", and the two files of one of its boards. */
const FOLDER = join(FIXTURES, "folder-1.0.0")
const ENTRY = "src/boards/c3_st7735.ts"
const MINT = shown(0x50e8b0)
const PEACH = shown(0xffa070)

function addExports(sources) {
  assert.equal(sources.get(ENTRY), readText(join(FOLDER, ENTRY)))
  sources.set("src/exports.ts", readText(join(FIXTURES, "exports-1.0.0.ts")))
  sources.set(ENTRY, `import { values } from "../exports"\nconsole.log(values.length)\n${sources.get(ENTRY)}`)
}

test("a game, a board and every import of 1.0.0 build, and the game plays, continues and ranks", async () => {
  process.chdir(FOLDER)
  const options = { board: "c3_st7735", games: ["gems"], edit: addExports }
  const firmware = await buildFirmware(options).finally(() => process.chdir(ROOT))

  const player = new Player(firmware).play("a").sees("Gems").play("a a a").sees("Time")
  const cellOf = colour => {
    const at = player.screen.pixels.indexOf(colour)
    return [Math.floor((at % 160) / 10), Math.floor((at / 160 - 16) / 10)]
  }
  for (let gems = 0; gems < 2; gems++) {
    const [[x, y], [toX, toY]] = [cellOf(PEACH), cellOf(MINT)]
    player.play(`${toX < x ? "left" : "right"}*${Math.abs(toX - x)}`)
    player.play(`${toY < y ? "up" : "down"}*${Math.abs(toY - y)}`)
  }
  player.assertEqualsFullRedraw()
  const again = player.play("pause").powerCycle().play("a a").choose("Continue").choose("Resume")
  again.wait(30_000).sees("Game over", "Score 2").play("a wait:600 a").sees("Gems: 30 seconds", "AAA")
})
