// The page's list of content, in a board's image.
import type { Item } from "../../../content/item.ts"
import { withRoomFor } from "../../../content/give-way.ts"
import type { Dialogue } from "../../../flash/core/session.ts"
import { UserError } from "../../../terminal/errors.ts"
import { PACKERS } from "../content/intakes.ts"
import { mark, t } from "../../../terminal/words.ts"

const NO_ROOM = mark(
  "Nothing was changed: this board has too little room for all that is under Photos and levels. Remove something there.",
)
const LEFT_OUT = mark("This board has less room, so these built-in ones are left out: {titles}.")

/** A board's program may be larger than the page's own, and then shipped items give way. */
export function withPageContent(image: Uint8Array, items: Item[], dialogue: Dialogue): Uint8Array {
  const plan = withRoomFor(image, items, PACKERS)
  if (!plan) throw new UserError(t(NO_ROOM))
  const titles = items.filter(item => !plan.items.includes(item)).map(({ title }) => title)
  if (titles.length) dialogue.say(t(LEFT_OUT, { titles: titles.join(", ") }))
  return plan.image
}
