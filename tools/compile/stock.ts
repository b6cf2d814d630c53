// The content for the stock `devs` tools, which do not optimise, and whose simulator has half a board's store.
import { UserError } from "../errors.ts"
import { compileCached, gatherSources } from "./build.ts"
import { fit, leftOutNotice, type Room } from "./fit.ts"
import type { Extras } from "./generate.ts"
import { BOARD_ROOM, count } from "./sizes.ts"

export const STOCK_ROOM: Room = { bytes: 110_464, order: ["anywhere", "in the stock simulator"] }

/** `extras` with as much left out as the simulator needs, and what the user should hear about that. */
export async function fitStock(extras: Extras = {}): Promise<{ extras: Extras; notices: string[] }> {
  const without = (leftOut: string[]): Extras => ({ ...extras, stock: true, leftOut })
  const attempt = async (leftOut: string[]) => {
    const { sources, items } = await gatherSources(without(leftOut))
    const { image } = await compileCached(sources, "src/main.ts", { unoptimised: true })
    return { image, items }
  }
  const notices: string[] = []
  try {
    let fitted = await fit(STOCK_ROOM, attempt)
    const excess = fitted.image.length - STOCK_ROOM.bytes
    if (excess > 0) {
      notices.push(
        `The image is at least ${count(excess)} bytes too big for the stock simulator. ` +
          "Choose fewer games or less content for it, or use `pocket-arcade play`.",
      )
      // The stock tools can still put it on a board.
      fitted = await fit(BOARD_ROOM, attempt)
    }
    const { leftOut } = fitted
    if (leftOut.length)
      notices.push(leftOutNotice(excess > 0 ? "To fit a board" : "To fit the stock simulator", leftOut))
    return { extras: without(leftOut.map(item => item.path)), notices }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    // An editor needs the generated files most while the code has a mistake.
    return { extras: without([]), notices: [`The image's size is not known. ${error.message}`] }
  }
}
