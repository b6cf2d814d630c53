import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { ROOT } from "../../tools/disk/paths.ts"
import { SAVE_2048 } from "../../tools/games/2048/save.ts"
import { writeRecords } from "../../tools/virtual/store-edit.ts"
import { runtime, switchOn } from "../support/player.ts"
import { scrollingGame, startScrolling } from "../support/scrolling.ts"

/** Made by playing a release. Every later one must open it whole, so it is never made again. */
const storeOf = release =>
  new Uint8Array(gunzipSync(readFileSync(join(ROOT, "test", "fixtures", `store-${release}.bin.gz`))))

// For each record whose format is new in a release, a way from the welcome screen to what it holds.
const NEW_IN_1_1 = {
  settings: player => player.open("settings").sees("Effects: 3/3", "Music: 3/3", "Brightness: 1/4"),
  blocks: player => player.resume("blocks").play("resume").sees("To dig", "30"),
  "blocks.set": player => player.resume("blocks").choose("Options").sees("Ghost: off"),
  breakout: player => player.open("breakout").sees("Saved: Level 3", "Arcade best: 7"),
  "breakout.far": player =>
    player.open("breakout").choose("New game").choose("Arcade").play("left").sees("Start at"),
  sliding: player => assert.equal(player.resume("sliding").play("b pause").saved("sliding").score, 4),
  "soko.solved": player => player.open("soko").choose("Levels").sees("1/60"),
}

const NEW_IN_1_2 = {
  2048: player => {
    const { score, undosLeft } = player.resume("2048").sees("28").play("b b pause").saved("2048", SAVE_2048)
    assert.deepEqual([score < 28, undosLeft], [true, 4])
  },
  20481: player => player.open("2048").choose("Scores").play("right").sees("Classic", "A9A7", "90"),
  "2048#": player => {
    // It counts only when there is no save, and one zero byte deletes that.
    const flash = writeRecords(runtime, storeOf("1.2.0"), [["2048", Uint8Array.of(0)]])
    player.powerCycle({ flash }).open("2048").sees("Classic best: 90")
  },
  settings: player => player.play("a a wait:300").sees("Sliding", "Continue"),
}

for (const [release, records] of Object.entries({ "1.1.0": NEW_IN_1_1, "1.2.0": NEW_IN_1_2 }))
  for (const [key, show] of Object.entries(records))
    test(`release ${release}'s "${key}" opens whole`, async () => {
      const player = await switchOn({ flash: storeOf(release) })
      assert.ok(player.records.has(key))
      show(player)
      assert.doesNotMatch(player.handheld.log.join("\n"), /ignored the record/)
    })

test(`release 1.2.0's "panel.scroll" keeps the panel from scrolling`, async () => {
  const player = startScrolling(await scrollingGame("devkit_st7735"), { flash: storeOf("1.2.0") })
  assert.equal(player.play("+right wait:2000").handheld.panel.isScrolling, false)
  assert.ok(startScrolling(player.firmware).play("+right wait:2000").handheld.panel.isScrolling)
})
