import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { GOLD } from "../../tools/harness/screen.ts"
import { PANEL, SETTINGS } from "../../tools/saves/layouts.ts"
import { encode } from "../../tools/saves/record.ts"
import { hasKey, KEYS } from "../../tools/virtual/board.ts"
import { firmwareFor, switchOn } from "../support/player.ts"

/** A corner of each key's box, in the order of KEYS. */
const BOXES = [
  [122, 42],
  [122, 70],
  [108, 56],
  [136, 56],
  [136, 84],
  [108, 84],
  [122, 98],
]
const litKeys = ({ screen }) => KEYS.filter((_, i) => screen.at(...BOXES[i]) === GOLD)

const selfTest = async options => (await switchOn({ hold: ["b"], ...options })).play("-b wait:1500")

/** Whether the outermost pixels of the glass are white, and those just inside them are not. */
function hasBorder({ handheld }) {
  const { width, height, rgba } = handheld.picture()
  return new Uint32Array(rgba.buffer).every((pixel, i) => {
    const [x, y] = [i % width, Math.floor(i / width)]
    const depth = Math.min(x, y, width - 1 - x, height - 1 - y)
    return depth > 1 || (pixel === 0xffffffff) === (depth === 0)
  })
}

// One board for each controller.
for (const board of ["devkit_st7735", "s3_st7789", "odroid_go", "m5stack_faces"])
  describe(`the self-test on ${board}`, () => {
    test("B at power-on shows a border, true colours and the frame time", async () => {
      const player = await selfTest({ board })
      assert.ok(hasBorder(player))
      const { screen } = player
      for (const [label, rgb] of Object.entries({
        Red: 0xff0000,
        Green: 0xff00,
        Blue: 0xff,
        White: 0xffffff,
        Black: 0,
      }))
        assert.equal(screen.at(screen.find(label).x + 4, 18), rgb, label)

      const frames = player
        .choose("Keep and leave")
        .wait(400)
        .play("left a")
        .frames(() => player.choose("Self-test").wait(1500))
      const modelledMs = frames.map(frame => frame.busyMs).sort((a, b) => b - a)[5]
      const shown = [-2, -1, 0, 1, 2].some(off =>
        player.screen.has(`Full frame ${Math.round(modelledMs) + off} ms`),
      )
      assert.ok(shown, `the screen does not give about ${modelledMs} ms`)
    })

    test("each button lights, sounds and is logged, with sound off too", async () => {
      const muted = encode(SETTINGS, { brightness: 4, name: 0x421 })
      const player = await selfTest({ board, records: [muted] })
      const keys = KEYS.filter(key => hasKey(player.handheld.wiring, key))
      const pitches = keys.map(key => {
        player.tones.length = 0
        assert.deepEqual(litKeys(player.play(`+${key} wait:150`)), [key])
        assert.deepEqual(litKeys(player.play(`-${key} wait:150`)), [])
        assert.match(player.handheld.log.at(-1), new RegExp(`pressed: ${key}$`, "i"))
        return player.tones[0].hertz
      })
      assert.equal(new Set(pitches).size, keys.length)
      assert.ok(hasBorder(player))
      assert.equal(player.play("a").tones.at(-1).durationMs, 1000)
    })
  })

const ODD_PANEL = { controller: "st7735", bgr: true, inverted: true, turned: true, offsetX: 1, offsetY: 2 }

test("a module that is wrong in every way is righted blind, for good, and erase all keeps that", async () => {
  const wiring = { ...(await firmwareFor()).board.wiring, panel: ODD_PANEL }
  const player = await selfTest({ wiring })
  assert.ok(!hasBorder(player))
  player.play("down a down a down a down a a down a wait:300")
  assert.ok(hasBorder(player))
  player.choose("Keep and leave").wait(500)
  assert.deepEqual(player.handheld.picture(), (await switchOn()).play("a wait:500").handheld.picture())

  const again = player.powerCycle({ wiring }).open("settings")
  again.choose("Erase all").choose("Yes, erase all").wait(3000)
  const erased = again.powerCycle({ wiring })
  assert.deepEqual(erased.handheld.picture(), (await switchOn()).handheld.picture())
  assert.equal(erased.handheld.showedNoise, false)
})

test("another board's tuning, brought by a backup, is not applied", async () => {
  const foreign = encode(PANEL, { chipId: [1, 2, 3, 4, 5, 6, 7, 8], bgr: true, inverted: true, turned: true })
  const player = await switchOn({ records: [foreign] })
  assert.deepEqual(player.handheld.picture(), (await switchOn()).handheld.picture())
})

test("a board chirps at boot, and its log names it and a stuck button, which then presses nothing", async () => {
  const player = (await switchOn({ hold: ["down", "menu"] })).wait(1000).sees("Press any button")
  assert.ok(player.tones.length > 0)
  const log = player.handheld.log.join("\n")
  assert.match(log, /Pocket Arcade .* on ESP32 DevKitC, 1.8 inch ST7735/)
  assert.match(log, /stuck: Down Menu$/m)
  assert.ok(player.open("2048").wait(1000).screen.selects("New game"))
})
