// What the flashing commands show and ask.
import { createInterface } from "node:readline"
import { UserError } from "../terminal/errors.ts"
import { printable } from "../terminal/printable.ts"
import type { Dialogue } from "./core/session.ts"

export type Terminal = Dialogue

type Input = NodeJS.ReadableStream & { isTTY?: boolean }
type Output = NodeJS.WritableStream & { isTTY?: boolean }

const STOPPED = "Stopped. The board was not changed."

function ask(question: string, input: Input, output: Output): Promise<string> {
  const reader = createInterface({ input, output })
  return new Promise<string>((resolve, reject) => {
    // Ctrl-C and Ctrl-D close the reader.
    reader.on("close", () => reject(new UserError(STOPPED))).question(question, resolve)
  }).finally(() => reader.close())
}

/** Lends a terminal to `work`. With `yes`, every question is agreed to. */
export async function withTerminal(
  yes: boolean | undefined,
  work: (terminal: Terminal) => Promise<void>,
  input: Input = process.stdin,
  output: Output = process.stdout,
): Promise<void> {
  let shown = ""
  let openStep: string | undefined
  const endLine = (): void => {
    if (openStep) output.write("\n")
    openStep = undefined
  }
  const say = (line: string): void => {
    endLine()
    output.write(`${printable(line)}\n`)
  }

  function progress(step: string, percent: number): void {
    // A log gets a line for each quarter, and a terminal one line that is redrawn.
    const grain = output.isTTY ? 1 : 25
    const line = `${step}: ${Math.min(100, Math.floor(percent / grain) * grain)}%`
    if (line === shown) return
    shown = line
    if (!output.isTTY) return say(line)
    if (step !== openStep) endLine()
    openStep = step
    output.write(`\r${line}  `)
  }

  async function confirm(question: string): Promise<void> {
    if (yes) return say(`${question} Yes (--yes).`)
    if (!input.isTTY)
      throw new UserError(
        `${question}\nThere is no terminal to ask in, so the board was not changed. To agree, add --yes.`,
      )
    endLine()
    if (!/^y(es)?$/i.test((await ask(`${printable(question)} [y/N] `, input, output)).trim()))
      throw new UserError(STOPPED)
  }

  /** `--yes` agrees to a removal, so it takes up no offer to keep. With no terminal, that removal is refused. */
  async function offer(question: string, byDefault: boolean): Promise<boolean> {
    if (yes) return false
    if (!input.isTTY) {
      say(`${question} To keep them, add --keep.`)
      return false
    }
    endLine()
    const choices = byDefault ? "[Y/n]" : "[y/N]"
    const answer = (await ask(`${printable(question)} ${choices} `, input, output)).trim()
    return byDefault ? !/^no?$/i.test(answer) : /^y(es)?$/i.test(answer)
  }

  await work({ say, progress, confirm, offer, canAsk: !yes && input.isTTY }).finally(endLine)
}
