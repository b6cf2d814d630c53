import { UserError } from "../errors.ts"
import { u16 } from "./bitmap.ts"

/** The compiler's limit on one `hex` literal. */
export const MAX_LITERAL_BYTES = 61_440

export const hexLiteral = (bytes: Uint8Array): string => `hex\`${Buffer.from(bytes).toString("hex")}\``

type Store = (bytes: Uint8Array) => number
/** Gives an item's bytes. It may place more data through `store`, which returns that data's offset. */
export type Encoder = (store: Store) => Uint8Array

/** Items in one literal, behind a table of their offsets, so that code can name each by a one-byte id. */
export class ArtBlob {
  private readonly items: Encoder[] = []

  add(item: Encoder | Uint8Array): number {
    return this.items.push(typeof item === "function" ? item : () => item) - 1
  }

  bytes(): Uint8Array {
    const chunks: Uint8Array[] = []
    const offsets = new Map<string, number>()
    let size = this.items.length * 2
    const store: Store = bytes => {
      const key = bytes.join()
      if (!offsets.has(key)) {
        offsets.set(key, size)
        chunks.push(bytes)
        size += bytes.length
      }
      return offsets.get(key)!
    }
    const table = this.items.flatMap(item => u16(store(item(store))))
    if (size > MAX_LITERAL_BYTES)
      throw new UserError(`The art takes ${size} bytes, and the limit is ${MAX_LITERAL_BYTES}.`)
    return Buffer.concat([Uint8Array.from(table), ...chunks])
  }
}
