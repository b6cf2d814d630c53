// The ADC as the port uses it: 12 bits at 11 dB, not calibrated. And the ladders and sticks that it reads.
import type { Chip } from "./board.ts"
import { isStick, type AnalogKeys, type Key } from "./keys.ts"
import { seededRandom } from "./random.ts"

const STEPS = 4096
/** A reading strays this far either way, as a share of the scale. It is an assumption: 60 steps. */
export const ADC_NOISE = 0.015
/** A stick's spring leaves it this far from its middle. It is an assumption. */
export const STICK_SLACK = 0.04

/** Millivolts for a count: a line through the chip's calibration point, less an error that is a polynomial. */
function fittedCurve(millivoltsPerCount: number, errorTerms: number[]): (count: number) => number {
  return count => {
    const straight = count * millivoltsPerCount
    return straight - errorTerms.reduce((sum, term, power) => sum + term * straight ** power, 0)
  }
}

/** The ESP32's curve is straight between these counts and millivolts, for a reference of 1,100 mV. */
const ESP32_POINTS = [
  [0, 142],
  [2880, 2462],
  [3136, 2635],
  [3392, 2796],
  [3648, 2932],
  [3904, 3052],
  [4096, 3134],
]

function esp32Curve(count: number): number {
  const next = ESP32_POINTS.findIndex(([at]) => at > count)
  const [[from, low], [to, high]] = ESP32_POINTS.slice(next - 1)
  return low + ((high - low) * (count - from)) / (to - from)
}

/** What ESP-IDF's calibration makes of a count on a typical chip. The firmware's scale must not come from here. */
const MILLIVOLTS: Record<Chip, (count: number) => number> = {
  esp32: esp32Curve,
  esp32c3: fittedCurve(1370 / 2000, [-1.4912, -2.2855e-2, 3.5639e-5, -1.7996e-8, 4.2046e-12]),
  esp32s3: fittedCurve(850 / 1028, [-0.6444, -6.4433e-2, 1.2979e-4, -7.077e-8, 1.3515e-11]),
}

export class Adc {
  private readonly random = seededRandom(1)

  constructor(private readonly chip: Chip) {}

  readLevel(level: number): number {
    const noisy = level + (2 * this.random() - 1) * ADC_NOISE
    return Math.min(Math.max(Math.floor(noisy * STEPS), 0), STEPS - 1) / STEPS
  }

  readVolts(volts: number): number {
    const millivoltsAt = MILLIVOLTS[this.chip]
    let count = 0
    for (let bit = STEPS / 2; bit >= 1; bit /= 2) if (millivoltsAt(count + bit) <= volts * 1000) count += bit
    return this.readLevel(count / STEPS)
  }
}

/** The level on a ladder's or a stick's pin while these keys are down. */
export function analogLevel(input: AnalogKeys, closed: ReadonlySet<Key>): number {
  const { rest, keys } = input
  const levels = keys.filter(({ key }) => closed.has(key)).map(({ from, to }) => (from + to) / 2)
  if (isStick(input)) {
    const isPushedBothWays = levels.some(level => level < rest) && levels.some(level => level > rest)
    if (!levels.length || isPushedBothWays) return rest + STICK_SLACK
  }
  // In a chain of resistors, the key nearest the rail shorts out those behind it.
  return levels.reduce((far, level) => (Math.abs(level - rest) > Math.abs(far - rest) ? level : far), rest)
}
