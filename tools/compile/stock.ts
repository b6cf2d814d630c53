// What to build for the stock `devs` tools, which do not optimise, and whose simulator has half a board's store.
import { UserError } from "../errors.ts"
import { DEFAULT_BOARD, jsonForCompiler, loadBoard } from "../project/boards/boards.ts"
import { findProject } from "../project/project.ts"
import { compileCached, gatherSources } from "./build.ts"
import { itemsToLeaveOut, leftOutNotice, type Room } from "./fit.ts"
import type { Extras } from "./generate.ts"
import { BOARD_ROOM, count, measure } from "./sizes.ts"

export const STOCK_ROOM: Room = { bytes: 110_464, order: ["anywhere", "in the stock simulator"] }

export interface StockChoice {
  extras: Extras
  /** What the user should hear about it. */
  notices: string[]
}

/** Compiles once, and calculates what has to go. `excess` is over the limit of the image or of the code. */
async function choose(
  extras: Extras,
  room: Room,
  purpose: string,
  boardId?: string,
): Promise<StockChoice & { excess: number }> {
  const { sources, items } = await gatherSources({ ...extras, stock: true })
  // A board's drivers take more code than the simulator's.
  const board = boardId ? loadBoard(boardId, findProject()) : undefined
  if (board) {
    sources.set(`boards/${board.id}.board.json`, jsonForCompiler(board))
    sources.set(board.entry, board.entrySource)
  }
  const entry = board?.entry ?? "src/main.ts"
  const { imageUsed, codeLeft } = measure(await compileCached(sources, entry, { unoptimised: true }))
  const leftOut = itemsToLeaveOut(items, imageUsed - room.bytes, room.order)
  const freed = leftOut.reduce((sum, item) => sum + (item.bytes ?? 0), 0)
  return {
    extras: { ...extras, stock: true, leftOut: leftOut.map(item => item.path) },
    notices: leftOut.length ? [leftOutNotice(purpose, leftOut)] : [],
    excess: Math.max(imageUsed - freed - room.bytes, -codeLeft),
  }
}

/** `extras` with as much of what ships left out as the stock simulator needs. Every game stays. */
export async function fitStock(extras: Extras = {}, board: string = DEFAULT_BOARD): Promise<StockChoice> {
  try {
    const forSimulator = await choose({ ...extras, compact: true }, STOCK_ROOM, "To fit the stock simulator")
    if (forSimulator.excess <= 0) return forSimulator
    const forBoard = await fitStockBoard(extras, board)
    const notice =
      `This is about ${count(forSimulator.excess)} bytes too big for the stock simulator. ` +
      "Choose fewer games or less content for it, or use `pocket-arcade play`."
    return { ...forBoard, notices: [notice, ...forBoard.notices] }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    // An editor needs the generated files most while the code has a mistake.
    return {
      extras: { ...extras, stock: true },
      notices: [`The image's size is not known. ${error.message}`],
    }
  }
}

/** The same for a board, which holds twice as much data but no more code. */
export async function fitStockBoard(extras: Extras, board: string): Promise<StockChoice> {
  const { excess, ...choice } = await choose(extras, BOARD_ROOM, "To fit a board unoptimised", board)
  if (excess > 0)
    choice.notices.push(
      `Unoptimised, this is about ${count(excess)} bytes too big for a board. ` +
        "Choose fewer games or less content, or use `pocket-arcade flash`.",
    )
  return choice
}
