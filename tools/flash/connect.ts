import { boardIds, loadBoard, type Board } from "../project/boards/boards.ts"
import { CHIPS } from "../virtual/chips.ts"
import { fileArchive } from "./archive.ts"
import { checkChip, type Choice } from "./core/install.ts"
import type { Advice, Session } from "./core/session.ts"
import { findEsptool } from "./esptool.ts"
import { EsptoolLink, type Route } from "./link.ts"
import { listPorts, onlyPort } from "./ports.ts"
import type { Terminal } from "./terminal.ts"

export interface LinkOptions {
  board?: string
  port?: string
  baud: number
}

const ADVICE: Advice = {
  place: "on this computer",
  restore: path => `run: pocket-arcade restore ${/[^\w./:-]/.test(path) ? `"${path}"` : path}`,
  install: "run: pocket-arcade flash --board ID",
  again: "Run the same command again",
  otherRuntime: 'Pass such a runtime with --runtime FILE: see "Chip revisions" in docs/flashing.md.',
}

export async function findRoute({ port, baud }: LinkOptions): Promise<Route> {
  return { esptool: await findEsptool(), port: port ?? onlyPort(await listPorts()), baud }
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
  work: (session: Session) => Promise<void>,
): Promise<void> {
  terminal.say(`Connecting to ${route.port} with esptool ${route.esptool.version}...`)
  const link = new EsptoolLink(route, terminal)
  let restarted: boolean
  try {
    await link.identify()
    checkChip(link.chip, `The board on ${route.port}`, board && choiceOf(board))
    terminal.say(`Found an ${link.chip}, MAC ${link.mac}.`)
    await work({ link, archive: fileArchive, dialogue: terminal, advice: ADVICE })
  } finally {
    restarted = await link.close()
  }
  if (!restarted) terminal.say("The board did not restart by itself: press its reset button, or replug it.")
  // Over its own USB port an S3 may stay in the bootloader, though esptool reports a restart.
  else if (link.chip === CHIPS.esp32s3.name && link.mayBeNativeUsb)
    terminal.say("The board should start now: press reset if it stays dark.")
}
