import { enumSource } from "../../compile/enum.ts"
import type { GameData } from "../../compile/game-data.ts"
import { constantsModule } from "../../compile/module.ts"
import { hashOf, type Item } from "../../content/item.ts"
import type { LabelFonts } from "../../content/packer.ts"
import { readBytes, readText } from "../../disk/files.ts"
import { generateBackdrop } from "./backdrop.ts"
import { packer, WALL_BYTES } from "./packer.ts"
import { BRICK_MARKS, COLUMNS, MOST_WALLS, parseWalls, ROWS } from "./walls.ts"

const MOST_BYTES = 1e6

export function makeData(): GameData {
  // The firmware lays `Edge` round the court, in the same grid as the bricks.
  const bricks = enumSource("Brick", [...Object.keys(BRICK_MARKS), "Edge"])
  return { modules: { walls: bricks + constantsModule({ COLUMNS, ROWS }), backdrop: generateBackdrop() } }
}

export async function readItem(path: string, fonts: LabelFonts): Promise<Item> {
  const text = readText(path, MOST_BYTES)
  return (await packer.pack({ name: path, hash: hashOf(readBytes(path)), text }, fonts)).item
}

/** Finds the line of the wall that is one too many. */
export function checkItem(path: string, item: Item, earlier: Item[]): void {
  const before = earlier.reduce((count, { bytes }) => count + bytes.length / WALL_BYTES, 0)
  if (before + item.bytes.length / WALL_BYTES > MOST_WALLS)
    parseWalls(readText(path, MOST_BYTES), path, before)
}
