// The compression that src/engine/core/expand.ts undoes. A token is a count and that many bytes, or
// REPEAT_TOKEN plus a count and then how far back those bytes stand. A repeat never overlaps what it repeats,
// so each token is one native copy.
import { REPEAT_TOKEN } from "../../formats.ts"

const LONGEST = REPEAT_TOKEN - 1
const FARTHEST = 255
const REPEAT_BYTES = 2

/** The shortest list of tokens for `bytes`. */
export function compress(bytes: Uint8Array): Uint8Array {
  // From the end backwards: the size of the best tokens for what follows each place, and the first of them.
  const sizes = new Array<number>(bytes.length + 1).fill(0)
  const firsts: { count: number; distance: number }[] = []
  const matching = new Array<number>(FARTHEST + 1).fill(0)
  for (let at = bytes.length - 1; at >= 0; at--) {
    let longest = 0
    let distance = 0
    for (let back = 1; back <= Math.min(at, FARTHEST); back++) {
      matching[back] = bytes[at] === bytes[at - back] ? Math.min(matching[back] + 1, back) : 0
      if (matching[back] <= longest) continue
      longest = matching[back]
      distance = back
    }
    sizes[at] = Infinity
    for (let count = 1; count <= Math.min(LONGEST, bytes.length - at); count++) {
      const isRepeat = count <= longest
      const size = (isRepeat ? REPEAT_BYTES : 1 + count) + sizes[at + count]
      if (size > sizes[at]) continue
      sizes[at] = size
      firsts[at] = { count, distance: isRepeat ? distance : 0 }
    }
  }
  const tokens: number[] = []
  for (let at = 0; at < bytes.length; at += firsts[at].count) {
    const { count, distance } = firsts[at]
    if (distance > 0) tokens.push(REPEAT_TOKEN + count, distance)
    else tokens.push(count, ...bytes.subarray(at, at + count))
  }
  return Uint8Array.from(tokens)
}
