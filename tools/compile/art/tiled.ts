// Reads a map that the Tiled editor saved as JSON.
import { unzipSync } from "node:zlib"
import { readText } from "../../disk/files.ts"
import { JsonFile } from "../../disk/json.ts"
import { UserError } from "../../terminal/errors.ts"
import { notify } from "../../terminal/notices.ts"
import { printableLine } from "../../terminal/printable.ts"
import { checkMapSize, checkTile, type Sheet } from "./map.ts"
import { fail } from "./outline.ts"

export interface TiledMap {
  rows: number[][]
  /** The ticked properties of an embedded tileset, each with its tile. */
  flags: [tile: number, flag: string][]
}

type Fields = Record<string, unknown>
/** An object of the file, and the keys that lead to it. */
type Found = [fields: Fields, path: string[]]

const MOST_FILE_BYTES = 4e6
const ID_BYTES = 4
/** From this bit up, a cell says how its tile is flipped or turned. */
const FIRST_FLIP = 2 ** 28

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value)

class TiledReader {
  private readonly file: JsonFile

  constructor(
    private readonly path: string,
    private readonly sheet: Sheet,
  ) {
    const text = readText(path, MOST_FILE_BYTES)
    if (text.trimStart().startsWith("<")) fail(`${path} is XML. In Tiled, save it as a JSON map file`)
    this.file = new JsonFile(text, path)
  }

  /** Gives a refusal of `work` the place of a key. */
  private at<T>(path: string[], work: () => T): T {
    try {
      return work()
    } catch (error) {
      if (error instanceof UserError) this.file.fail(path, error.message)
      throw error
    }
  }

  private count([fields, path]: Found, key: string, least = 1): number {
    const value = fields[key]
    if (typeof value === "number" && Number.isInteger(value) && value >= least) return value
    return this.file.fail([...path, key], `"${key}" must be a whole number from ${least} up`)
  }

  private list([fields, path]: Found, key: string): Found[] {
    const items = fields[key] ?? []
    if (!Array.isArray(items) || !items.every(isObject))
      return this.file.fail([...path, key], `"${key}" must be a list of objects`)
    return items.map((item, i) => [item, [...path, key, `${i}`]])
  }

  /** The visible tile layers, from the bottom up. */
  private layers(parent: Found): Found[] {
    return this.list(parent, "layers").flatMap((found): Found[] => {
      const [{ type, name, visible, offsetx, offsety }, path] = found
      if (visible === false) return []
      if (type === "objectgroup" || type === "imagelayer") {
        const text = `${this.path}: the layer ${JSON.stringify(name)} is left out, since it holds no tiles.`
        notify({ text: printableLine(text), once: true })
        return []
      }
      if (type !== "tilelayer" && type !== "group")
        this.file.fail([...path, "type"], "a layer's type is tilelayer, group, objectgroup or imagelayer")
      if (offsetx || offsety) this.file.fail([...path, "offsetx"], "a layer's offset must be 0")
      return type === "group" ? this.layers(found) : [found]
    })
  }

  private ids({ data, compression }: Fields, count: number): number[] {
    const ids = typeof data === "string" ? decode(data, compression, count) : data
    if (!Array.isArray(ids) || ids.length !== count || !ids.every(id => Number.isInteger(id) && id >= 0))
      fail(`a layer's "data" must be ${count} tile numbers, one for each cell`)
    return ids
  }

  private flags(tileset: Found): TiledMap["flags"] {
    return this.list(tileset, "tiles").flatMap(found =>
      this.list(found, "properties")
        .filter(([{ value }]) => value === true)
        .map(([{ name }, path]): [number, string] => {
          const id = this.count(found, "id", 0)
          if (typeof name !== "string" || !/^[a-z]\w*$/i.test(name))
            this.file.fail([...path, "name"], "a flag's name has only letters, digits and _")
          return [this.at([...found[1], "id"], () => checkTile(this.sheet, id)), name.toLowerCase()]
        }),
    )
  }

  read(): TiledMap {
    const { file, sheet } = this
    const map = file.value
    if (!isObject(map) || !map.layers) return file.fail([], `this is no map of Tiled's: it has no "layers"`)
    const root: Found = [map, []]
    if (map.orientation !== "orthogonal") file.fail(["orientation"], "the map must be orthogonal")
    if (map.infinite) file.fail(["infinite"], `untick "Infinite" in the map's properties`)
    for (const key of ["tilewidth", "tileheight"])
      if (map[key] !== sheet.size) file.fail([key], `"${key}" must be ${sheet.size}, as in ${sheet.name}`)
    const [width, height] = [this.count(root, "width"), this.count(root, "height")]
    this.at(["width"], () => checkMapSize(width, height))
    const tilesets = this.list(root, "tilesets")
    if (tilesets.length !== 1) file.fail(["tilesets"], `a map has one tileset, not ${tilesets.length}`)
    const firstId = this.count(tilesets[0], "firstgid")
    const layers = this.layers(root)
    if (!layers.length) file.fail(["layers"], "the map has no visible tile layer")

    const rows = Array.from({ length: height }, () => Array<number>(width).fill(0))
    for (const [layer, path] of layers)
      this.at([...path, "data"], () => this.ids(layer, width * height)).forEach((id, cell) => {
        const [x, y] = [cell % width, Math.floor(cell / width)]
        const refuse = (why: string): never => file.fail([...path, "data"], `the tile at (${x}, ${y}) ${why}`)
        if (id === 0) return
        if (id >= FIRST_FLIP) refuse("is flipped or turned. Draw it that way as a tile of its own")
        const tile = id - firstId
        if (!sheet.tiles[tile])
          refuse(`is ${tile}, and ${sheet.name} has tiles 0 to ${sheet.tiles.length - 1}`)
        rows[y][x] = tile
      })
    return { rows, flags: this.flags(tilesets[0]) }
  }
}

function decode(base64: string, compression: unknown, count: number): number[] {
  let bytes = Buffer.from(base64, "base64")
  try {
    if (compression) bytes = unzipSync(bytes, { maxOutputLength: count * ID_BYTES })
  } catch {
    fail(
      `this layer cannot be unpacked. Set the map's "Tile Layer Format" to CSV, or to Base64 with zlib or gzip`,
    )
  }
  return Array.from({ length: bytes.length / ID_BYTES }, (_, i) => bytes.readUInt32LE(i * ID_BYTES))
}

export const readTiled = (path: string, sheet: Sheet): TiledMap => new TiledReader(path, sheet).read()
