// The screen service that the stock simulator's dashboard shows. The SDK's server does the same in 4 KB of
// code and names, which the stock simulator has no room for.
import * as ds from "@devicescript/core"
import { HEIGHT, palette, WIDTH } from "../device/screen"

type Natives = typeof ds & {
  _onServerPacket(packet: ds.Packet): Promise<void>
  _serverSend(serviceIndex: number, packet: ds.Packet): Promise<void>
}

const CONTROL_INDEX = 0
const SCREEN_INDEX = 1
const ANNOUNCE_MS = 500
const COLOURS = 16
/** What the SDK's servers call themselves. */
const PRODUCT = 0x355724dd

/** Four bytes a colour, of which the last is unused. */
const colours = Buffer.alloc(COLOURS * 4)
let reportedPalette = ""

const PIXELS_TOPIC = "jd/1/pixels"
/** The canvas, with a header and the topic. */
const MESSAGE_BYTES = (WIDTH * HEIGHT) / 2 + 64
/** The runtime copies each frame into a message. Room for that is held in between, or the heap would cut it up. */
const held = { room: Buffer.alloc(MESSAGE_BYTES) }

const REGISTERS: Record<string, number | boolean | Buffer> = {
  productIdentifier: PRODUCT,
  intensity: 1,
  palette: colours,
  bitsPerPixel: 4,
  width: WIDTH,
  height: HEIGHT,
  widthMajor: false,
  upSampling: 1,
  rotation: 0,
}

async function answer(packet: ds.Packet): Promise<void> {
  if (!packet.isRegGet || packet.isReport || packet.serviceIndex > SCREEN_INDEX) return
  const service = packet.serviceIndex === SCREEN_INDEX ? ds.IndexedScreen.spec : ds.Control.spec
  service.assign(packet)
  const value = packet.spec ? REGISTERS[packet.spec.name] : undefined
  const reply = value === undefined ? packet.notImplemented() : packet.spec.encode(value)
  await (ds as Natives)._serverSend(packet.serviceIndex, reply)
}

export async function showScreen(pixels: Buffer): Promise<void> {
  if (palette.toString("hex") !== reportedPalette) {
    reportedPalette = palette.toString("hex")
    for (let i = 0; i < COLOURS; i++) colours.blitAt(i * 4, palette, i * 3, 3)
    // The dashboard would not ask again by itself, so the register is reported to it.
    await (ds as Natives)._serverSend(SCREEN_INDEX, ds.IndexedScreen.spec.lookup("palette").encode(colours))
  }
  held.room = undefined
  await ds._twinMessage(PIXELS_TOPIC, pixels)
  held.room = Buffer.alloc(MESSAGE_BYTES)
}

/** Announces the screen for ever, and calls `between` after each time. */
export async function serveScreen(between: () => Promise<void>): Promise<void> {
  const natives = ds as Natives
  natives._onServerPacket = answer
  const announce = ds.Control.spec.lookup("announce").response
  for (let count = 2; ; count++) {
    await ds.sleep(ANNOUNCE_MS)
    const flags =
      Math.min(count, ds.ControlAnnounceFlags.RestartCounterSteady) | ds.ControlAnnounceFlags.SupportsACK
    await natives._serverSend(
      CONTROL_INDEX,
      announce.encode([flags, 0, 0, ds.IndexedScreen.spec.classIdentifier]),
    )
    await between()
  }
}
