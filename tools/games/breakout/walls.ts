// Reads src/games/breakout/walls.txt, and users' walls in the same format.
import { UserError } from "../../terminal/errors.ts"
import { enumSource } from "../../compile/enum.ts"
import { constantsModule } from "../../compile/module.ts"

const COLUMNS = 10
const ROWS = 10
/** A save holds the level in 7 bits. */
const MOST_WALLS = 128
/** What each mark is called in the firmware. Saves hold a brick by its place here, which is also its points. */
const BRICK_MARKS = {
  None: ".",
  Cyan: "c",
  Green: "g",
  Yellow: "y",
  Orange: "o",
  Red: "r",
  Violet: "v",
  // By the hits that are left.
  Tough1: "1",
  Tough2: "2",
  Tough3: "3",
  Unbreakable: "#",
}
export const BRICKS = Object.values(BRICK_MARKS).join("")

export interface Wall {
  name: string
  line: number
  rows: string[]
  /** The line of each row, since comments may stand among them. */
  rowLines: number[]
}

/** A brick that no ball can get to, for the unbreakable ones around it. */
function trappedBrick({ rows }: Wall): [x: number, y: number] | undefined {
  const reached = new Set<number>()
  const visit = (x: number, y: number): void => {
    if (
      x < 0 ||
      x >= COLUMNS ||
      y < -1 ||
      y > rows.length ||
      rows[y]?.[x] === "#" ||
      reached.has(y * COLUMNS + x)
    )
      return
    reached.add(y * COLUMNS + x)
    for (const step of [-1, 1]) {
      visit(x + step, y)
      visit(x, y + step)
    }
  }
  visit(0, rows.length)
  const index = [...rows.join("")].findIndex((mark, i) => !".#".includes(mark) && !reached.has(i))
  return index < 0 ? undefined : [index % COLUMNS, Math.floor(index / COLUMNS)]
}

/** A row that was mistyped, as against a name such as "12", "#3" or "groovy", which is all bricks too. */
function isMeantAsRow(text: string): boolean {
  const marks = [...text.toLowerCase()]
  const strays = marks.filter(mark => !BRICKS.includes(mark)).length
  if (marks.length >= COLUMNS - 2) return strays <= 1 && !/\s/.test(text)
  return !strays && /^(?!#?\d+$).*(..?)\1\1/.test(text)
}

/** `earlier` counts the walls of the files before this one. */
export function parseWalls(source: string, path: string, earlier = 0): Wall[] {
  const fail = (line: number, message: string): never => {
    throw new UserError(`${path}:${line}: ${message}`)
  }
  const walls: Wall[] = []
  let open: Wall | undefined
  source.split("\n").forEach((raw, index) => {
    const text = raw.trim()
    if (text.startsWith("//")) return
    if (!text) open = undefined
    else if (!open) {
      if (text.length === COLUMNS && [...text].every(mark => BRICKS.includes(mark)))
        fail(index + 1, "a wall starts with its name, and has no empty line among its rows")
      if (isMeantAsRow(text))
        fail(
          index + 1,
          `a wall starts with its name, and "${text.slice(0, 2 * COLUMNS)}" looks like a mistyped row. Put a name above it, and give each row ${COLUMNS} bricks`,
        )
      if (earlier + walls.length === MOST_WALLS)
        fail(
          index + 1,
          `this is wall ${MOST_WALLS + 1} of the game, which holds ${MOST_WALLS} with those that ship`,
        )
      open = { name: text, line: index + 1, rows: [], rowLines: [] }
      walls.push(open)
    } else {
      const unknown = [...text].find(mark => !BRICKS.includes(mark))
      if (unknown) fail(index + 1, `"${unknown}" is not a brick. The bricks are ${BRICKS}`)
      if (text.length !== COLUMNS)
        fail(index + 1, `a row has ${COLUMNS} places, and this one has ${text.length}`)
      open.rows.push(text)
      open.rowLines.push(index + 1)
      if (open.rows.length > ROWS) fail(index + 1, `a wall has ${ROWS} rows at most`)
    }
  })
  for (const wall of walls) {
    if (!/[^.#]/.test(wall.rows.join(""))) fail(wall.line, `"${wall.name}" has no brick to break`)
    const trapped = trappedBrick(wall)
    if (trapped) fail(wall.rowLines[trapped[1]], `no ball can reach the brick in column ${trapped[0] + 1}`)
  }
  if (!walls.length) fail(1, "it holds no wall")
  if (earlier + walls.length < 2) fail(1, `there must be 2 to ${MOST_WALLS} walls, not ${walls.length}`)
  return walls
}

export function generateWalls(walls: Wall[], ladderCount: number): string {
  const bricks = walls.flatMap(({ rows }) => [...rows.join("").padEnd(COLUMNS * ROWS, ".")])
  const codes = bricks.map(mark => BRICKS.indexOf(mark))
  const pairs = Uint8Array.from(
    { length: codes.length / 2 },
    (_, i) => (codes[2 * i] << 4) | codes[2 * i + 1],
  )
  // The firmware lays `Edge` round the court, in the same grid as the bricks.
  const brickEnum = enumSource("Brick", [...Object.keys(BRICK_MARKS), "Edge"])
  return (
    brickEnum +
    constantsModule({ COLUMNS, ROWS, WALL_COUNT: walls.length, FIRST_OWN_WALL: ladderCount, WALLS: pairs })
  )
}
