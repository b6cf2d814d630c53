// Tells the firmware which optional parts its entry uses, so that the compiler leaves out the code of the others.

/** With no entry, as for the stock tools, everything stays in. */
export function partsModule(entry?: string): string {
  const hasBattery = entry === undefined || /\breadBattery\b/.test(entry)
  const hasKeyReader = entry !== undefined && /^\s*readKeys:/m.test(entry)
  return `export const HAS_BATTERY = ${hasBattery}\nexport const HAS_KEY_READER = ${hasKeyReader}\n`
}
