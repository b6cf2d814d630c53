// The battery's charge, and the end of saving when it is low: a brown-out inside a write is a power cut.
// Call these only under `if (HAS_BATTERY)`, so that a board with none has none of the code.
import { device } from "../../device/device"
import { STEPS_PER_SECOND } from "../../generated/formats"

export enum Charge {
  Unknown = -1,
  Low,
  /** The values up to `Full` are the icon's bars. */
  OneBar,
  Full = 4,
  /** The reading cannot be a cell's, so the board is on USB power. */
  Usb,
}

const FRAMES_A_SAMPLE = STEPS_PER_SECOND / 2
/** A sample moves the average by this share of their difference. */
const SMOOTHING = 0.125
/** The chip cannot run from less, and no cell holds more. */
const LEAST_CELL_VOLTS = 2.5
const MOST_CELL_VOLTS = 4.45
const LOW_VOLTS = 3.4
/** A cell recovers a little when its load drops, which must not count as a charge. */
const CHARGED_VOLTS = 3.6
const TWO_BARS_VOLTS = 3.7
const VOLTS_A_BAR = 0.14
/** The bars change only once the average is this far past their edge, so that noise does not make them flicker. */
const STEADY_VOLTS = 0.05
const SAMPLES_UNTIL_LOW = 6
/** Ten seconds later the chance of a last save is over, even if no screen has taken it. */
const SAMPLES_UNTIL_LOCKED = SAMPLES_UNTIL_LOW + 20

export let charge = Charge.Unknown
export let isWarningDue = false
export let isStoreLocked = false

/** The average, or 0 while there is no cell to measure. */
let volts = 0
let lowSamples = 0
let framesLeft = 0

function setCharged(level: Charge): void {
  charge = level
  isWarningDue = false
  isStoreLocked = false
}

function barsAt(level: number): Charge {
  const bars = 2 + Math.floor((level - TWO_BARS_VOLTS) / VOLTS_A_BAR)
  return Math.max(Charge.OneBar, Math.min(bars, Charge.Full))
}

function takeSample(sample: number): void {
  if (sample < LEAST_CELL_VOLTS || sample > MOST_CELL_VOLTS) {
    volts = 0
    lowSamples = 0
    setCharged(Charge.Usb)
    return
  }
  if (volts === 0) volts = sample
  volts += (sample - volts) * SMOOTHING
  const limit = charge === Charge.Low ? CHARGED_VOLTS : LOW_VOLTS
  lowSamples = volts < limit ? lowSamples + 1 : 0
  if (lowSamples < SAMPLES_UNTIL_LOW) {
    if (charge < barsAt(volts - STEADY_VOLTS) || charge > barsAt(volts + STEADY_VOLTS))
      setCharged(barsAt(volts))
  } else if (lowSamples === SAMPLES_UNTIL_LOW) {
    charge = Charge.Low
    isWarningDue = true
    console.warn("the battery is low")
  } else if (lowSamples === SAMPLES_UNTIL_LOCKED) {
    isStoreLocked = true
  }
}

/** Call it once a frame. */
export function watchBattery(): void {
  framesLeft--
  if (framesLeft > 0) return
  framesLeft = FRAMES_A_SAMPLE
  const read = device.readBattery
  if (read) takeSample((read() + read()) / 2)
}

/** The last save is made and the player is being told, so nothing more is written until the battery is charged. */
export function lockStore(): void {
  isWarningDue = false
  isStoreLocked = true
}

/** The ADC is not calibrated, so the player may know better. The choice lasts until a charge or a power-off. */
export function keepSaving(): void {
  isStoreLocked = false
  lowSamples = SAMPLES_UNTIL_LOCKED
}
