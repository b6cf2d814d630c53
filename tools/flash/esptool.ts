// Finds esptool, and speaks the dialect of its version.
import { UserError } from "../terminal/errors.ts"
import { runProgram } from "./process.ts"

export interface Esptool {
  command: string[]
  version: string
}

const INSTALL =
  'Install it with "pipx install esptool" or "pip install esptool" ("brew install esptool" on macOS),\n' +
  "or set ESPTOOL to its path."

function candidates(): string[][] {
  const pythons = process.platform === "win32" ? ["py", "python"] : ["python3", "python"]
  const { ESPTOOL } = process.env
  // A script cannot be started by itself on Windows, or without its executable bit.
  if (ESPTOOL) return [[ESPTOOL], ...(ESPTOOL.endsWith(".py") ? pythons.map(name => [name, ESPTOOL]) : [])]
  return [["esptool"], ["esptool.py"], ...pythons.map(name => [name, "-m", "esptool"])]
}

export async function findEsptool(): Promise<Esptool> {
  let tooOld: string | undefined
  let lastWords = ""
  for (const command of candidates()) {
    const { ok, output } = await runProgram([...command, "version"])
    const version = ok ? /^esptool(?:\.py)? v(\d\S*)/m.exec(output)?.[1] : undefined
    if (version && parseInt(version) >= 4) return { command, version }
    tooOld ??= version
    lastWords = output.trim().split("\n").at(-1) ?? ""
  }
  if (tooOld) throw new UserError(`esptool ${tooOld} is too old: flashing needs 4 or later.\n${INSTALL}`)
  const { ESPTOOL } = process.env
  if (ESPTOOL)
    throw new UserError(
      `ESPTOOL is set to ${ESPTOOL}, which does not run as esptool: ${lastWords || "it printed nothing"}\n` +
        "Set it to the path of the program alone, or unset it.",
    )
  throw new UserError(`Talking to a board needs esptool 4 or 5, and none was found.\n${INSTALL}`)
}

/** Version 4 spells commands and reset modes with underscores, and later ones with dashes. */
export function spell({ version }: Esptool, word: string): string {
  return parseInt(version) === 4 ? word.replaceAll("-", "_") : word
}
