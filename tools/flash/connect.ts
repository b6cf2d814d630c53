import { boardIds, loadBoard, type Board } from "../project/boards/boards.ts"
import { allGameNames } from "../saves/catalogue.ts"
import { CHIPS } from "../virtual/chips.ts"
import { fileArchive } from "./archive.ts"
import { RESET_HINT } from "./core/advice.ts"
import { checkChip, type Choice } from "./core/install.ts"
import type { Advice, Session } from "./core/session.ts"
import { findEsptool } from "./esptool.ts"
import { EsptoolLink, type LastStep, type Route } from "./link.ts"
import { listPorts, onlyPort } from "./ports.ts"
import type { Terminal } from "./terminal.ts"

export interface LinkOptions {
  board?: string
  port?: string
  baud: number
}

const restoreCommand = (path: string): string =>
  `pocket-arcade restore ${/[^\w./:-]/.test(path) ? `"${path}"` : path}`

const ADVICE: Advice = {
  copyIsKept: "A copy is kept on this computer.",
  savesAreSafe: "The saves are safe on this computer.",
  bringBack: path => `To bring them back, run: ${restoreCommand(path)}`,
  goBack: path => `To go back to those from before that write, run: ${restoreCommand(path)}`,
  install: "To install Pocket Arcade, run: pocket-arcade flash --board ID",
  addProgram: "To add one and keep the saves, run: pocket-arcade flash --board ID",
  finishWrite: "Run the same command again to finish it.",
  otherRuntime: 'Pass such a runtime with --runtime FILE: see "Chip revisions" in docs/flashing.md.',
}

export async function findRoute({ port, baud }: LinkOptions, board?: Board): Promise<Route> {
  const bootloader = board?.file.$bootloader
  return {
    esptool: await findEsptool(),
    port: port ?? onlyPort(await listPorts(), bootloader),
    baud,
    bootloader,
  }
}

function chipOf(id: string): string | undefined {
  try {
    return CHIPS[loadBoard(id).wiring.chip].name
  } catch {
    // A mistake in another board's file is beside the point here.
    return undefined
  }
}

function choiceOf({ id, wiring }: Board): Choice {
  const advise = (found: string): string => {
    const fitting = boardIds().filter(other => chipOf(other) === found)
    return `Check --port and --board. Boards with an ${found}: ${fitting.join(", ") || "none"}.`
  }
  return { name: id, chip: wiring.chip, advise }
}

/** Holds the board in its bootloader for the length of `work`, and restarts it whatever happens. */
export async function withBoard(
  route: Route,
  board: Board | undefined,
  terminal: Terminal,
  lastStep: LastStep,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  terminal.say(`Connecting to ${route.port} with esptool ${route.esptool.version}...`)
  const link = new EsptoolLink(route, terminal, lastStep)
  const confirm = (question: string): Promise<void> => {
    link.isInDoubt = true
    return terminal.confirm(question)
  }
  const offer = async (question: string, byDefault: boolean): Promise<boolean> => {
    link.isInDoubt = true
    return (await terminal.offer?.(question, byDefault)) ?? false
  }
  let mayStayDark: boolean
  try {
    await link.identify()
    checkChip(link.chip, `The board on ${route.port}`, board && choiceOf(board))
    terminal.say(`Found an ${link.chip}, MAC ${link.mac}.`)
    const games = await allGameNames()
    await work({
      link,
      archive: fileArchive,
      dialogue: { ...terminal, confirm, offer },
      advice: ADVICE,
      games,
    })
  } finally {
    mayStayDark = await link.close()
  }
  if (mayStayDark) terminal.say(RESET_HINT)
}
