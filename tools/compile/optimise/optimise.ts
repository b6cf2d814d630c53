// Makes a compiled image smaller and faster. docs/performance.md says what it keeps and what it may change.
import type { Compiled } from "./compiled.ts"
import { decode } from "./decode.ts"
import { encode } from "./encode.ts"
import { propagateCopies } from "./pass-copies.ts"
import { foldAll } from "./pass-fold.ts"
import { dropUnreadGlobals, settleGlobals } from "./pass-globals.ts"
import { inlineCalls } from "./pass-inline.ts"
import { shareReturns, threadJumps, tidyBlocks } from "./pass-jumps.ts"
import { keepNatives, spreadInPlace } from "./pass-natives.ts"
import { renumber } from "./pass-renumber.ts"
import { assignSlots } from "./pass-slots.ts"
import { removeTemporaries } from "./pass-temporaries.ts"
import { dropUnusedFunctions } from "./pass-unused.ts"
import type { Func, Program } from "./program.ts"

/** Each pass opens chances for the others. The code is right after any round, so they may stop early. */
const MAX_ROUNDS = 12

function simplify(func: Func, program: Program): void {
  tidyBlocks(func)
  for (let round = 0, changed = true; changed && round < MAX_ROUNDS; round++) {
    changed = propagateCopies(func, program)
    changed = tidyBlocks(func) || changed
    changed = removeTemporaries(func, program) || changed
    changed = threadJumps(func) || changed
    changed = tidyBlocks(func) || changed
  }
}

export function optimise(compiled: Compiled): Compiled {
  const program = decode(compiled)
  dropUnusedFunctions(program)
  spreadInPlace(program)
  settleGlobals(program)
  dropUnreadGlobals(program)
  program.functions.forEach(foldAll)
  dropUnusedFunctions(program)
  inlineCalls(program, func => simplify(func, program))
  dropUnusedFunctions(program)
  for (const func of program.functions.values()) {
    assignSlots(func)
    // Variables that now share a slot may be tested twice. In an empty loop, threading may never settle.
    for (let round = 0; round < MAX_ROUNDS && threadJumps(func); round++) tidyBlocks(func)
    shareReturns(func)
    tidyBlocks(func)
  }
  keepNatives(program)
  renumber(program)
  return encode(program, compiled.debug)
}
