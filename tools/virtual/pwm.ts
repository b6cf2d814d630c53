// The chip's LEDC peripheral, as the ESP32 port sets it up for a tone.
import type { Chip } from "./board.ts"
import { DeviceFault } from "./fault.ts"

const CYCLES_PER_US = 80
const COUNTER_BITS: Record<Chip, number> = { esp32: 20, esp32c3: 14, esp32s3: 14 }

/** The share of each period for which the buzzer's pin is high. `volume` is from 0 to 255. */
export function toneDuty(chip: Chip, periodUs: number, dutyUs: number, volume: number): number {
  if (!periodUs) throw new DeviceFault("buzzer: a tone with no period resets the chip")
  // The service takes its duty for the time that the pin is low.
  const highUs = periodUs - ((dutyUs * volume) >> 8)
  if (highUs === periodUs)
    throw new DeviceFault("buzzer: a tone with no duty or no volume holds the pin high")
  if (highUs <= 0) throw new DeviceFault("buzzer: a tone's duty is longer than its period")
  const steps = 2 ** Math.min(COUNTER_BITS[chip], Math.floor(Math.log2(periodUs * CYCLES_PER_US)))
  // The port multiplies in 32 bits, which overflows for the lowest notes on a classic ESP32.
  const highSteps = Math.floor((Math.imul(steps, highUs) >>> 0) / periodUs)
  if (!highSteps)
    throw new DeviceFault(`buzzer: a period of ${periodUs} µs overflows into silence on this chip`)
  return highSteps / steps
}
