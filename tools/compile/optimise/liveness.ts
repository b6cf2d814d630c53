// A variable is live where its value may still be read.
import { variableSetBy } from "./effects.ts"
import { only, type Block, type Func, type Node, type Variables } from "./program.ts"

/** What is live at the start of each block. */
export type Liveness = Map<Block, Variables>

export function liveBefore(statement: Node, liveAfter: Variables): Variables {
  const variable = variableSetBy(statement)
  return (variable === undefined ? liveAfter : liveAfter & ~only(variable)) | statement.reads
}

export function liveAtEnd({ exits }: Block, liveness: Liveness): Variables {
  let live = 0n
  for (const exit of exits) live |= liveness.get(exit) ?? 0n
  return live
}

export function findLiveness({ blocks }: Func): Liveness {
  const liveness: Liveness = new Map()
  const solvedFor: Liveness = new Map()
  for (let changed = true; changed;) {
    changed = false
    for (let i = blocks.length - 1; i >= 0; i--) {
      const block = blocks[i]
      let live = liveAtEnd(block, liveness)
      if (solvedFor.get(block) === live) continue
      solvedFor.set(block, live)
      for (let at = block.code.length - 1; at >= 0; at--) live = liveBefore(block.code[at], live)
      liveness.set(block, live)
      changed = true
    }
  }
  return liveness
}
