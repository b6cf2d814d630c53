import { basename } from "node:path"
import type { DataInput, GameData } from "../../compile/game-data.ts"
import { readText } from "../../files.ts"
import { generateWalls, parseWalls, type Wall } from "./walls.ts"

const MOST_BYTES = 1e6

export function makeData({ files }: DataInput): GameData {
  const walls: Wall[] = []
  for (const path of files.walls) walls.push(...parseWalls(readText(path, MOST_BYTES), path, walls.length))
  return {
    modules: { walls: generateWalls(walls) },
    items: files.walls.map(path => ({ kind: "walls", title: basename(path), path })),
  }
}
