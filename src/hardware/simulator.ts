// The stock simulator as the engine's `Device`, through the standard screen, gamepad and buzzer services.
import * as ds from "@devicescript/core"
import { startIndexedScreen } from "@devicescript/drivers"
import { Image, Palette } from "@devicescript/graphics"
import { HEIGHT, palette, WIDTH } from "../engine/changes"
import { Device } from "../engine/device"
import { Key } from "../engine/input"
import { toneOf } from "./buzzer"

type Natives = typeof ds & { _serverSend(serviceIndex: number, packet: ds.Packet): Promise<void> }

/** The screen is the first service that the program starts. */
const SCREEN_INDEX = 1
/** A dashboard that opens late has missed the last frame, so a still screen is sent again this often. */
const RESEND_MS = 1000

function startGamepad(): () => number {
  let down = 0
  let seen = 0
  const gamepad = new ds.Gamepad("gamepad?buttons_available=127")
  gamepad.change.subscribe(buttons => {
    // Only the D-pad's bits are in another order: left, up, right, down.
    down = buttons & Key.All & ~Key.Pad
    for (let bit = 0; bit < 4; bit++) if ((buttons >> bit) & 1) down |= hex`04 01 08 02`[bit]
    seen |= down
  })
  // A click can begin and end between two polls, and still counts for one of them.
  return () => {
    const keys = seen
    seen = down
    return keys
  }
}

export async function startSimulator(): Promise<Device> {
  const frame = Image.alloc(WIDTH, HEIGHT, 4)
  const colours = new Palette(palette)
  const nothing = async (): Promise<void> => {}
  const screen = await startIndexedScreen({ image: frame, palette: colours, init: nothing, show: nothing })
  let shownAt = 0

  async function finish(): Promise<void> {
    shownAt = ds.millis()
    if (colours.buffer.toString("hex") !== palette.toString("hex")) {
      // The dashboard would not ask again by itself, so the register is reported to it.
      colours.buffer.set(palette)
      const report = ds.IndexedScreen.spec.lookup("palette").encode(colours.packed())
      await (ds as Natives)._serverSend(SCREEN_INDEX, report)
    }
    await screen.show()
  }
  setInterval(async () => {
    if (ds.millis() - shownAt > RESEND_MS) await finish()
  }, RESEND_MS)

  // Not every simulated gamepad has Menu, so the chord works too.
  return {
    frame,
    hasMenuKey: false,
    readKeys: startGamepad(),
    send: nothing,
    finish,
    tone: toneOf(new ds.Buzzer()),
  }
}
