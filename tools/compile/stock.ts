// What to build for the stock `devs` tools, which do not optimise, and whose simulator has half a board's store.
import { UserError } from "../errors.ts"
import { jsonForCompiler, loadBoard } from "../project/boards/boards.ts"
import { CONTENT_KINDS } from "../project/content-kinds.ts"
import { chooseGames, shippedGames } from "../project/games.ts"
import { findProject } from "../project/project.ts"
import { compileCached, gatherSources } from "./build.ts"
import type { PackedItem } from "./content.ts"
import { itemsToLeaveOut, leftOutNotice, type Room } from "./fit.ts"
import type { Extras } from "./generate.ts"
import { BOARD_ROOM, count, measure, type Sizes } from "./sizes.ts"

export const STOCK_ROOM: Room = { bytes: 110_464, order: ["anywhere", "in the stock simulator"] }

export interface StockChoice {
  extras: Extras
  /** What the user should hear about it. */
  notices: string[]
}

/** No choice of what ships makes the image small enough. */
class NoRoom extends UserError {}

interface Target {
  name: string
  room: Room
  /** With none, the entry is the simulator's. */
  board?: string
}

async function compileAsStock(
  extras: Extras,
  { board: id }: Target,
): Promise<Sizes & { items: PackedItem[] }> {
  const { sources, items } = await gatherSources(extras)
  const board = id ? loadBoard(id, findProject()) : undefined
  if (board) {
    sources.set(`boards/${board.id}.board.json`, jsonForCompiler(board))
    sources.set(board.entry, board.entrySource)
  }
  const compiled = await compileCached(sources, board?.entry ?? "src/main.ts", { unoptimised: true })
  return { ...measure(compiled), items }
}

/** The games that may go, first to last: from the launcher's end, and what ships before the user's own. */
function spareGames(games: string[], { content }: Extras): string[] {
  const withOwnContent = CONTENT_KINDS.filter(({ name }) => content?.[name]?.length).map(({ game }) => game)
  const spare = games.filter(game => !withOwnContent.includes(game)).reverse()
  const shipped = shippedGames()
  const inOrder = [
    ...spare.filter(game => shipped.includes(game)),
    ...spare.filter(game => !shipped.includes(game)),
  ]
  return inOrder.slice(0, games.length - 1)
}

/** Ever less code. The self-test goes before a game does, and comes back when the game has made room. */
function* smallerBuilds(games: string[], extras: Extras): Generator<Extras & { games: string[] }> {
  const spare = spareGames(games, extras)
  for (let dropped = 0; dropped <= spare.length; dropped++) {
    const kept = games.filter(game => !spare.slice(0, dropped).includes(game))
    yield { ...extras, stock: true, games: kept }
    yield { ...extras, stock: true, games: kept, withoutSelfTest: true }
  }
}

function codeNotices({ name }: Target, games: string[], built: Extras & { games: string[] }): string[] {
  const gone = games.filter(game => !built.games.includes(game))
  const names = [
    ...(built.withoutSelfTest ? ["the self-test"] : []),
    ...gone.map(game => `the game "${game}"`),
  ]
  if (!names.length) return []
  return [
    `To fit the code into ${name}, this build leaves out ${names.join(" and ")}. ` +
      `To choose what stays, name fewer games, as in --games ${built.games.slice(0, 4).join(",")}. ` +
      "`pocket-arcade play` and `flash` optimise, and so have more room.",
  ]
}

async function fitTarget(extras: Extras, target: Target): Promise<StockChoice> {
  const games = chooseGames(findProject(), extras.games)
  const { name, room } = target
  let codeOver = 0
  for (const built of smallerBuilds(games, extras)) {
    const { codeLeft, imageUsed, items } = await compileAsStock(built, target)
    codeOver = -codeLeft
    if (codeOver > 0) continue
    const leftOut = itemsToLeaveOut(items, imageUsed - room.bytes, room.order)
    const imageOver = leftOut.reduce((rest, item) => rest - (item.bytes ?? 0), imageUsed - room.bytes)
    if (imageOver > 0)
      throw new NoRoom(
        `This is about ${count(imageOver)} bytes too big for ${name}. ` +
          "Choose fewer games or less content for it, or use `pocket-arcade play` or `flash`.",
      )
    const contentNotices = leftOut.length ? [leftOutNotice(`To fit ${name}`, leftOut)] : []
    return {
      extras: { ...built, leftOut: leftOut.map(item => item.path) },
      notices: [...codeNotices(target, games, built), ...contentNotices],
    }
  }
  throw new NoRoom(
    `With every game left out that can be, the code is still ${count(codeOver)} bytes too big for ${name}. ` +
      "Choose another game with --games, or use `pocket-arcade play` or `flash`, which optimise.",
  )
}

/** `extras` with as much left out as a board needs. */
export function fitStockBoard(extras: Extras, board: string): Promise<StockChoice> {
  return fitTarget(extras, { name: `${board} with the stock tools`, room: BOARD_ROOM, board })
}

/** The same for the stock simulator. What is too big for that is made to fit `board`, which holds twice the data. */
export async function fitStock(extras: Extras, board: string): Promise<StockChoice> {
  try {
    return await fitTarget({ ...extras, compact: true }, { name: "the stock simulator", room: STOCK_ROOM })
  } catch (error) {
    if (error instanceof NoRoom) {
      const forBoard = await fitStockBoard(extras, board)
      return { ...forBoard, notices: [error.message, ...forBoard.notices] }
    }
    if (!(error instanceof UserError)) throw error
    // An editor needs the generated files most while the code has a mistake.
    return {
      extras: { ...extras, stock: true },
      notices: [`The image's size is not known. ${error.message}`],
    }
  }
}
