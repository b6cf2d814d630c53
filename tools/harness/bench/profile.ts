import { functionAt, placeAt } from "../../compile/debug-info.ts"
import type { Play, Rig } from "./run-session.ts"

/** Functions by their share of play's busy time, slowest first. */
export type Profile = { name: string; place: string; share: number }[]

export function profileOf(rig: Rig, play: Play): Profile {
  const msByPc = new Map<number, number>()
  play(handheld => {
    let counting = false
    handheld.profile((pc, ms) => counting && msByPc.set(pc, (msByPc.get(pc) ?? 0) + ms))
    return playing => (counting = playing)
  })
  const { debug } = rig.firmware
  const total = [...msByPc.values()].reduce((sum, ms) => sum + ms, 0)
  const shares = new Map<ReturnType<typeof functionAt>, number>()
  for (const [pc, ms] of msByPc) {
    const entry = functionAt(debug, pc)
    shares.set(entry, (shares.get(entry) ?? 0) + ms / total)
  }
  return [...shares]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 12)
    .map(([entry, share]) => {
      const { name = "(runtime)", location } = entry ?? {}
      const place = location && placeAt(debug, location[0])
      return {
        name,
        place: place ? `${place.path}:${place.line}` : "",
        share: Math.round(share * 1000) / 1000,
      }
    })
}
