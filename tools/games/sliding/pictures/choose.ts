import { from565, to565 } from "../../../virtual/panel.ts"
import { distance, FIXED, MAX_OWN, nearest, ownColours, type Rgb } from "./colour.ts"

const ROUNDS = 6

/** libimagequant's 16 colours. sharp cannot ask it for eleven, nor tell it of colours that are given. */
async function candidates(colours: Rgb[]): Promise<Rgb[]> {
  const { default: sharp } = await import("sharp")
  const png = await sharp(Uint8Array.from(colours.flat()), {
    raw: { width: colours.length, height: 1, channels: 3 },
  })
    .png({ palette: true, colours: 16, dither: 0, effort: 7 })
    .toBuffer()
  const rgb = await sharp(png).removeAlpha().raw().toBuffer()
  return ownColours(colours.map((_, i) => [rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]]))
}

/** Drops the colour whose pixels the others serve best. */
function dropOne(own: Rgb[], colours: Rgb[]): Rgb[] {
  const palette = [...FIXED, ...own]
  const without = palette.map((_, i) => palette.toSpliced(i, 1))
  const loss = palette.map(() => 0)
  for (const colour of colours) {
    const i = nearest(palette, colour)
    loss[i] += distance(without[i][nearest(without[i], colour)], colour) - distance(palette[i], colour)
  }
  const ownLoss = loss.slice(FIXED.length)
  return own.toSpliced(ownLoss.indexOf(Math.min(...ownLoss)), 1)
}

/** Moves each own colour to the mean of its pixels: a round of k-means that leaves the interface's in place. */
function settle(own: Rgb[], colours: Rgb[]): Rgb[] {
  const palette = [...FIXED, ...own]
  const groups = palette.map((): Rgb[] => [])
  for (const colour of colours) groups[nearest(palette, colour)].push(colour)
  return groups
    .slice(FIXED.length)
    .filter(group => group.length)
    .map(
      group =>
        [0, 1, 2].map(c => Math.round(group.reduce((sum, rgb) => sum + rgb[c], 0) / group.length)) as Rgb,
    )
}

function onPanel(colour: Rgb): Rgb {
  const shown = from565(to565(...colour))
  return [shown >> 16, (shown >> 8) & 255, shown & 255]
}

/** The colours that, with the interface's, show a picture best on an RGB565 panel. */
export async function chooseColours(colours: Rgb[]): Promise<Rgb[]> {
  // A stride of 7 shares no factor with the width, so every column is sampled.
  const sample = colours.filter((_, i) => i % 7 === 0)
  let own = await candidates(colours)
  while (own.length > MAX_OWN) own = settle(dropOne(own, sample), sample)
  for (let round = 0; round < ROUNDS; round++) own = settle(own, sample)
  return ownColours(own.map(onPanel))
}
