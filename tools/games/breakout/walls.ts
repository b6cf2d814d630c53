// Reads src/games/breakout/walls.txt, and users' walls in the same format.
import { ContentError, type Sentence } from "../../content/errors.ts"
import { mark } from "../../terminal/words.ts"

export const COLUMNS = 10
export const ROWS = 10
/** A save holds the level in 7 bits. */
export const MOST_WALLS = 128
/** What each mark is called in the firmware. Saves hold a brick by its place here, which is also its points. */
export const BRICK_MARKS = {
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
  const fail = (line: number, text: string, values?: Sentence["values"]): never => {
    throw new ContentError({ text, values, line }, path)
  }
  const walls: Wall[] = []
  let open: Wall | undefined
  source.split("\n").forEach((raw, index) => {
    const text = raw.trim()
    if (text.startsWith("//")) return
    if (!text) open = undefined
    else if (!open) {
      if (text.length === COLUMNS && [...text].every(mark => BRICKS.includes(mark)))
        fail(index + 1, mark("a wall starts with its name, and has no empty line among its rows"))
      if (isMeantAsRow(text))
        fail(
          index + 1,
          mark(
            'a wall starts with its name, and "{text}" looks like a mistyped row. Put a name above it, and give each row {columns} bricks',
          ),
          { text: text.slice(0, 2 * COLUMNS), columns: COLUMNS },
        )
      if (earlier + walls.length === MOST_WALLS)
        fail(index + 1, mark("this is wall {wall} of the game, which holds {most} with those that ship"), {
          wall: MOST_WALLS + 1,
          most: MOST_WALLS,
        })
      open = { name: text, line: index + 1, rows: [], rowLines: [] }
      walls.push(open)
    } else {
      const unknown = [...text].find(mark => !BRICKS.includes(mark))
      if (unknown)
        fail(index + 1, mark('"{unknown}" is not a brick. The bricks are {bricks}'), {
          unknown,
          bricks: BRICKS,
        })
      if (text.length !== COLUMNS)
        fail(index + 1, mark("a row has {columns} places, and this one has {length}"), {
          columns: COLUMNS,
          length: text.length,
        })
      open.rows.push(text)
      open.rowLines.push(index + 1)
      if (open.rows.length > ROWS) fail(index + 1, mark("a wall has {rows} rows at most"), { rows: ROWS })
    }
  })
  for (const wall of walls) {
    if (!/[^.#]/.test(wall.rows.join("")))
      fail(wall.line, mark('"{name}" has no brick to break'), { name: wall.name })
    const trapped = trappedBrick(wall)
    if (trapped)
      fail(wall.rowLines[trapped[1]], mark("no ball can reach the brick in column {column}"), {
        column: trapped[0] + 1,
      })
  }
  if (!walls.length) fail(1, mark("it holds no wall"))
  return walls
}
