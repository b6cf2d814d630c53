// A chip twice as slow as the cost model: games keep their speed, and no press is lost.
import assert from "node:assert/strict"
import { test } from "node:test"
import { benchLevels, writeBenchLevels } from "../../tools/games/sokoban/bench-levels.ts"
import { chaseBall } from "../../tools/games/breakout/chase.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveBlocks } from "../../tools/games/blocks/save.ts"
import { saveBreakout } from "../../tools/games/breakout/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { saveSokoban } from "../../tools/games/sokoban/save.ts"
import { Player, switchOn } from "../support/player.ts"

const SAVES = [
  save2048([2, 4, 8, 16, ...Array(12).fill(0)]),
  saveBlocks({ rows: Array(8).fill("IOTSZ.JLIO"), pieces: "IOTS", firstLevel: 3 }),
  saveBreakout({
    rows: Array(10).fill("cg2orv#3yc"),
    balls: [13, 15, 90].map((y, i) => ({ x: 20 + 50 * i, y, vx: 300, vy: -400 })),
    level: 3,
    lives: 7,
  }),
  saveSliding([1, 2, 0, 3, 4, 5, 6, 7, 8]),
]

for (const board of ["devkit_st7735", "odroid_go"]) {
  for (const save of SAVES)
    test(`on ${board}, ${save[0]} runs at 50 steps a second under busy hands`, async () => {
      const [id] = save
      const player = (await switchOn({ board, slowdown: 2, records: [save] })).resume(id).wait(500)
      if (player.screen.has("Paused")) player.play("a")
      /** The game's clock and the time when a pause was pressed, each after the same idle start. */
      const measure = play => {
        const before = player.play("menu wait:1000").saved(id).clock
        const startMs = player.handheld.nowMs
        player.tap("a", 40, 3000)
        play()
        const tookMs = player.wait(300).handheld.nowMs - startMs
        const steps = player.play("menu wait:1000").saved(id).clock - before
        player.tap("a", 40, 1700)
        return tookMs / 20 - steps
      }
      const resumeSteps = measure(() => {})
      const busySteps = measure(() => {
        for (let i = 0; i < 40; i++) {
          const key = ["left", "down", "right", id === "blocks" ? "a" : "up"][i % 4]
          player.tap(id === "breakout" ? (chaseBall(player.screen) ?? "a") : key, 50, 70)
        }
      })
      assert.ok(Math.abs(busySteps - resumeSteps) <= 4, `${busySteps - resumeSteps} steps were lost`)
    })

  test(`on ${board}, 30 ms taps all count while pages of a 50x50 Sokoban level are drawn`, async () => {
    const firmware = await buildFirmware({ board, content: { levels: [writeBenchLevels()] } })
    const player = new Player(firmware, { slowdown: 2, records: [saveSokoban(benchLevels()[1].rows)] })
    player.resume("soko").wait(1000)
    const frames = player.frames(() => {
      for (const key of ["right", "left", "down", "up"]) {
        for (let i = 0; i < 45; i++) player.handheld.setKey(key, true, i * 67)
        for (let i = 0; i < 45; i++) player.handheld.setKey(key, false, i * 67 + 30)
        player.wait(45 * 67 + 1000)
      }
    })
    assert.ok(frames.filter(({ busyMs }) => busyMs > 100).length >= 8)
    assert.equal(player.play("menu wait:1000").saved("soko").score, 180)
  })
}
