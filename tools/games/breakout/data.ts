import { basename } from "node:path"
import type { DataInput, GameData } from "../../compile/game-data.ts"
import { readText } from "../../files.ts"
import { generateWalls } from "./walls.ts"

export function makeData({ files }: DataInput): GameData {
  const [path] = files.walls
  return {
    modules: { walls: generateWalls(readText(path), path) },
    items: [{ kind: "walls", title: basename(path), path }],
  }
}
