// What the VM's panics mean, and a workaround for each.

const PANICS: Record<string, string> = {
  InfiniteLoop:
    "131,072 opcodes ran without an await that waits, which is about 5,000 passes of a short loop. " +
    "If the loop does end, spread its work over several steps, or put `await nextFrame()` from engine/loop inside it.",
  OutOfMemory:
    "the 64 KB heap has no free block that is large enough, and the line below only asked last. " +
    "Allocate buffers once, outside `step` and `draw`; keep fixed data in hex literals; or leave games out with --games.",
  StackOverflow:
    "calls are nested more than 100 deep. Turn the recursion into a loop that keeps its work in an array or a Buffer.",
}

/** Adds the cause to each panic of a runtime's log. */
export function explainPanics(log: string): string {
  return log.replace(/^! Exception: (\w+)$/gm, (line, name) =>
    Object.hasOwn(PANICS, name) ? `${line}: ${PANICS[name]}` : line,
  )
}

/** What a line of the log says of a record that the firmware would not load, if it is such a line. */
export function ignoredRecord(line: string): string | undefined {
  return /^\* (ignored the record .*)/.exec(line)?.[1].replace("ignored", "The firmware ignored")
}
