import { boardIds, loadBoard, type Board } from "../project/boards/boards.ts"
import { CHIPS } from "../virtual/chips.ts"
import { UserError } from "../errors.ts"
import { findEsptool } from "./esptool.ts"
import { Link, type Route } from "./link.ts"
import { listPorts, onlyPort } from "./ports.ts"
import type { Terminal } from "./terminal.ts"

export interface LinkOptions {
  board?: string
  port?: string
  baud: number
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

function checkChip(chip: string, port: string, board?: Board): void {
  const found = `The board on ${port} has an ${chip}`
  const supported = Object.values(CHIPS).map(({ name }) => name)
  if (!supported.includes(chip))
    throw new UserError(`${found}. Pocket Arcade needs one of these: ${supported.join(", ")}.`)
  if (!board || chip === CHIPS[board.wiring.chip].name) return
  const fitting = boardIds().filter(id => chipOf(id) === chip)
  throw new UserError(
    `${found}, but ${board.id} has an ${CHIPS[board.wiring.chip].name}. Nothing was changed.\n` +
      `Check --port and --board. Boards with an ${chip}: ${fitting.join(", ") || "none"}.`,
  )
}

/** Holds the board in its bootloader for the length of `work`, and restarts it whatever happens. */
export async function withBoard(
  route: Route,
  board: Board | undefined,
  terminal: Terminal,
  work: (link: Link) => Promise<void>,
): Promise<void> {
  terminal.say(`Connecting to ${route.port} with esptool ${route.esptool.version}...`)
  const link = new Link(route, terminal)
  let restarted: boolean
  try {
    await link.identify()
    checkChip(link.chip, route.port, board)
    terminal.say(`Found an ${link.chip}, MAC ${link.mac}.`)
    await work(link)
  } finally {
    restarted = await link.close()
  }
  if (!restarted) terminal.say("The board did not restart by itself: press its reset button, or replug it.")
  // Over its own USB port an S3 may stay in the bootloader, though esptool reports a restart.
  else if (link.chip === CHIPS.esp32s3.name && link.mayBeNativeUsb)
    terminal.say("The board should start now: press reset if it stays dark.")
}
