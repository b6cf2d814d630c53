// The ADC as the port uses it: 12 bits at 11 dB, not calibrated. And the ladders and sticks that it reads.
import type { Chip } from "./board.ts"
import { isStick, type AnalogKeys, type Key } from "./keys.ts"
import { seededRandom } from "./random.ts"

const STEPS = 4096
/** A reading strays this far either way, as a share of the scale. It is an assumption: 60 steps. */
export const ADC_NOISE = 0.015
/** A stick's spring leaves it this far from its middle. It is an assumption. */
export const STICK_SLACK = 0.04

/** The volts at a reading of 0 and of 1, on a typical chip. docs/board-keys.md says how sure they are. */
export const ADC_VOLTS: Record<Chip, { zero: number; full: number }> = {
  esp32: { zero: 0.142, full: 3.442 },
  esp32c3: { zero: 0, full: 2.9 },
  esp32s3: { zero: 0, full: 3.1 },
}

export class Adc {
  private readonly random = seededRandom(1)

  constructor(private readonly chip: Chip) {}

  readLevel(level: number): number {
    const noisy = level + (2 * this.random() - 1) * ADC_NOISE
    return Math.min(Math.max(Math.floor(noisy * STEPS), 0), STEPS - 1) / STEPS
  }

  readVolts(volts: number): number {
    const { zero, full } = ADC_VOLTS[this.chip]
    return this.readLevel((volts - zero) / (full - zero))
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
