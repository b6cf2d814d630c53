/** Bytes laid end to end from offset `start`, with equal runs stored once. */
export class Pool {
  readonly chunks: Uint8Array[] = []
  private readonly offsets = new Map<string, number>()
  private end: number

  constructor(start: number) {
    this.end = start
  }

  /** Gives the offset of `bytes`. */
  store(bytes: Uint8Array): number {
    const key = bytes.join()
    if (!this.offsets.has(key)) {
      this.offsets.set(key, this.end)
      this.chunks.push(bytes)
      this.end += bytes.length
    }
    return this.offsets.get(key)!
  }
}
