// What a board must do, on one of each kind: buttons, no Menu, ladders, a thumbstick and an I2C expander.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { NIGHT } from "../../tools/harness/screen.ts"
import { save2048 } from "../../tools/games/2048/save.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { PLAY_BOARDS, switchOn } from "../support/player.ts"

const LONE_TILE = [save2048([1024, ...Array(15).fill(0)])]
const CURSOR_HERTZ = 1319

/** Each move of a menu cursor makes one tone. */
const cursorMoves = player => player.tones.filter(({ hertz }) => Math.abs(hertz - CURSOR_HERTZ) < 5).length

for (const board of [...PLAY_BOARDS, "fri3d_2024", "cyd"])
  describe(board, () => {
    test("boots with no noise, into cleared margins and an upright welcome", async () => {
      const player = await switchOn({ board })
      player.sees("Press any button")
      assert.equal(player.handheld.showedNoise, false)
      const { rgba } = player.handheld.picture()
      for (const at of [0, rgba.length - 4])
        assert.equal((rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2], NIGHT)
    })

    test("shows the very picture that the default board shows", async () => {
      const players = await Promise.all([board, undefined].map(id => switchOn({ board: id })))
      for (const script of ["a", "a", "a down a", "left down right", "pause wait:500"]) {
        const [ours, theirs] = players.map(player =>
          player.play(`${script} wait:200`).screen.withoutSaveMark(),
        )
        // The charge stands in the middle of the hint bar.
        if (players[0].handheld.wiring.battery)
          for (const { pixels } of [ours, theirs])
            for (let y = 111; y < 120; y++) pixels.fill(0, y * 160 + 60, y * 160 + 100)
        assert.equal(ours.difference(theirs), undefined, script)
      }
      // At 2x, every pixel of the panel belongs to a square of four alike.
      const { width, rgba } = players[0].handheld.picture()
      const pixels = new Uint32Array(rgba.buffer)
      if (width === 320)
        assert.ok(pixels.every((pixel, i) => pixel === pixels[(i - (i % 640) + (i % 320)) & ~1]))
    })

    test("a still screen sends nothing", async () => {
      const player = await switchOn({ board, records: LONE_TILE })
      for (const script of ["a", "a", "a", "pause"]) {
        const { spiBytes } = player.play(`${script} wait:600`).handheld
        assert.equal(player.wait(2000).handheld.spiBytes, spiBytes)
      }
    })

    test("only what changed is sent", async () => {
      const player = (await switchOn({ board })).open("2048")
      const { spiBytes, panel } = player.handheld
      player.play("down")
      assert.ok(player.handheld.spiBytes - spiBytes < (panel.width * panel.height * 2) / 4)
    })

    test("10 ms of bounce gives one press, and a 30 ms tap is seen, at every phase", async () => {
      const random = seededRandom(5)
      const player = (await switchOn({ board })).open("2048")
      player.tones.length = 0
      for (let phase = 0; phase < 40; phase++) {
        const { handheld } = player
        for (const [fromMs, closed] of [
          [0, true],
          [60, false],
        ]) {
          for (let ms = 0; ms < 10; ms += 0.5) handheld.setKey("down", random() < 0.5, fromMs + ms)
          handheld.setKey("down", closed, fromMs + 10)
        }
        player.wait(140).tap("up", 30, 110.5)
      }
      assert.equal(cursorMoves(player), 80)
    })

    test("a 30 ms tap is not lost during a whole new screen", async () => {
      const player = (await switchOn({ board })).open("2048").choose("Help")
      for (let afterMs = 20; afterMs < 140; afterMs += 5) {
        player.tap("b", 30, afterMs - 30 < 0 ? 0 : afterMs - 30).tap("up", 30, 300)
        assert.ok(player.screen.selects("Scores"), `${afterMs} ms into the redraw`)
        player.choose("Help")
      }
    })

    test("a held key repeats", async () => {
      const player = (await switchOn({ board })).open("2048")
      player.tones.length = 0
      assert.equal(cursorMoves(player.play("down:250")), 1)
      assert.equal(cursorMoves(player.play("down:1000")), 1 + 10)
    })

    test("after 2 idle minutes it pauses and goes dark, and the waking press does nothing else", async () => {
      const player = (await switchOn({ board, records: LONE_TILE })).resume("2048").wait(119_000)
      const { handheld } = player
      assert.ok(handheld.panel.showing)
      player.wait(2000)
      assert.equal(handheld.panel.showing, false)
      assert.equal(handheld.backlight, "LCD_BL" in handheld.wiring.pins ? 0 : 1)
      player.play("down:1000")
      assert.ok(handheld.panel.showing && handheld.backlight === 1)
      assert.ok(player.screen.selects("Resume"))
      player.play("a").lacks("Paused")
    })
  })

test("a buzzer that never answers stalls no frame and leaks no heap", async () => {
  const player = (await switchOn({ silent: ["buzzer"] })).open("2048").play("down*5")
  const free = player.handheld.freeHeap()
  const frames = player.frames(() => player.play("down*100"))
  assert.ok(Math.abs(frames.length - (100 * 260) / 20) < 5)
  assert.ok(Math.abs(player.handheld.freeHeap() - free) < 300)
  assert.deepEqual(player.tones, [])
})
