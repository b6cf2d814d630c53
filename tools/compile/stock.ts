// What to build for the stock `devs` tools, which do not optimise, and whose simulator has half a board's store.
import { UserError } from "../terminal/errors.ts"
import { jsonForCompiler, loadBoard } from "../project/boards/boards.ts"
import { CONTENT_KINDS } from "../project/content-kinds.ts"
import { chooseGames, shippedGames } from "../project/games.ts"
import { findProject } from "../project/project.ts"
import { compileCached, gatherSources } from "./build.ts"
import type { PackedItem } from "./content.ts"
import { optionalFeatures, type Feature } from "./features.ts"
import { itemsToLeaveOut, leftOutNotice, type Room } from "./fit.ts"
import type { Extras } from "./generate.ts"
import { BOARD_ROOM, count, measure, type Sizes } from "./sizes.ts"

const STOCK_ROOM: Room = { bytes: 110_464, order: ["anywhere", "in the stock simulator"] }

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

/** What a build's code is made of. */
interface Code {
  games: string[]
  without: Feature[]
}

type Measured = Sizes & { items: PackedItem[] }

/** The content is counted, not compiled, so that a change of it needs no compile. */
async function compileAsStock(extras: Extras, { board: id }: Target): Promise<Measured> {
  const { sources, items, contentBytes } = await gatherSources({ ...extras, placeholders: true })
  const board = id ? loadBoard(id, findProject()) : undefined
  if (board) {
    sources.set(`boards/${board.id}.board.json`, jsonForCompiler(board))
    sources.set(board.entry, board.entrySource)
  }
  const compiled = await compileCached(sources, board?.entry ?? "src/main.ts", { unoptimised: true })
  const sizes = measure(compiled)
  return { ...sizes, imageUsed: sizes.imageUsed + contentBytes, items }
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

/** The most code that fits, if any does. Extras go before a game does, and come back where it has made room. */
async function mostCode(
  games: string[],
  spare: string[],
  codeLeft: (code: Code) => Promise<number>,
): Promise<Code | undefined> {
  for (let dropped = 0; dropped <= spare.length; dropped++) {
    const kept = games.filter(game => !spare.slice(0, dropped).includes(game))
    const features = await optionalFeatures(kept)
    const without = (first: number): Code => ({ games: kept, without: features.slice(0, first) })
    if ((await codeLeft(without(0))) >= 0) return without(0)
    if ((await codeLeft(without(features.length))) < 0) continue
    let first = 1
    while ((await codeLeft(without(first))) < 0) first++
    return without(first)
  }
  return undefined
}

function codeNotices({ name }: Target, games: string[], code: Code): string[] {
  const gone = games.filter(game => !code.games.includes(game))
  const names = [...code.without.map(feature => feature.name), ...gone.map(game => `the game "${game}"`)]
  if (!names.length) return []
  return [
    `To fit the code into ${name}, this build leaves out ${new Intl.ListFormat("en-GB").format(names)}. ` +
      `To choose what stays, name fewer games, as in --games ${code.games.slice(0, 4).join(",")}. ` +
      "`pocket-arcade play` and `flash` optimise, and so have more room.",
  ]
}

async function fitTarget(extras: Extras, target: Target): Promise<StockChoice> {
  const { name, room } = target
  const games = chooseGames(findProject(extras.games), extras.games)
  const entries = extras.games ?? games
  const extrasOf = ({ games: kept, without }: Code): Extras => ({
    ...extras,
    stock: true,
    games: entries.filter((_, i) => kept.includes(games[i])),
    withoutFeatures: without.map(({ constant }) => constant),
  })
  let last!: Measured
  const code = await mostCode(games, spareGames(games, extras), async code => {
    last = await compileAsStock(extrasOf(code), target)
    return last.codeLeft
  })
  if (!code)
    throw new NoRoom(
      `With all left out that can be, the code is still ${count(-last.codeLeft)} bytes too big for ${name}. ` +
        "Choose another game with --games, or use `pocket-arcade play` or `flash`, which optimise.",
    )
  const leftOut: PackedItem[] = []
  for (;;) {
    last = await compileAsStock({ ...extrasOf(code), leftOut: leftOut.map(item => item.path) }, target)
    const more = itemsToLeaveOut(last.items, last.imageUsed - room.bytes, room.order)
    if (!more.length) break
    leftOut.push(...more)
  }
  const stillOver = last.imageUsed - room.bytes
  if (stillOver > 0)
    throw new NoRoom(
      `This is about ${count(stillOver)} bytes too big for ${name}. ` +
        "Choose fewer games or less content for it, or use `pocket-arcade play` or `flash`.",
    )
  const contentNotices = leftOut.length ? [leftOutNotice(`To fit ${name}`, leftOut)] : []
  return {
    extras: { ...extrasOf(code), leftOut: leftOut.map(item => item.path) },
    notices: [...codeNotices(target, games, code), ...contentNotices],
  }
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
