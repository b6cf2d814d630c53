import type { Command } from "commander"
import { wholeNumber } from "../terminal/arguments.ts"

/** Fast, and within reach of every common USB bridge. */
const DEFAULT_BAUD = 460_800

/** Adds the flags of `LinkOptions` that say how to reach the board. */
export function withLinkOptions(command: Command): Command {
  return command
    .option("--port <port>", "the board's serial port (default: the only one on USB)")
    .option("--baud <n>", "the speed of the link", wholeNumber(9600, 5_000_000), DEFAULT_BAUD)
}
