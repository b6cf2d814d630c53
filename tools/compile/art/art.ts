// Reads an .art file: palettes, pictures, maps, sounds and strings. docs/art.md describes the format.
import { CANVAS_HEIGHT, CANVAS_WIDTH } from "../../formats.ts"
import { HOLE, packColumns, type Bitmap } from "./bitmap.ts"
import type { ArtBlob } from "./blob.ts"
import { compress } from "./compress.ts"
import { checkLayout } from "./layout.ts"
import { encodeMap, Legends, readRow, type Sheet } from "./map.ts"
import { fail, grouped, isUnder, linesOf, placed, quoted, whole, type Group, type Line } from "./outline.ts"
import { encodePalette, INTERFACE_COLOURS } from "./palette.ts"
import { checkOnCanvas, masks, moved, rasterise, withCutCorners, type Shape } from "./picture.ts"
import { tileSize, type Sprites, type Taken } from "./png-line.ts"
import { inNearestColours, inPalette, sizeOf } from "./sprite.ts"
import { encodeSound, encodeTune } from "./sound.ts"
import { TextReader, type TextContext } from "./text.ts"
import { readTiled } from "./tiled.ts"
import { checkTileCount, tilesOf } from "./tiles.ts"

export type Constants = Map<string, number | string>

/** What all art files of a build share. */
export interface ArtContext extends TextContext {
  blob: ArtBlob
  /** Pictures by name, for `use`. A later file's name hides an earlier one's. */
  pictures: Map<string, Shape[]>
  /** Colour names, shared in the same way. */
  colours: Map<string, number>
  /** The shell's own colours, in which `ICON` and `HELP` are shown. */
  shellPalette?: string[]
}

/** Gives the real path of a file that an art file names. */
type Find = (name: string) => string | undefined

const ENTRIES = ["palette", "picture", "part", "sheet", "legend", "map", "sound", "tune", "string"]
const SHAPES = ["rect", "box", "text", "pixels", "image", "use"]

const isPixelRow = (line: Line, head: Line): boolean =>
  head.words[0] === "pixels" && isUnder(line, head) && !SHAPES.includes(line.words[0])

class ArtReader {
  readonly constants: Constants = new Map()
  /** The line being read, for errors. */
  line = 0
  private entry = { kind: "", name: "" }
  private readonly text: TextReader
  private readonly ownColours = new Set<string>()
  /** Whether the entry being read is shown in this file's own palette. */
  private inOwnPalette = false
  private inShellPalette = false
  /** Each palette's own colours. PNGs add to the latest, so they are encoded last. */
  private readonly palettes = new Map<string, string[]>()
  private readonly sheets = new Map<string, Sheet>()
  private readonly legends = new Legends((name, value) => this.define(name, value))

  constructor(
    private readonly context: ArtContext,
    private readonly sprites: Sprites,
    private readonly find: Find,
  ) {
    this.text = new TextReader(context)
  }

  private each<Node extends Line, T>(nodes: Node[], read: (node: Node) => T): T[] {
    return nodes.map(node => {
      this.line = node.line
      return read(node)
    })
  }

  private define(name: string, value: number | string): void {
    if (this.constants.has(name)) fail(`${name} is defined twice`)
    this.constants.set(name, value)
  }

  read(nodes: Group[]): void {
    const { blob, pictures } = this.context
    this.each(nodes, ({ words: [kind, name = "", ...rest], children }) => {
      const values = [...rest, ...children.flatMap(child => child.words)]
      if (SHAPES.includes(kind)) fail(`indent this ${kind} under its picture`)
      if (!ENTRIES.includes(kind))
        fail(`expected ${ENTRIES.slice(0, -1).join(", ")} or ${ENTRIES.at(-1)}, not "${kind}"`)
      if (!/^[A-Z][A-Z0-9_]*$/.test(name))
        fail(`a name is written in capitals, such as MY_NAME, not "${name}"`)
      this.entry = { kind, name }
      this.inShellPalette = ["ICON", "HELP"].includes(name)
      this.inOwnPalette = this.ownColours.size > 0 && kind !== "part" && !this.inShellPalette
      if (kind === "palette") this.palette(name, children)
      else if (kind === "sheet") this.define(name, this.sheet(name, tileSize(rest[0]), children))
      else if (kind === "legend") this.legend(name, rest, children)
      else if (kind === "map") this.map(name, rest, children)
      else if (kind === "sound") this.define(name, blob.add(encodeSound(values)))
      else if (kind === "tune") this.define(name, blob.add(encodeTune(values)))
      else if (kind === "string") this.define(name, this.text.string(name, values))
      else {
        const shapes = this.drawing(children)
        pictures.set(name, shapes)
        if (kind === "picture") this.define(name, blob.addPicture(shapes))
      }
    })
    for (const [name, own] of this.palettes) this.constants.set(name, blob.add(encodePalette(own)))
    this.context.shellPalette ??= this.palettes.get("SHELL_PALETTE")
  }

  private palette(paletteName: string, nodes: Line[]): void {
    this.define(paletteName, 0)
    let index = Object.keys(INTERFACE_COLOURS).length
    this.palettes.set(
      paletteName,
      this.each(nodes, ({ words: [name, rgb] }) => {
        if (!/^[a-z][a-z0-9_]+$/.test(name) || !/^[0-9a-f]{6}$/i.test(rgb))
          fail(`expected a colour such as: sky 40a0ff`)
        if (index > 15) fail("a palette has room for 11 colours beside the interface's 5")
        this.context.colours.set(name, index)
        this.ownColours.add(name)
        this.define(name.toUpperCase(), index++)
        return rgb
      }),
    )
  }

  private image(): Bitmap {
    const png = this.sprites.get(this.line) ?? fail("expected the name of a PNG, in quotes")
    const { width, height } = sizeOf(png.pixels)
    if (width > CANVAS_WIDTH || height > CANVAS_HEIGHT)
      fail(`"${png.name}" is ${width}x${height}, larger than the 160x120 canvas`)
    return this.coloured(png)
  }

  private coloured(part: Taken): Bitmap {
    if (this.inShellPalette) return inNearestColours(part, this.context.shellPalette ?? [])
    const own = [...this.palettes.values()].at(-1)
    return inPalette(
      part,
      own ?? fail(`"${part.name}" needs a palette above it, even an empty one: palette PALETTE`),
    )
  }

  private sheet(name: string, size: number, lines: Line[]): number {
    const png = this.sprites.get(this.line)
    const fromPng = png ? tilesOf(this.coloured(png), png.grid!) : []
    const tiles = grouped(lines, line => line.words[0] !== "tile")
    checkTileCount(fromPng.length + tiles.length)
    const drawn = this.each(tiles, ({ words, children }) => {
      if (words[0] !== "tile") fail(`expected tile, not "${words[0]}"`)
      const shapes = this.drawing(children)
      if (shapes.some(({ x, y, width, height }) => Math.max(x + width, y + height) > size))
        fail(`this tile is bigger than ${size}x${size}`)
      return rasterise(shapes, size)
    })
    const bitmaps = [...fromPng.map(tile => rasterise(masks(tile), size)), ...drawn]
    const pixels = packColumns(
      size * bitmaps.length,
      size,
      4,
      (x, y) => bitmaps[Math.floor(x / size)][y][x % size],
    )
    const { blob } = this.context
    const id = blob.add(
      Uint8Array.from([size, bitmaps.length, ...(blob.isCompact ? compress(pixels) : pixels)]),
    )
    this.sheets.set(name, { name, id, size, tiles: bitmaps })
    return id
  }

  private legend(name: string, [sheetName = "", ...more]: string[], lines: Line[]): void {
    const sheet = this.sheets.get(sheetName) ?? fail(`expected the name of a sheet above, not "${sheetName}"`)
    if (more.length) fail(`put "${more.join(" ")}" on a line of its own, under the legend`)
    const legend = this.legends.open(name, sheet)
    this.each(lines, line => this.legends.addLine(legend, line))
  }

  private map(name: string, [legendName, file, ...more]: string[], lines: Line[]): void {
    const { line, legends } = this
    const legend = legends.named(legendName)
    const flags = [...legend.flags]
    let rows: number[][]
    if (file) {
      if (more.length || lines.length) fail("a map has either a file or rows, and nothing else")
      const path =
        this.find(quoted(file)) ?? fail(`there is no ${file} in this art file's folder (capitals count)`)
      const tiled = readTiled(path, legend.sheet)
      for (const [tile, flag] of tiled.flags) flags[tile] |= legends.bitOf(flag)
      rows = tiled.rows
    } else {
      rows = this.each(lines, row => readRow(legend, row, lines[0]))
      this.line = line
    }
    this.define(name, this.context.blob.add(encodeMap(legend.sheet, flags, rows)))
  }

  private colour(word = ""): number {
    if (/^[0-9a-f]$/.test(word)) return parseInt(word, 16)
    const { colours } = this.context
    const known = this.inOwnPalette
      ? [...Object.keys(INTERFACE_COLOURS), ...this.ownColours]
      : [...colours.keys()]
    if (!known.includes(word)) fail(`"${word}" is not a colour here. The colours are: ${known.join(", ")}`)
    return colours.get(word)!
  }

  private drawing(lines: Line[]): Shape[] {
    const shapes = this.each(grouped(lines, isPixelRow), node => this.shapes(node)).flat()
    checkLayout(shapes, this.entry.kind === "part")
    return shapes
  }

  private shapes(node: Group): Shape[] {
    const [command, ...words] = node.words
    const draw: Record<string, (x: number, y: number, rest: string[]) => Shape[]> = {
      rect: (x, y, [w, h, colour]) => [
        { x, y, width: whole(w), height: whole(h), colour: this.colour(colour) },
      ],
      box: (x, y, words) => withCutCorners(draw.rect(x, y, words)[0]),
      text: (x, y, [colour, ...rest]) => this.text.shapes(this.entry.name, x, y, this.colour(colour), rest),
      pixels: (x, y, [ink]) => masks(this.pixels(node.children, ink), x, y),
      image: (x, y) => masks(this.image(), x, y),
      use: (x, y, [name, ink]) =>
        moved(this.context.pictures.get(name) ?? fail(`there is no picture or part ${name} above`), x, y).map(
          shape => (ink ? { ...shape, colour: this.colour(ink) } : shape),
        ),
    }
    if (!Object.hasOwn(draw, command)) fail(`expected ${Object.keys(draw).join(", ")}, not "${command}"`)
    const shapes = draw[command](whole(words[0]), whole(words[1]), words.slice(2))
    this.line = node.line
    if (shapes.some(({ width, height }) => width < 1 || height < 1)) fail("this shape is too small to see")
    // A part is checked where it is used, and a translation with its layout.
    if (this.entry.kind !== "part") checkOnCanvas(shapes.filter(({ caption }) => !caption?.wording.place))
    return shapes
  }

  private pixels(rows: Line[], ink = "white"): Bitmap {
    return this.each(rows, ({ words }) =>
      [...words.join("")].map(mark => (mark === "." ? HOLE : this.colour(mark === "#" ? ink : mark))),
    )
  }
}

/** Adds a file's art to the blob, and returns the constants by which code names it. */
export function readArt(
  source: string,
  path: string,
  context: ArtContext,
  sprites: Sprites = new Map(),
  find: Find = () => undefined,
): Constants {
  const reader = new ArtReader(context, sprites, find)
  try {
    reader.read(grouped(linesOf(source), isUnder))
  } catch (error) {
    throw placed(error, path, reader.line)
  }
  return reader.constants
}
