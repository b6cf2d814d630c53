// 2048 with faults planted in it. One image holds them all: the uptime at which it starts, in hours, says which are live.
import { buildFirmware } from "../../tools/compile/build.ts"

const HOUR_MS = 3_600_000
/** Options for a player. Without either, as in a soak, it leaks at each save and throws after some undos. */
export const THROWING = { uptimeMs: HOUR_MS }
export const CARELESS = { uptimeMs: 2 * HOUR_MS }

const LIST = "src/generated/games.ts"
const FAULTS = `
  import { millis, sleep } from "@devicescript/core"
  import { Key, pressed } from "../engine/input"
  import { writeValue } from "../hardware/store"
  const hour = Math.idiv(millis(), ${HOUR_MS})
  const { step, sync } = game0

  let leak: unknown
  let undos = 0
  async function planted() {
    if (pressed & Key.B) undos++
    if (pressed & Key.Up && undos > 3) throw new Error("planted")
    return await step()
  }
  if (hour === 0)
    game0.sync = () => {
      sync()
      leak = [leak, Buffer.alloc(100)]
    }

  async function throwing() {
    if (pressed & Key.A) throw new RangeError("café ☕ ${"very ".repeat(80)}")
    if (pressed & Key.Up) throw 42
    if (pressed & Key.Right) (undefined as typeof game0).start()
    return await step()
  }

  async function litter() {
    for (;;) {
      Buffer.alloc(500)
      await sleep(1)
    }
  }
  async function careless() {
    if (pressed & Key.A) await writeValue("empty", hex\`\`)
    if (pressed & Key.B) litter.start()
    if (pressed & Key.Up) for (;;) await sleep(0)
    return await step()
  }

  game0.step = [planted, throwing, careless][hour]`

export const faulty = await buildFirmware({
  games: ["2048"],
  edit: sources => sources.set(LIST, sources.get(LIST) + FAULTS),
})
