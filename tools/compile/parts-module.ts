// Tells the firmware which optional parts its entry uses, so that the compiler leaves out the code of the others.
import { constantsModule } from "./module.ts"

/** With no entry, the code for a battery and for dimming stays in. */
export function partsModule(entry?: string): string {
  const isKnown = entry !== undefined
  return constantsModule({
    HAS_BATTERY: !isKnown || /\breadBattery\b/.test(entry),
    CAN_DIM: !isKnown || /\bdimmable: *true\b/.test(entry),
  })
}
