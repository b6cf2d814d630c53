import { UserError } from "../terminal/errors.ts"
import { printable } from "../terminal/printable.ts"
import { DeviceFault } from "../virtual/fault.ts"
import { createProgram } from "./program.ts"

const program = await createProgram()

// A reader such as `head` may close the pipe early. The command's files are still written.
process.stdout.on("error", () => {})

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof UserError || error instanceof DeviceFault)) throw error
  console.error(printable(error.message))
  process.exitCode = 1
}
