// The lines of an art file that name a PNG: `"file.png" [LEFT TOP W H] [zoom N] [gap N]`.
import { CANVAS_HEIGHT } from "../../formats.ts"
import { notify } from "../../terminal/notices.ts"
import { printableLine } from "../../terminal/printable.ts"
import { fail, linesOf, placed, quoted, whole, type Line } from "./outline.ts"
import { openPng, type Size, type Sprite } from "./png.ts"
import { cut, isInside, sizeOf, type Cut, type Region } from "./sprite.ts"
import { checkGrid, checkTileCount, MOST_TILES, tileCount, withClearGaps, type Grid } from "./tiles.ts"
import { apparentZoom, unzoomed } from "./zoom.ts"

interface Request {
  name: string
  region?: Region
  zoom?: number
  /** Only a sheet has one. */
  grid?: Grid
}

/** The pixels that a line asks for. */
export interface Taken extends Cut, Request {}

/** By the number of the line. */
export type Sprites = Map<number, Taken>

/** Where the name of a PNG stands among a line's words. */
const PNG_AT = 3
/** A larger sheet is not decoded only to see whether it is zoomed. */
const MOST_GUESSED_MEGAPIXELS = 16

export function tileSize(word?: string): number {
  const size = whole(word)
  if (size < 1 || size > CANVAS_HEIGHT) fail(`a tile's size is from 1 to ${CANVAS_HEIGHT}, not ${size}`)
  return size
}

function parse({ words }: Line): Request {
  const [file, ...rest] = words.slice(PNG_AT)
  const name = quoted(file)
  function option(word: string, least: number): number | undefined {
    if (!rest.includes(word)) return undefined
    const value = whole(rest.splice(rest.indexOf(word), 2)[1])
    return value >= least ? value : fail(`a ${word} is ${least} or more, not ${value}`)
  }
  const zoom = option("zoom", 1)
  const grid = words[0] === "sheet" ? { size: tileSize(words[2]), gap: option("gap", 0) ?? 0 } : undefined
  if (rest.length !== 0 && rest.length !== 4)
    fail(
      `after "${name}", expected a region as LEFT TOP W H, ${grid ? "gap N " : ""}or zoom N, not ${rest.join(" ")}`,
    )
  return { name, zoom, grid, region: rest.length ? (rest.map(word => whole(word)) as Region) : undefined }
}

const shrunk = ({ width, height }: Size, zoom: number): Size => ({
  width: width / zoom,
  height: height / zoom,
})

/** Refuses, before it is decoded, a sheet that has too many tiles. */
function checkHeader(png: Size, { name, region, zoom, grid }: Request): void {
  if (!grid || region) return
  if (zoom) return checkTileCount(tileCount(shrunk(png, zoom), grid))
  if (png.width * png.height > MOST_GUESSED_MEGAPIXELS * 1e6)
    fail(
      `"${name}" is ${png.width}x${png.height}, and a sheet holds ${MOST_TILES} tiles. A sheet of over ` +
        `${MOST_GUESSED_MEGAPIXELS} million pixels must state its zoom, as zoom N, or a region`,
    )
}

/** The zoom of a line that states none. If there are two readings, it says which one it took. */
function guessZoom(sprite: Sprite, { name, region, grid }: Request, say: (text: string) => void): number {
  const apparent = apparentZoom(sprite)
  const full = sizeOf(sprite)
  const small = shrunk(full, apparent)
  if (apparent === 1 || (region && !isInside(region, small))) return 1
  const tell = (zoom: number, result: string, other: string): number => {
    say(
      `"${name}" is taken to be at zoom ${zoom}, which gives ${result}. ` +
        `End the line with "zoom ${zoom}" if that is right, or with ${other}.`,
    )
    return zoom
  }
  if (!grid || region)
    return tell(apparent, `${small.width}x${small.height}`, `"zoom 1" for ${full.width}x${full.height}`)

  const [few, many] = [tileCount(small, grid), tileCount(full, grid)]
  if (few === 0) return 1
  const canBePlain = many > 0 && many <= MOST_TILES
  // Plain tiles are likelier than a sheet of one.
  if (few === 1 && canBePlain) return tell(1, `${many} tiles`, `"zoom ${apparent}" for 1`)
  const result = few === 1 ? "1 tile" : `${few} tiles`
  return tell(apparent, result, canBePlain ? `"zoom 1" for ${many}` : "the true zoom")
}

function take(sprite: Sprite, request: Request, say: (text: string) => void): Taken {
  const { region, zoom = guessZoom(sprite, request, say), grid } = request
  const part = cut(unzoomed(sprite, zoom), region)
  if (!grid) return { ...request, ...part }
  checkGrid(sizeOf(part.pixels), grid)
  return { ...request, ...part, pixels: withClearGaps(part.pixels, grid) }
}

/** Reads the PNGs that an art file names. `find` gives the real path of each. */
export async function loadSprites(
  source: string,
  path: string,
  find: (name: string) => string | undefined,
): Promise<Sprites> {
  const decoded = new Map<string, Sprite>()
  const sprites: Sprites = new Map()
  for (const line of linesOf(source)) {
    if (!["image", "sheet"].includes(line.words[0]) || !line.words[PNG_AT]) continue
    const say = (text: string): void =>
      notify({ text: printableLine(`${path}:${line.line}: ${text}`), once: true })
    try {
      const request = parse(line)
      const { name } = request
      const real = find(name) ?? fail(`there is no "${name}" in this art file's folder (capitals count)`)
      const png = await openPng(real)
      checkHeader(png, request)
      if (!decoded.has(name)) {
        if (png.hasStrayIndex)
          say(
            `the transparent index of "${name}" is outside its palette, and its pixels are taken as clear. ` +
              "Export it as RGBA, or choose an index in the palette.",
          )
        decoded.set(name, await png.decode())
      }
      sprites.set(line.line, take(decoded.get(name)!, request, say))
    } catch (error) {
      throw placed(error, path, line.line)
    }
  }
  return sprites
}
