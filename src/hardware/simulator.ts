// The stock simulator as the engine's `Device`, through the standard screen, gamepad and buzzer services.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import { Device } from "../device/device"
import { Key } from "../device/keys"
import { HEIGHT, WIDTH } from "../device/screen"
import { toneOf } from "./buzzer"
import { listen } from "./roles"
import { serveScreen, showScreen } from "./screen-server"

/** A dashboard that opens late has missed the last frame, so a still screen is sent again this often. */
const RESEND_MS = 1000

/** The keys of the gamepad service's first four bits. Its other bits are ours too. */
const PAD_KEYS = [Key.Left, Key.Up, Key.Right, Key.Down]

function startGamepad(): () => number {
  let down = 0
  let seen = 0
  const gamepad = new ds.Gamepad("gamepad?buttons_available=127")
  // Its one event says that the buttons have changed.
  listen(gamepad, async packet => {
    if (!packet?.isEvent) return
    const buttons: number = packet.decode()
    down = buttons & Key.All & ~Key.Pad
    for (let bit = 0; bit < PAD_KEYS.length; bit++) {
      if (buttons & (1 << bit)) down |= PAD_KEYS[bit]
    }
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
  const canvas = Image.alloc(WIDTH, HEIGHT, 4)
  const nothing = async (): Promise<void> => {}
  let shownAt = 0

  async function finish(): Promise<void> {
    shownAt = ds.millis()
    await showScreen(canvas.buffer)
  }
  serveScreen.start(async () => {
    if (ds.millis() - shownAt > RESEND_MS) await finish()
  })
  // A role that binds to the screen puts it on the dashboard.
  new ds.IndexedScreen("IndexedScreen_0[app:0]")

  // Not every simulated gamepad has Menu, so the chord works too.
  return {
    canvas,
    hasMenuKey: false,
    readKeys: startGamepad(),
    send: nothing,
    finish,
    tone: toneOf(new ds.Buzzer()),
  }
}
