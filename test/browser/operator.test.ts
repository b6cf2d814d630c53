// What the page does through the pins. This needs no browser.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { buildFirmware } from "../../tools/compile/build.ts"
import { loadRuntime } from "../../tools/compile/runtime.ts"
import { sha256 } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { PANEL } from "../../tools/saves/layouts.ts"
import type { Key } from "../../tools/virtual/board.ts"
import { whereabouts } from "../../tools/virtual/screen-log.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { Machine } from "../../tools/web/page/machine.ts"
import { NAME_LETTERS } from "../../tools/web/page/typist.ts"

const runtime = await loadRuntime()
/** From the welcome screen to each game's place in the launcher. */
const PLACES: Record<string, Key[]> = {
  "2048": ["a"],
  blocks: ["a", "right"],
  breakout: ["a", "right", "right"],
  sokoban: ["a", "down"],
  sliding: ["a", "down", "right"],
}

class Player {
  stored = new Map()
  readonly machine: Machine

  constructor({ board, image, config }: Awaited<ReturnType<typeof buildFirmware>>, slowdown = 1) {
    this.machine = new Machine({ runtime, wiring: board.wiring, image, config, slowdown })
    this.machine.onFault = assert.ifError
    this.machine.onSave = records => (this.stored = records)
    this.machine.powerOn(7)
    this.pass(300)
  }

  pass(ms: number): void {
    for (; ms > 0; ms -= 20) this.machine.advance(20)
  }

  press(key: Key): void {
    this.machine.hold(new Set([key]))
    this.machine.hold(new Set())
  }

  tap(...keys: Key[]): void {
    for (const key of keys) {
      this.press(key)
      this.pass(400)
    }
  }

  repeat(key: Key, isDone: () => unknown): void {
    for (let i = 0; i < 60 && !isDone(); i++) this.tap(key)
    assert.ok(isDone(), `${key} led nowhere`)
  }

  start(game: string): void {
    this.tap(...PLACES[game])
    this.repeat("a", () => this.machine.scene.playing)
  }

  picture(): string {
    return sha256(new Uint8Array(this.machine.handheld!.picture().rgba.buffer))
  }

  name(): string {
    return this.machine.scene.name!.letters.map(letter => NAME_LETTERS[letter]).join("")
  }
}

const withMenu = await buildFirmware()
const withChord = await buildFirmware({ board: "xiaomiao" })

for (const firmware of [withMenu, withChord])
  for (const game of Object.keys(PLACES))
    test(`${game} on ${firmware.board.wiring.id} continues from a press that was still queued`, () => {
      const player = new Player(firmware)
      const { machine } = player
      player.start(game)
      // In the sliding puzzle, A asks a question.
      if (game !== "sliding") player.tap("a")
      player.tap("left", "up", "right")
      player.press("down")
      machine.hold(new Set(["left"]))
      machine.pause()
      const { stored } = player
      // The save mark goes meanwhile.
      player.pass(600)
      const paused = player.picture()

      machine.load(stored)
      machine.hold(new Set())
      machine.powerOn(8)
      player.pass(300)
      // The launcher opens on the game that was played last.
      player.tap("a", "a")
      player.press("a")
      machine.pause()
      player.pass(600)
      assert.equal(player.picture(), paused)
    })

for (const firmware of [withMenu, withChord])
  test(`a game that is ending on ${firmware.board.wiring.id} stops at its result, at any moment`, () => {
    for (const lateMs of [0, 400, 780, 800, 820]) {
      const player = new Player(firmware)
      player.start("blocks")
      const storedAtStart = player.stored
      for (let i = 0; player.stored === storedAtStart; i++) {
        assert.ok(i < 2000, "the game never ended")
        if (i % 10 === 0) player.press("up")
        player.pass(20)
      }
      player.pass(lateMs)
      player.machine.pause()
      assert.equal(player.machine.scene.name, undefined)
      player.tap("a")
      assert.ok(player.machine.scene.name, `${lateMs} ms after the end, the result was dismissed`)
    }
  })

for (const game of ["2048", "sokoban"])
  test(`an undo just before the page's A+B hold stands in ${game}, on a slow chip`, () => {
    const [atOnce, later] = [0, 400].map(waitMs => {
      const player = new Player(withChord, 4)
      player.start(game)
      player.tap("left", "up", "right", "down")
      player.press("b")
      player.pass(waitMs)
      player.machine.pause()
      // Resumed, so that the whole board is in view.
      player.tap("a")
      player.pass(2000)
      return player.picture()
    })
    assert.equal(atOnce, later)
  })

test("a solution that is being shown keeps the player's own position", () => {
  const player = new Player(withMenu)
  player.start("sokoban")
  player.tap("left", "up", "right", "down", "menu")
  const own = player.stored
  assert.ok(own.has("soko"))
  player.tap("up", "a")
  player.pass(1200)
  player.machine.shutDown()
  assert.deepEqual(player.stored, own)
})

test("a typed name is spelt on the D-pad, and is filed at a power-off", () => {
  assert.ok(readFileSync(join(ROOT, "src/shell/shell.art"), "utf8").includes(`"${NAME_LETTERS}"`))
  const player = new Player(withMenu)
  const { machine } = player
  player.start("blocks")
  player.repeat("up", () => !machine.scene.playing)
  player.repeat("a", () => machine.scene.name)
  const cases: [string[], string][] = [
    [["z"], "Z    "],
    [[..."oé@ 2x"], "ZOE 2"],
    [["Backspace"], "ZOE  "],
    [["Backspace", "Backspace", "!"], "ZO!  "],
    [[...Array(3).fill("Backspace"), ..."r2d2"], "R2D2 "],
  ]
  for (const [keys, name] of cases) {
    for (const key of keys) machine.type(key)
    assert.equal(player.name(), name)
  }
  const unsigned = player.stored
  machine.shutDown()
  assert.notDeepEqual(player.stored, unsigned)
})

test("a letter typed just after a name is confirmed changes nothing", () => {
  // On a slow chip, storing the name outlasts the press.
  const player = new Player(withMenu, 4)
  const { machine } = player
  const outcomes = [undefined, 0, 40].map(lateMs => {
    machine.load(new Map())
    machine.powerOn(7)
    player.pass(900)
    player.start("blocks")
    player.repeat("up", () => !machine.scene.playing)
    player.repeat("a", () => machine.scene.name)
    machine.type("b")
    player.press("a")
    player.pass(lateMs ?? 0)
    if (lateMs !== undefined) machine.type("m")
    player.pass(1500)
    return player.picture()
  })
  assert.equal(new Set(outcomes).size, 1)
})

test("Erase all is finished before the power goes", () => {
  const { records } = readStore(gunzipSync(readFileSync(join(ROOT, "test/fixtures/store-1.1.0.bin.gz"))))!
  for (const [slowdown, lateMs] of [
    [1, 0],
    [1, 500],
    [4, 0],
  ]) {
    const player = new Player(withMenu, slowdown)
    const { machine } = player
    machine.load(records)
    machine.powerOn(7)
    player.pass(1000)
    const isAt = (screen: string) => whereabouts(machine.handheld!.log).screen === screen
    const toLast = () => {
      const { cursor, count } = whereabouts(machine.handheld!.log)
      return cursor === count! - 1
    }
    for (const [key, next] of [
      ["right", "Settings"],
      ["down", "Erase"],
    ] as const) {
      player.repeat(key, toLast)
      player.tap("a")
      player.pass(600)
      assert.ok(isAt(next), next)
    }
    player.tap("down")
    player.press("a")
    player.pass(lateMs)
    machine.shutDown()
    assert.deepEqual(
      [...player.stored.keys()].filter(key => key !== PANEL.key),
      [],
    )
  }
})
