import { readFileSync } from "node:fs"
import { join } from "node:path"
import { parseCollection } from "../../tools/games/sokoban/levels/read.ts"

/** Won by `RR`. */
export const HALL = ["######", "#@$ .#", "######"]
/** Won by `RurD`. */
export const BEND = ["#####", "#   #", "#@$ #", "###.#", "  ###"]
export const [A, B] = [HALL.join("\n"), BEND.join("\n")]

export const parse = text => parseCollection(text, "my levels.txt")
export const rowsOf = ({ levels }) => levels.map(level => level.rows)

export function slc(...boards) {
  const levels = boards.map(
    (rows, i) => `<Level Id="L${i + 1}">\n${rows.map(row => `<L>${row}</L>\n`).join("")}</Level>\n`,
  )
  return `<?xml version="1.0"?>\n<SokobanLevels>\n<Title>Set</Title>\n<LevelCollection Copyright="Zoë">\n${levels.join("")}</LevelCollection>\n</SokobanLevels>\n`
}

/** A walled room with its balls, then their goals, then the player, in reading order. */
export function room(width, height, balls = 1) {
  const inside = ("$".repeat(balls) + ".".repeat(balls) + "@").padEnd((width - 2) * (height - 2))
  const rows = inside.match(new RegExp(`.{${width - 2}}`, "g")).map(row => `#${row}#`)
  return ["#".repeat(width), ...rows, "#".repeat(width)]
}

const DATA = process.env.POCKET_ARCADE_TEST_DATA
export const needsData = { skip: !DATA && "POCKET_ARCADE_TEST_DATA is not set" }
export const dataFile = (...names) => join(DATA, ...names)

export function microbanSolutions() {
  const lines = readFileSync(dataFile("sokoban", "Microban.lurd.tsv"), "utf8").trim().split("\n").slice(1)
  return lines
    .map(line => line.split("\t"))
    .map(([level, moves, pushes, lurd]) => ({ index: level - 1, moves: +moves, pushes: +pushes, lurd }))
}
