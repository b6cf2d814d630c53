import { beforeEach, describe, expect, test } from "@devicescript/test"
import { field, recordBytes, syncFields } from "../../engine/fields"
import { Key } from "../../engine/input"
import { score, startSession } from "../../engine/session"
import { Piece } from "../../generated/pieces"
import { Event, takeEvents } from "./events"
import { garbageLeft } from "./garbage"
import { Turn } from "./kicks"
import { Mode } from "./modes"
import { changeOption, Option, resetOptions } from "./options"
import { room, shape, shift, turn } from "./piece"
import { queue } from "./queue"
import { hardDrop, held, startGame } from "./rules"
import { Feat, feat, level, lines, MOST_LINES, scoreLock, startScoring, syncScoring } from "./scoring"
import { begin, column, row, rowText, steps } from "./test-helpers"
import { breathe } from "../../engine/testing"

function points(cleared: number, spin: Feat) {
  const before = score
  scoreLock(cleared, spin)
  return score - before
}

function fresh(mode: Mode, firstLevel: number) {
  startSession(mode, 1)
  startScoring(firstLevel)
}

function land() {
  while (room) steps(1, Key.Down, 0)
}

function tower(height: number) {
  const rows: string[] = []
  for (let i = 0; i < height; i++) rows.push("...####...")
  return rows
}

describe("scoring", () => {
  beforeEach(breathe)

  test("clears and spins score by the table, times the level", () => {
    const table = [0, 100, 300, 500, 800, 0, 0, 0, 0, 0, 100, 200, 400, 0, 0, 400, 800, 1200, 1600]
    for (let i = 0; i < table.length; i++)
      if (table[i]) {
        fresh(Mode.Marathon, 3)
        expect(points(i % 5, Math.idiv(i, 5))).toBe(table[i] * 3)
      }
  })
  test("back-to-back adds a half until a plain clear, and a spin with no line keeps it", () => {
    fresh(Mode.Sprint, 1)
    expect(points(4, Feat.None)).toBe(800)
    expect(points(0, Feat.Spin)).toBe(400)
    expect(points(2, Feat.Spin)).toBe(1200 * 1.5)
    points(0, Feat.None)
    points(1, Feat.None)
    points(0, Feat.None)
    expect(points(4, Feat.None)).toBe(800)
  })
  test("a combo adds 50 x count x level", () => {
    fresh(Mode.Marathon, 2)
    expect([points(1, 0), points(1, 0), points(1, 0), points(0, 0), points(1, 0)].join()).toBe(
      "200,300,400,0,200",
    )
  })
  test("the line count stops at the most that a save holds", () => {
    fresh(Mode.Classic, 1)
    syncFields(() => {
      field(0, 4)
      field(MOST_LINES - 1, 20)
    })
    syncFields(syncScoring, recordBytes.slice(0, 16))
    expect(lines).toBe(MOST_LINES - 1)
    points(4, Feat.None)
    expect(lines).toBe(MOST_LINES)
  })
  test("a level comes every 10 lines, and Classic has no bonuses", () => {
    fresh(Mode.Marathon, 5)
    for (let i = 0; i < 9; i++) points(1, 0)
    expect(level).toBe(5)
    points(1, 0)
    expect(level).toBe(6)
    fresh(Mode.Classic, 5)
    expect([points(4, 0), points(4, 0), points(3, 0), points(2, 0), points(1, 0)].join()).toBe(
      "800,800,500,300,100",
    )
  })
})

describe("pieces", () => {
  beforeEach(breathe)

  test("drops score 1 a row soft and 2 hard", () => {
    begin(Mode.Marathon, 1, Piece.O, [])
    steps(10, Key.Down)
    expect(score).toBe(4)
    steps(1, Key.Up)
    expect(score).toBe(4 + 2 * 14)
  })

  test("a T-spin double is seen by three corners", () => {
    begin(Mode.Marathon, 1, Piece.T, ["####......", "###...####", "####.#####"])
    turn(Turn.Clockwise)
    land()
    turn(Turn.Clockwise)
    const before = score
    hardDrop()
    expect(feat).toBe(Feat.Spin)
    expect(score - before).toBe(1200)
  })

  test("a spin with one front corner open is a mini, and a slide after the turn is none", () => {
    begin(Mode.Marathon, 1, Piece.T, [".#########"])
    for (let i = 0; i < 3; i++) shift(-1)
    land()
    turn(Turn.Clockwise)
    hardDrop()
    expect(feat).toBe(Feat.MiniSpin)
    begin(Mode.Marathon, 1, Piece.T, [".#########"])
    turn(Turn.Clockwise)
    for (let i = 0; i < 4; i++) shift(-1)
    hardDrop()
    expect(lines).toBe(1)
    expect(feat).toBe(Feat.None)
  })

  test("rows that are not adjacent clear, and the rest keep their order", () => {
    begin(Mode.Marathon, 1, Piece.I, ["#.........", "#####.####", "##.##.####", "#####.####", "####..###."])
    turn(Turn.Clockwise)
    hardDrop()
    takeEvents()
    steps(12)
    expect(lines).toBe(2)
    expect([rowText(3), rowText(2), rowText(1), rowText(0)].join()).toBe(
      "..........,#.........,##.#######,####.####.",
    )
  })

  test("a resting piece locks after 500 ms", () => {
    begin(Mode.Marathon, 1, Piece.O, [])
    land()
    expect(steps(24) & Event.Locked).toBe(0)
    expect(steps(1) & Event.Locked).toBe(Event.Locked)
  })

  test("moves restart the lock delay 15 times, and again only on a new lowest row", async () => {
    begin(Mode.Marathon, 1, Piece.O, ["..########"])
    for (let round = 0; round < 2; round++) {
      land()
      for (let i = 0; i < 15; i++) {
        expect(steps(20) & Event.Locked).toBe(0)
        if (round) turn(Turn.Clockwise)
        else shift(i & 1 ? 1 : -1)
        await breathe()
      }
      for (let i = 0; i < 3 && !round; i++) shift(-1)
    }
    steps(20)
    turn(Turn.Clockwise)
    expect(steps(5) & Event.Locked).toBe(Event.Locked)
  })

  test("a piece that locks wholly above the well ends the game", () => {
    begin(Mode.Marathon, 1, Piece.I, tower(19))
    queue[0] = Piece.O
    hardDrop()
    expect(takeEvents() & Event.Lost).toBe(0)
    hardDrop()
    expect(takeEvents() & Event.Lost).toBe(Event.Lost)
  })

  test("a piece with no room to spawn ends the game", () => {
    begin(Mode.Marathon, 1, Piece.I, tower(19))
    turn(Turn.Clockwise)
    queue[0] = Piece.I
    hardDrop()
    expect(takeEvents() & Event.Lost).toBe(Event.Lost)
  })

  test("Sprint is won at 40 lines", () => {
    begin(Mode.Sprint, 1, Piece.I, ["###....###"])
    for (let i = 0; i < 39; i++) scoreLock(1, Feat.None)
    hardDrop()
    expect(takeEvents() & Event.Won).toBe(Event.Won)
  })
})

describe("controls", () => {
  beforeEach(breathe)

  test("auto-shift starts after 8 steps and repeats every 2", () => {
    begin(Mode.Marathon, 1, Piece.O, [])
    const columns: number[] = []
    for (let i = 0; i < 13; i++) {
      steps(1, Key.Right, i ? 0 : Key.Right)
      columns.push(column())
    }
    expect(columns.join("")).toBe("5555555566778")
  })

  test("A turns at once, and B within 80 ms takes it back and holds", () => {
    begin(Mode.Marathon, 1, Piece.T, [])
    const second = queue[0]
    steps(4, Key.A)
    expect(shape).toBe(Piece.T * 4 + 1)
    steps(1, Key.A | Key.B, Key.B)
    expect(held).toBe(Piece.T)
    expect(shape).toBe(second * 4)
    // Only one hold a piece: the pair then does nothing.
    steps(1, Key.B)
    steps(1, Key.A | Key.B, Key.A)
    expect(shape).toBe(second * 4)
  })

  test("B after 100 ms is a turn of its own", () => {
    begin(Mode.Marathon, 1, Piece.T, [])
    steps(5, Key.A)
    steps(1, Key.B)
    expect(held).toBe(Piece.None)
    expect(shape).toBe(Piece.T * 4)
  })

  test("a second press right after a drop does not drop the next piece", () => {
    begin(Mode.Marathon, 1, Piece.T, [])
    steps(5)
    expect(steps(1, Key.Up) & Event.Dropped).toBe(Event.Dropped)
    expect((steps(1) | steps(30, Key.Up)) & Event.Dropped).toBe(0)
  })

  test("a brush of Up while rolling from Left or Right drops nothing, but Up that stays does", () => {
    begin(Mode.Marathon, 1, Piece.T, [])
    steps(6, Key.Left)
    let events = steps(10, Key.Left | Key.Up, Key.Up) | steps(3, Key.Up, 0) | steps(4, Key.Right) | steps(2)
    events |= steps(4, Key.Up) | steps(5)
    expect(events & Event.Dropped).toBe(0)
    steps(2, Key.Left)
    expect(steps(5, Key.Up) & Event.Dropped).toBe(Event.Dropped)
  })
})

describe("Classic", () => {
  beforeEach(breathe)

  test("a piece falls a row in 500 ms, and faster with Down", () => {
    begin(Mode.Classic, 1, Piece.T, [])
    const top = row()
    steps(24)
    expect(row()).toBe(top)
    steps(1)
    expect(row()).toBe(top + 1)
    steps(10, Key.Down)
    expect(row()).toBe(top + 5)
  })

  test("the well is 11 by 15, a turn that collides is refused, and there is no hold", () => {
    begin(Mode.Classic, 1, Piece.I, [])
    turn(Turn.Clockwise)
    for (let i = 0; i < 12; i++) shift(1)
    turn(Turn.Clockwise)
    expect(shape).toBe(1)
    steps(1, Key.A | Key.B)
    expect(held).toBe(Piece.None)
    while (!(steps(1, Key.Down, 0) & Event.Locked));
    expect(rowText(0)).toBe("..........#")
    expect(score).toBe(0)
  })

  test("a blocked spawn ends it", () => {
    begin(Mode.Classic, 1, Piece.I, tower(14))
    expect(steps(25) & Event.Lost).toBe(Event.Lost)
  })
})

describe("Dig", () => {
  test("it starts with ten rows of one hole each, and no hole lies over the next", async () => {
    for (let seed = 0; seed < 30; seed++) {
      startSession(Mode.Dig, seed)
      startGame(1)
      expect(garbageLeft()).toBe(10)
      for (let y = 0; y < 10; y++) {
        const hole = rowText(y).indexOf(".")
        expect(hole >= 0 && rowText(y).indexOf(".", hole + 1) < 0).toBe(true)
        expect(rowText(y) === rowText(y + 1)).toBe(false)
      }
      expect(rowText(10)).toBe("..........")
      await breathe()
    }
  })
})

describe("options", () => {
  /** The columns of a piece over the first steps of holding Left. */
  async function columnsWhileHeld(count: number) {
    begin(Mode.Marathon, 1, Piece.O, [])
    let seen = ""
    for (let i = 0; i < count; i++) {
      steps(1, Key.Left, i ? 0 : Key.Left)
      seen += column()
      await breathe()
    }
    return seen
  }

  test("delay and repeat set when a held key moves the piece", async () => {
    expect(await columnsWhileHeld(13)).toBe("3333333322110")
    changeOption(Option.Delay)
    changeOption(Option.Repeat)
    expect(await columnsWhileHeld(17)).toBe("33333333332221110")
    for (let i = 0; i < 3; i++) changeOption(Option.Delay)
    for (let i = 0; i < 2; i++) changeOption(Option.Repeat)
    expect(await columnsWhileHeld(6)).toBe("333300")
    resetOptions()
  })
})
