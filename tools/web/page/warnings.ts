// For a maker at `play`: the build's warnings, and those of the running game as they arise.
import type { DebugInfo } from "../../compile/debug-info.ts"
import { explainMishap } from "../../compile/explain-mishap.ts"
import type { Machine } from "./machine.ts"
import { notify } from "./messages.ts"

export function wireWarnings(machine: Machine, debug: DebugInfo): void {
  const texts = debug.sources.flatMap(({ warnings }) => warnings ?? [])
  const places = new Set<string>()
  if (texts.length) notify(texts.join("\n"))
  machine.onMishap = mishap => {
    const warning = explainMishap(mishap, debug)
    if (!warning || places.has(warning.place)) return
    places.add(warning.place)
    texts.push(warning.text)
    notify(texts.join("\n"))
  }
}
