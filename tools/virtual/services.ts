// The buzzer and the backlight. On the chip they are native Jacdac services, which this VM lacks, so
// they join its bus as a second device, but only if the program's config starts them on the right pins.
import { lightOf } from "./backlight.ts"
import type { Wiring } from "./board.ts"
import { DeviceFault } from "./fault.ts"
import { toneDuty } from "./pwm.ts"
import { configuredServices, type ServiceSettings } from "./service-config.ts"
import type { Vm } from "./vm.ts"

export interface Tone {
  atMs: number
  hertz: number
  durationMs: number
  /** The share of each period for which the pin is high. */
  duty: number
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
const TONE_BYTES = 6

export class Services {
  /** From 0 to 1. A backlight with no pin is tied on, and one whose pin nothing drives is lit too. */
  backlight: number
  onTone?: (tone: Tone) => void
  private readonly present: ServiceName[]
  private readonly bulb?: ServiceSettings
  private volume = 255
  private announceAt = 0

  constructor(
    private readonly wiring: Wiring,
    image: Uint8Array | undefined,
    silent: ServiceName[],
  ) {
    const configured = image ? configuredServices(image) : new Map<string, ServiceSettings>()
    this.present = (Object.keys(SERVICES) as ServiceName[]).filter(
      name => configured.has(name) && !silent.includes(name),
    )
    for (const name of this.present) {
      const pin = configured.get(name)!.pin
      const { label } = SERVICES[name]
      if (pin !== label)
        throw new DeviceFault(
          `the ${name} service is on ${typeof pin === "string" ? pin : "no labelled pin"}, not on ${label}`,
        )
    }
    this.bulb = configured.get("lightBulb")
    this.backlight = lightOf(0, this.bulb)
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
      const command = view.getUint16(at + 2, true)
      const payload = new DataView(frame.buffer, at + 4, frame[at])
      if (service === "lightBulb" && command === SET_INTENSITY)
        this.backlight = lightOf(payload.getUint16(0, true), this.bulb)
      if (service === "buzzer" && command === SET_INTENSITY) this.volume = payload.getUint8(0)
      if (service === "buzzer" && command === PLAY_TONE) this.playTone(payload, nowMs)
    }
  }

  private playTone(payload: DataView, atMs: number): void {
    if (payload.byteLength < TONE_BYTES)
      throw new DeviceFault(`buzzer: a tone of ${payload.byteLength} bytes is ignored`)
    const [periodUs, dutyUs, durationMs] = [0, 2, 4].map(at => payload.getUint16(at, true))
    const duty = toneDuty(this.wiring.chip, periodUs, dutyUs, this.volume)
    this.onTone?.({ atMs, hertz: 1e6 / periodUs, durationMs, duty })
  }
}
