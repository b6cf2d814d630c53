// The "$battery" of a board file: its schema, its checks, and its part of the generated entry.
import type { BatteryDivider, Chip } from "../../virtual/board.ts"
import { checkInput } from "./key-checks.ts"
import { keyRows, type KeyFields } from "./key-table.ts"

type File = KeyFields & { archId: Chip; sPin?: Record<string, number>; $battery?: BatteryDivider }

/** The volts at a reading of 0 and of 1, on the line that fits a typical chip where half a cell's voltage lies. */
const ADC_VOLTS: Record<Chip, { zero: number; full: number }> = {
  esp32: { zero: 0.142, full: 3.442 },
  esp32c3: { zero: 0, full: 2.8 },
  esp32s3: { zero: 0, full: 3.35 },
}

/** The fullest cell, which the ADC must reach. */
const HIGHEST_VOLTS = 4.35

export const BATTERY_SCHEMA = {
  type: "object",
  description: "The divider through which a single lithium cell is measured.",
  required: ["pin", "ratio"],
  additionalProperties: false,
  properties: {
    pin: { type: "string", description: "The label of the ADC pin." },
    ratio: {
      type: "number",
      minimum: 1,
      maximum: 5,
      description: "The cell's volts over the pin's: 2 for equal resistors.",
    },
    enable: {
      type: "string",
      description: "The label of a pin that switches the divider on while it is high.",
    },
  },
}

export function checkBattery(file: File, fail: (keys: string[], message: string) => never): void {
  if (!file.$battery) return
  const { pin, ratio, enable } = file.$battery
  checkInput(file, pin, true, ["$battery", "pin"], fail)
  for (const [key, row] of keyRows(file))
    if ((row.pin ?? row.adc) === pin) fail(["$battery", "pin"], `${pin} is also the pin of the key ${key}`)
  const leastRatio = Math.ceil((100 * HIGHEST_VOLTS) / ADC_VOLTS[file.archId].full) / 100
  if (!(ratio >= leastRatio))
    fail(
      ["$battery", "ratio"],
      `"ratio" must be at least ${leastRatio}, or a full cell is off the ADC's scale`,
    )
  if (enable === undefined) return
  if (file.sPin?.[enable] !== 1)
    fail(["$battery", "enable"], `${enable} must be high from boot: add "sPin": { "${enable}": 1 }`)
}

export function batteryEntry({ $battery, archId }: File): { imports: string[]; fields: string[] } {
  if (!$battery) return { imports: [], fields: [] }
  const { zero, full } = ADC_VOLTS[archId]
  const ends = [zero, full].map(volts => +(volts * $battery.ratio).toFixed(3))
  return {
    imports: [`import { batteryOn } from "../hardware/battery"`],
    fields: [`readBattery: batteryOn(${JSON.stringify($battery.pin)}, ${ends.join(", ")})`],
  }
}
