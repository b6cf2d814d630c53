import { GPIOMode } from "@devicescript/core"
import { input } from "./pins"

/** Gives the function that reads a battery's volts through its divider, from those at the ends of the ADC's scale. */
export function batteryOn(label: string, zeroVolts: number, fullVolts: number): () => number {
  const pin = input(label, GPIOMode.AnalogIn)
  return () => zeroVolts + pin.value * (fullVolts - zeroVolts)
}
