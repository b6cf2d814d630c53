import { runCommand } from "./program.ts"

// A reader such as `head` may close the pipe early. The command's files are still written.
process.stdout.on("error", () => {})

await runCommand(process.argv.slice(2))
