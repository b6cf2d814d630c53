import { basename } from "node:path"
import type { DataInput, GameData } from "../../compile/game-data.ts"
import { readText } from "../../disk/files.ts"
import { generateBackdrop } from "./backdrop.ts"
import { generateWalls, parseWalls, type Wall } from "./walls.ts"

const MOST_BYTES = 1e6

export function makeData({ files }: DataInput): GameData {
  const walls: Wall[] = []
  let ladderCount = 0
  for (const path of files.walls) {
    walls.push(...parseWalls(readText(path, MOST_BYTES), path, walls.length))
    // The walls of the first file, which is mostly the game's own, open one by one.
    ladderCount ||= walls.length
  }
  return {
    modules: { walls: generateWalls(walls, ladderCount), backdrop: generateBackdrop() },
    items: files.walls.map(path => ({ kind: "walls", title: basename(path), path })),
  }
}
