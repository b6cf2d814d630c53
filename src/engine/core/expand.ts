import { REPEAT_TOKEN } from "../../generated/formats"

/** Gives `size` bytes from the tokens at `at`, which tools/compile/art/compress.ts describes. */
export function expand(tokens: Buffer, at: number, size: number): Buffer {
  const bytes = Buffer.alloc(size)
  let done = 0
  while (done < size) {
    const token = tokens[at]
    const count = token & (REPEAT_TOKEN - 1)
    if (token >= REPEAT_TOKEN) {
      bytes.blitAt(done, bytes, done - tokens[at + 1], count)
      at += 2
    } else {
      bytes.blitAt(done, tokens, at + 1, count)
      at += 1 + count
    }
    done += count
  }
  return bytes
}
