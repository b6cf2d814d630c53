// The tiles' numbers as masks, which draw far quicker than text.
import { packColumns } from "../../compile/art/bitmap.ts"
import { setText, type Font } from "../../compile/art/font.ts"
import { constantsModule } from "../../compile/module.ts"

const MOST_TILES = 24
/** Two digits. A column is one byte. */
const NUMBER_WIDTH = 11
const NUMBER_HEIGHT = 7

export function generateLabels(font: Font): string {
  const masks = Array.from({ length: MOST_TILES }, (_, tile) => {
    const rows = setText(font, String(tile + 1), 1)
    return packColumns(NUMBER_WIDTH, NUMBER_HEIGHT, 1, (x, y) => (rows[y][x] === 1 ? 1 : 0))
  })
  return constantsModule({ NUMBERS: Buffer.concat(masks), NUMBER_WIDTH, NUMBER_HEIGHT })
}
