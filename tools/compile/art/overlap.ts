// Lays runs of bytes over each other where they agree. Each is still read in place, so it costs no time.

export interface Overlapped {
  bytes: Uint8Array
  /** Where one of the runs lies. */
  offsetOf(run: Uint8Array): number
}

const asText = (run: Uint8Array): string => Buffer.from(run).toString("latin1")

/** Joins the pairs with the longest overlaps first, which is known to come close to the best. */
export function overlap(runs: Uint8Array[]): Overlapped {
  let chains: string[] = []
  for (const run of runs.map(asText).sort((a, b) => b.length - a.length))
    if (!chains.some(longer => longer.includes(run))) chains.push(run)

  for (let shared = (chains[0]?.length ?? 0) - 1; shared > 0; shared--) {
    const open = chains.filter(({ length }) => length > shared)
    const joined: string[] = []
    while (open.length) {
      let chain = open.shift()!
      for (;;) {
        const end = chain.slice(-shared)
        const others = [joined, open].find(list => list.some(other => other.startsWith(end)))
        if (!others) break
        const [next] = others.splice(
          others.findIndex(other => other.startsWith(end)),
          1,
        )
        chain += next.slice(shared)
      }
      joined.push(chain)
    }
    chains = [...joined, ...chains.filter(({ length }) => length <= shared)]
  }
  const text = chains.join("")
  return { bytes: Buffer.from(text, "latin1"), offsetOf: run => text.indexOf(asText(run)) }
}
