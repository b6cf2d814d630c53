import { spawn } from "node:child_process"
import { stripVTControlCharacters } from "node:util"

export interface Outcome {
  ok: boolean
  output: string
}

/** esptool prints all the time that it works, so this much silence means that it hangs. */
const SILENCE_LIMIT_MS = 90_000

/** Runs a program with no shell. `watch` sees all that it has printed so far. Never rejects. */
export function runProgram([program, ...args]: string[], watch?: (output: string) => void): Promise<Outcome> {
  // Python holds back what it prints to a pipe, and esptool 5 folds its output if it thinks that it may.
  const env = { ...process.env, PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8", NO_COLOR: "1" }
  let output = ""
  return new Promise<Outcome>((resolve, reject) => {
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"], windowsHide: true })
    const silence = setTimeout(() => {
      output += "\nA fatal error occurred: esptool stopped answering."
      child.kill()
    }, SILENCE_LIMIT_MS).unref()
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => {
        silence.refresh()
        output += stripVTControlCharacters(text)
        watch?.(output)
      })
    child.on("error", reject).on("close", code => {
      clearTimeout(silence)
      resolve({ ok: code === 0, output })
    })
  }).catch((error: Error) => ({ ok: false, output: error.message }))
}
