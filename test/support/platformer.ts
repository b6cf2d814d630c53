// Plays the platformer template, and is its benchmark.
import assert from "node:assert/strict"
import { buildFirmware } from "../../tools/compile/build.ts"
import { CANVAS_HEIGHT, STEP_MS } from "../../tools/formats.ts"
import { Player } from "./player.ts"

export const platformerFor = board => buildFirmware({ board, games: ["template-platformer"] })

export const startPlatformer = firmware => new Player(firmware).play("a a a a wait:600")

/** The steps at which a hero who never stops running jumps: up to the bridge, and twice on it. */
export const OVER_THE_BRIDGE = [32, 61, 118, 168]
export const TO_THE_FLAG = [...OVER_THE_BRIDGE, 213, 254, 284, 310, 346]
const BRIDGE_END_STEP = 205
/** Each run starts this much later than the last, so that the slimes and the collector fall on other frames. */
const RUN_DELAY_MS = 340
const RUNS = 4

/** Holds Right for `steps` steps, and gives each to `look` with its frame. */
export function run(player, jumps, steps, look = () => {}) {
  const { handheld } = player
  handheld.setKey("right", true)
  handheld.setKey("right", false, steps * STEP_MS)
  for (const step of jumps.filter(step => step < steps)) {
    handheld.setKey("a", true, step * STEP_MS)
    handheld.setKey("a", false, (step + 3) * STEP_MS)
  }
  handheld.onFrame = look
  player.wait(steps * STEP_MS)
  handheld.onFrame = undefined
  return player
}

const VIEW_WIDTH = 136
const SLIME_ROW = CANVAS_HEIGHT - 18
const GRASS_ROW = CANVAS_HEIGHT - 14
const rowOf = (screen, y) => Array.from({ length: VIEW_WIDTH }, (_, x) => screen.at(x, y))
const isViolet = rgb => rgb >> 16 > 0x90 && ((rgb >> 8) & 0xff) < 0x60 && (rgb & 0xff) > 0xc0

export const slimesIn = screen =>
  rowOf(screen, SLIME_ROW).filter((rgb, x, row) => isViolet(rgb) && !isViolet(row[x - 1] ?? 0)).length

/** Modelled times of the frames that scroll at full speed with three slimes or more in view. */
export function benchPlatformer(firmware) {
  const times = []
  for (let i = 0; i < RUNS; i++) {
    const player = startPlatformer(firmware).wait(i * RUN_DELAY_MS)
    let last = rowOf(player.screen, GRASS_ROW)
    run(player, OVER_THE_BRIDGE, BRIDGE_END_STEP, ({ busyMs }) => {
      const { screen } = player
      const grass = rowOf(screen, GRASS_ROW)
      const hasScrolled = grass.some((rgb, x) => rgb !== last[x])
      if (hasScrolled && slimesIn(screen) >= 3) times.push(busyMs)
      last = grass
    })
  }
  assert.ok(times.length >= 300, `only ${times.length} frames scrolled with three slimes in view`)
  times.sort((a, b) => a - b)
  return { median: times[times.length >> 1], p99: times[Math.ceil(times.length * 0.99) - 1] }
}
