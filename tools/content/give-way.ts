// Makes room for a list of content by leaving out what ships.
import { ContentError } from "./errors.ts"
import type { Item } from "./item.ts"
import { withContent } from "./link.ts"
import type { Packer } from "./packer.ts"

export interface Plan {
  image: Uint8Array
  items: Item[]
}

/** `items` in the image, less as many shipped ones as must give way, from the last. Nothing, if they cannot go in. */
export function withRoomFor(image: Uint8Array, items: Item[], packers: Packer[]): Plan | undefined {
  try {
    return { image: withContent(image, items, packers), items }
  } catch (error) {
    if (!(error instanceof ContentError)) throw error
    const spare = items.findLast(
      item => item.shipped && packers.some(({ kind, givesWay }) => kind === item.kind && givesWay),
    )
    const fewer = items.filter(item => item !== spare)
    return spare && withRoomFor(image, fewer, packers)
  }
}
