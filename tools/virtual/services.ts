// The buzzer and the backlight. On the chip they are native Jacdac services, which this VM lacks, so
// they join its bus as a second device, but only if the program's config starts them on the right pins.
import type { Wiring } from "./board.ts"
import { DeviceFault } from "./fault.ts"
import type { Vm } from "./vm.ts"

export interface Tone {
  atMs: number
  hertz: number
  durationMs: number
}

const SERVICES = {
  buzzer: { serviceClass: 0x1b57b1d7, label: "BUZZER" },
  lightBulb: { serviceClass: 0x1cab054c, label: "LCD_BL" },
} as const
export type ServiceName = keyof typeof SERVICES

const DEVICE_ID = [0x50, 0x6f, 0x63, 0x6b, 0x65, 0x74, 0x41, 0x72]
const ANNOUNCE_MS = 500
const PLAY_TONE = 0x80
const SET_INTENSITY = 0x2001

/** The native services that an image's own config starts, with the label of the pin that each is given. */
function configuredServices(image: Uint8Array): Map<string, string> {
  const view = new DataView(image.buffer, image.byteOffset, image.length)
  const start = view.getUint32(104, true)
  const text = (at: number): string => String.fromCharCode(...image.subarray(at, image.indexOf(0, at)))
  const strings = new Map<string, string>()
  const count = view.getUint32(108, true) && view.getUint16(start + 12, true)
  for (let i = 0, entry = start + 88; i < count; i++, entry += 24)
    if ((image[entry + 18] & 3) === 2)
      strings.set(text(entry), text(start + view.getUint32(entry + 20, true)))
  // A key inside the list of services starts with one byte for its place in the list.
  const services = [...strings].filter(([key]) => key.slice(1) === "service")
  return new Map(services.map(([key, name]) => [name, strings.get(`${key[0]}pin`) ?? "no labelled pin"]))
}

export class Services {
  /** From 0 to 1. A backlight with no pin is tied on; one with a pin starts dark. */
  backlight: number
  onTone?: (tone: Tone) => void
  private readonly present: ServiceName[]
  private announceAt = 0

  constructor(wiring: Wiring, image: Uint8Array | undefined, silent: ServiceName[]) {
    const configured = image ? configuredServices(image) : new Map<string, string>()
    this.present = (Object.keys(SERVICES) as ServiceName[]).filter(
      name => configured.has(name) && !silent.includes(name),
    )
    for (const name of this.present)
      if (configured.get(name) !== SERVICES[name].label)
        throw new DeviceFault(
          `the ${name} service is on ${configured.get(name)}, not on ${SERVICES[name].label}`,
        )
    this.backlight = "LCD_BL" in wiring.pins ? 0 : 1
  }

  announce(vm: Vm, nowMs: number): void {
    if (nowMs < this.announceAt || !this.present.length) return
    this.announceAt = nowMs + ANNOUNCE_MS
    const steadyRestartCount = 0x0f
    const payload = [steadyRestartCount, ...this.present.map(name => SERVICES[name].serviceClass)]
    const size = payload.length * 4
    vm.bytes.set([0, 0, size + 4, 0, ...DEVICE_ID, size, 0, 0, 0], vm.scratch)
    payload.forEach((word, i) => vm.view.setUint32(vm.scratch + 16 + i * 4, word, true))
    vm.uncounted(() => {
      vm.view.setUint16(vm.scratch, vm.call.jd_crc16(vm.scratch + 2, size + 14), true)
      vm.call.jd_em_frame_received(vm.scratch)
    })
  }

  receive(frame: Uint8Array, nowMs: number): void {
    if (DEVICE_ID.some((byte, i) => frame[4 + i] !== byte)) return
    const view = new DataView(frame.buffer)
    for (let at = 12; at < frame.length; at += 4 + ((frame[at] + 3) & ~3)) {
      const service = this.present[frame[at + 1] - 1]
      const half = (index: number): number => view.getUint16(at + 2 + index * 2, true)
      if (service === "lightBulb" && half(0) === SET_INTENSITY) this.backlight = half(1) / 0xffff
      if (service === "buzzer" && half(0) === PLAY_TONE) {
        if (!half(1) || !half(2))
          throw new DeviceFault("buzzer: a tone with no period or no duty holds the pin high")
        this.onTone?.({ atMs: nowMs, hertz: 1e6 / half(1), durationMs: half(3) })
      }
    }
  }
}
