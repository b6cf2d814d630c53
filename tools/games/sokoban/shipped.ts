import { join } from "node:path"
import { listFiles } from "../../disk/files.ts"
import { ROOT } from "../../disk/paths.ts"
import type { Level } from "./levels/level.ts"
import { readCollection } from "./levels/read.ts"

const FOLDER = join(ROOT, "src", "games", "sokoban", "levels")

export const shippedPack = (file: string): Level[] => readCollection(join(FOLDER, file)).levels

export const shippedLevels = (): Level[] => listFiles(FOLDER).flatMap(shippedPack)
