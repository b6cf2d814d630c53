import { from565, to565 } from "../../../virtual/panel.ts"
import { distance, FIXED, MAX_OWN, nearest, ownColours, type Rgb } from "./colour.ts"

const ROUNDS = 6
const SEEDS = 16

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

/** Adds one colour at a time, from the middle of the worse half of the pixels that are served worst. */
function findSeeds(colours: Rgb[]): Rgb[] {
  let own: Rgb[] = []
  for (let round = 0; round < SEEDS; round++) {
    const palette = [...FIXED, ...own]
    const groups = palette.map(() => ({ loss: 0, members: [] as { colour: Rgb; gap: number }[] }))
    for (const colour of colours) {
      const i = nearest(palette, colour)
      const gap = distance(palette[i], colour)
      groups[i].loss += gap
      groups[i].members.push({ colour, gap })
    }
    const [{ members }] = groups.filter(group => group.members.length).sort((a, b) => b.loss - a.loss)
    const { colour } = members.sort((a, b) => b.gap - a.gap)[members.length >> 2]
    own = settle(settle([...own, colour], colours), colours)
  }
  return own
}

function onPanel(colour: Rgb): Rgb {
  const shown = from565(to565(...colour))
  return [shown >> 16, (shown >> 8) & 255, shown & 255]
}

/** The colours that, with the interface's, show a picture best on an RGB565 panel. */
export function chooseColours(colours: Rgb[], seeds?: Rgb[]): Rgb[] {
  // A stride of 7 shares no factor with the width, so every column is sampled.
  const sample = colours.filter((_, i) => i % 7 === 0)
  let own = seeds ?? findSeeds(sample)
  while (own.length > MAX_OWN) own = settle(dropOne(own, sample), sample)
  for (let round = 0; round < ROUNDS; round++) own = settle(own, sample)
  return ownColours(own.map(onPanel))
}
