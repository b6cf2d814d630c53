// A tiny game that scrolls, and the comparison of what it builds up on a panel with a full redraw.
import assert from "node:assert/strict"
import { buildFirmware } from "../../tools/compile/build.ts"
import { Player } from "./player.ts"

/** Left edges and widths: a HUD at neither side, at the right, at the left and at both. */
const BANDS = [0, 160, 0, 136, 24, 136, 11, 101]

// Left and Right scroll, faster with A. Down leaps. Up draws all afresh, and B does so with the next band.
const GAME = `
  import { clear, fill, rect } from "../engine/canvas"
  import { mark } from "../engine/changes"
  import { shiftBand, startBand } from "../engine/core/band"
  import { Outcome } from "../engine/game"
  import { axis, held, Key, pressed } from "../engine/input"
  import { PALETTE } from "../games/template/game.art"
  const BANDS = [${BANDS.join()}]
  let band = 0
  let left = 0
  let width = 0
  let camera = 5000
  let shown = 0

  function ground(from: number, count: number) {
    for (let x = from; x < from + count; x++) {
      rect(x, 0, 1, 120, 5 + ((x + shown) % 3))
      rect(x, (x + shown) % 113, 1, 7, 1)
    }
  }
  /** One short and one tall, since they take different ways to the panel. */
  function sprites(isErased: boolean) {
    const x = left + 30 + (shown % 7)
    if (isErased) ground(x, 9)
    else {
      rect(x, 21, 9, 5, 2)
      rect(x + 1, 40, 7, 51, 0)
    }
    mark(x, 21, 9, 5)
    mark(x + 1, 40, 7, 51)
  }
  game0.step = () => {
    camera += axis(held, Key.Left) * (held & Key.A ? 13 : 2)
    if (pressed & Key.Down) camera += 170
    if (pressed & Key.B) band = (band + 2) % BANDS.length
    return pressed & (Key.Up | Key.B) ? Outcome.Redraw : Outcome.Playing
  }
  game0.draw = all => {
    if (all) {
      left = BANDS[band]
      width = BANDS[band + 1]
      shown = camera
      clear(PALETTE)
      for (let x = 0; x < 160; x += 4) rect(x, x >> 1, 3, 30, 4)
      startBand(left, width)
      ground(left, width)
    } else {
      if (camera === shown) return
      const dx = camera - shown
      sprites(true)
      shiftBand(dx)
      shown = camera
      const count = Math.min(Math.abs(dx), width)
      const from = dx > 0 ? left + width - count : left
      ground(from, count)
      mark(from, 0, count, 120)
    }
    sprites(false)
    // Across both of the band's edges and its seam.
    fill(0, 110, 160, 2, shown % 5)
  }`

/** Puts the game in place of the template's play. */
export function addScrollingGame(sources) {
  const [list, features] = ["games", "features"].map(name => `src/generated/${name}.ts`)
  sources.set(list, sources.get(list) + GAME)
  sources.set(features, sources.get(features).replace("HAS_SCROLLING = false", "HAS_SCROLLING = true"))
}

export const scrollingGame = board => buildFirmware({ board, games: ["template"], edit: addScrollingGame })

export const startScrolling = (firmware, options = {}) =>
  new Player(firmware, options).play("a wait:300 a wait:300 a wait:300 a")

/** Whether the whole glass stays as it is when the game draws and sends everything. */
export function equalsRedraw(player) {
  const before = player.wait(600).handheld.picture()
  const after = player.play("up wait:400").handheld.picture()
  assert.equal(player.handheld.panel.isScrolling, false)
  return Buffer.from(before.rgba).equals(Buffer.from(after.rgba))
}

const WALKS = [
  "+right wait:500 -right",
  "+left wait:300 +a wait:500 -a -left down wait:300 +right wait:100 -right",
]

export function assertScrollsRight(player, isByPanel) {
  for (let band = 0; band < BANDS.length / 2; band++) {
    for (const walk of WALKS) {
      const start = player.screen
      player.play(walk)
      assert.ok(player.screen.difference(start), "nothing has moved")
      assert.equal(player.handheld.panel.isScrolling, isByPanel)
      assert.ok(equalsRedraw(player), `band ${band}, after ${walk}`)
    }
    player.play("b wait:400")
  }
}

/** The store after the self-test has been given these two scripts, on its first step and on its second. */
export function corrected(firmware, first, second, options = {}) {
  const player = new Player(firmware, { hold: ["b"], clipsWindows: true, ...options })
  return player.play(`-b wait:3000 ${first} a wait:1000 ${second} a wait:1000`).handheld.flash()
}

/** Options for a player whose module is not what the board's file says. */
export function withModule({ board: { wiring } }, differences) {
  return { wiring: { ...wiring, panel: { ...wiring.panel, ...differences } } }
}

/** As the board's panel is mounted, and mounted half a turn round with the picture turned by its owner. */
export function assertBoardScrolls(firmware) {
  const isByPanel = firmware.board.id !== "m5stack_faces"
  assertScrollsRight(startScrolling(firmware), isByPanel)
  const turned = withModule(firmware, { turned: !firmware.board.wiring.panel.turned })
  const flash = corrected(firmware, "up*2 a wait:1000 down", isByPanel ? "up wait:300" : "", turned)
  new Player(firmware, { ...turned, flash }).sees("Press any button")
  assertScrollsRight(startScrolling(firmware, { ...turned, flash }), isByPanel)
}
