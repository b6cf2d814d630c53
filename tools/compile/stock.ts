// What to build for the stock `devs` tools, which do not optimise, and whose simulator has half a board's store.
import { UserError } from "../errors.ts"
import { shippedGames } from "../project/games.ts"
import { compileCached, gatherSources } from "./build.ts"
import type { Compiled } from "./compiler.ts"
import type { PackedItem } from "./content.ts"
import { fit, leftOutNotice, type Room } from "./fit.ts"
import type { Extras } from "./generate.ts"
import { BOARD_ROOM, count, measure } from "./sizes.ts"

export const STOCK_ROOM: Room = { bytes: 110_464, order: ["anywhere", "in the stock simulator"] }

export interface StockChoice {
  extras: Extras
  /** What the user should hear about it. */
  notices: string[]
}

type Fitted = Compiled & { games: string[]; items: PackedItem[]; leftOut: PackedItem[] }

function fitContent(room: Room, extras: Extras): Promise<Fitted> {
  return fit(room, async leftOut => {
    const { sources, games, items } = await gatherSources({ ...extras, stock: true, leftOut })
    return { ...(await compileCached(sources, "src/main.ts", { unoptimised: true })), games, items }
  })
}

/** Bytes over the limit of the image or of the code, whichever is more. */
function excessOf(fitted: Fitted, room: Room): number {
  return Math.max(fitted.image.length - room.bytes, -measure(fitted).codeLeft)
}

/** The launcher's last game that ships. */
function spareGame({ games }: Fitted): string | undefined {
  return games.length > 1 ? games.findLast(game => shippedGames().includes(game)) : undefined
}

async function choose(
  extras: Extras,
  room: Room,
  purpose: string,
): Promise<StockChoice & { excess: number }> {
  let fitted = await fitContent(room, extras)
  const allGames = fitted.games
  // Games go only from a build in which the user has chosen neither games nor content.
  const isOurs = !extras.games && fitted.items.every(item => item.shipped)
  while (isOurs && excessOf(fitted, room) > 0 && spareGame(fitted)) {
    const spare = spareGame(fitted)
    const games = fitted.games.filter(game => game !== spare)
    fitted = await fitContent(room, { ...extras, games })
  }
  const { games, leftOut } = fitted
  const goneGames = allGames.filter(game => !games.includes(game)).map(title => ({ kind: "game", title }))
  const gone = [...goneGames, ...leftOut]
  const advice = goneGames.length ? " --games chooses others." : ""
  return {
    extras: { ...extras, games, stock: true, leftOut: leftOut.map(item => item.path) },
    notices: gone.length ? [leftOutNotice(purpose, gone) + advice] : [],
    excess: excessOf(fitted, room),
  }
}

/** `extras` with as much of what ships left out as the stock simulator needs. */
export async function fitStock(extras: Extras = {}): Promise<StockChoice> {
  try {
    const forSimulator = await choose(extras, STOCK_ROOM, "To fit the stock simulator")
    if (forSimulator.excess <= 0) return forSimulator
    const forBoard = await fitStockBoard(extras)
    const notice =
      `This is at least ${count(forSimulator.excess)} bytes too big for the stock simulator. ` +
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
export async function fitStockBoard(extras: Extras): Promise<StockChoice> {
  const { excess, ...choice } = await choose(extras, BOARD_ROOM, "To fit a board unoptimised")
  if (excess > 0)
    choice.notices.push(
      `Unoptimised, this is at least ${count(excess)} bytes too big for a board. ` +
        "Choose fewer games or less content, or use `pocket-arcade flash`.",
    )
  return choice
}
