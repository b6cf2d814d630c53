import { notify } from "../terminal/notices.ts"
import { printable } from "../terminal/printable.ts"
import type { Mishap } from "../virtual/mishap.ts"
import type { DebugInfo } from "./debug-info.ts"
import { explainMishap } from "./explain-mishap.ts"

const warned = new WeakMap<DebugInfo, Set<string>>()

/** Prints one warning for each line of a build, however many values and power-ons reach it. */
export function warnOfMishap(mishap: Mishap, debug: DebugInfo): void {
  const warning = explainMishap(mishap, debug)
  const places = warned.get(debug) ?? new Set()
  if (!warning || places.has(warning.place)) return
  warned.set(debug, places.add(warning.place))
  notify({ text: printable(warning.text), once: true })
}
