// A game of random calls logs each of them. The panel and the boxes are held against plain references here.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { scratch } from "../support/cli.ts"
import { Player } from "../support/player.ts"

const next = seededRandom(7)
const roll = count => Math.floor(next() * count)
const grid = (width, height, cell) =>
  Array.from({ length: height }, () => Array.from({ length: width }, cell))
const tilesOf = (size, count) => Array.from({ length: count }, () => grid(size, size, () => roll(5)))

// Odd sizes, and a view that is no whole number of tiles.
const SIZE = 7
const VIEW = 131
const [COLUMNS, ROWS] = [50, 21]
const SHEETS = [tilesOf(SIZE, 4), tilesOf(13, 3)]
const LEVEL = grid(COLUMNS, ROWS, () => (roll(5) ? 0 : roll(4)))
const FLAGS = [0, 1, 2, 3]

const sheetArt = (name, tiles) => [
  `sheet ${name} ${tiles[0].length}`,
  ...tiles.flatMap(rows => [" tile", "  pixels 0 0", ...rows.map(row => `   ${row.join("")}`)]),
]
const ART = [
  'string TITLE "Fuzz"\nstring MODES "Map" "Still"\npicture ICON\npalette PALETTE',
  ...sheetArt("SMALL", SHEETS[0]),
  ...sheetArt("LARGE", SHEETS[1]),
  "legend KEY SMALL\n 0 0\n 1 1 solid\n 2 2 wet\n 3 3 solid wet\nmap LEVEL KEY",
  ...LEVEL.map(row => ` ${row.join("")}`),
].join("\n")

const GAME = `
import { clear, fill } from "../../engine/canvas"
import { Game } from "../../engine/game"
import { flagsUnder, loadMap, moveBox, replaceTiles, setTile, tileAt } from "../../engine/map"
import { random } from "../../engine/random"
import { mode } from "../../engine/session"
import { camera, liftSprites, showMap, sprite, startSprites } from "../../engine/sprites"
import * as art from "./game.art"

const actors = [0, 1, 2, 3, 4, 5].map(i => ({ x: i * 25, y: i * 22, frame: 0, flips: 0 }))
let x = 0
let y = 0
function say(words: any[]): void { console.log("call " + words.join(" ")) }
function spread(most: number): number { return random(2 * most + 1) - most }

function change(column: number, row: number): void {
  const tile = random(4)
  setTile(column, row, tile)
  say(["tile", column, row, tile, tileAt(column, row)])
}

function move(): void {
  const box = { x: random(1300) / 4, y: random(800) / 4 - 25, width: 1 + random(16), height: 1 + random(16) }
  const dx = spread(100) / 4
  const dy = spread(100) / 4
  const before = [box.x, box.y, box.width, box.height, dx, dy, flagsUnder(box)].join(" ")
  const sides = moveBox(box, dx, dy)
  say(["move", before, box.x, box.y, sides])
  if (random(8) === 0) say(["dry", box.x, box.y, box.width, box.height, replaceTiles(box, art.WET, 0)])
}

function draw(all: boolean): void {
  if (all) {
    clear(art.PALETTE)
    for (let i = 0; i < 5; i++) fill(${VIEW}, 20 + i * 4, 4, 4, i)
    if (mode === 0) showMap(${VIEW})
    else startSprites(${VIEW})
    if (mode === 1) fill(20, 30, 70, 50, 2)
  }
  if (mode === 0) {
    move()
    x = random(25) === 0 ? random(260) - 20 : x + spread(9) * random(2)
    if (random(30) === 0) y = random(40) - 5
    const near = actors[random(6)]
    for (let i = random(40) === 0 ? 40 : random(3); i > 0; i--)
      change(Math.idiv(near.x, ${SIZE}) + spread(i + 1), Math.idiv(near.y, ${SIZE}) + spread(i + 1))
    camera(x, y)
  } else {
    liftSprites()
  }
  say(["camera", x, y])
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i]
    const whim = random(16)
    if (whim < 5) actor.x += spread(4)
    if (whim > 2 && whim < 7) actor.y += spread(4)
    if (whim === 7) actor.frame = random(3)
    if (whim === 8) actor.flips = random(4)
    if (whim === 9) actor.x = x + random(160) - 15
    if (whim === 10) actor.y = actors[0].y + spread(12)
    if (whim === 11) continue
    sprite(i & 1 ? art.LARGE : art.SMALL, actor.frame, actor.x, actor.y, (actor.flips & 1) > 0, actor.flips > 1)
    say(["sprite", i & 1, actor.frame, actor.x, actor.y, actor.flips])
  }
}

export const game: Game = {
  id: "fuzz", version: 1, title: art.TITLE, icon: art.ICON, help: art.ICON, modes: art.MODES, realTime: true,
  start: () => loadMap(art.LEVEL), sync: () => {}, step: () => {}, draw,
}`

const folder = scratch()
writeWhole(join(folder, "src/games/fuzz/game.art"), ART)
writeWhole(join(folder, "src/games/fuzz/index.ts"), GAME)
const before = process.cwd()
process.chdir(folder)
const firmware = await buildFirmware({ games: ["fuzz"] }).finally(() => process.chdir(before))

const clamp = (value, most) => Math.max(0, Math.min(value, most))

class Reference {
  level = structuredClone(LEVEL)
  sprites = []
  moves = 0

  cellsUnder(x, y, width, height) {
    const cells = []
    for (let column = Math.floor(x / SIZE); column * SIZE < x + width; column++)
      for (let row = Math.floor(y / SIZE); row * SIZE < y + height; row++) cells.push([column, row])
    return cells
  }

  flags(...box) {
    const of = ([column, row]) =>
      column < 0 || column >= COLUMNS ? 1 : FLAGS[this.level[row]?.[column] ?? 0]
    return this.cellsUnder(...box).reduce((all, cell) => all | of(cell), 0)
  }

  tile(column, row, tile, read) {
    if (this.level[row]?.[column] !== undefined) this.level[row][column] = tile
    assert.equal(read, this.level[row]?.[column] ?? 0)
  }

  /** A quarter of a pixel at a time. */
  move(x, y, width, height, dx, dy, flags, ...after) {
    assert.equal(flags, this.flags(x, y, width, height))
    if (flags & 1) return
    let sides = 0
    const [across, down] = [Math.sign(dx) / 4, Math.sign(dy) / 4]
    for (; dx !== 0 && !(this.flags(x + across, y, width, height) & 1); dx -= across) x += across
    if (dx !== 0) sides |= dx < 0 ? 4 : 8
    for (; dy !== 0 && !(this.flags(x, y + down, width, height) & 1); dy -= down) y += down
    if (dy !== 0) sides |= dy < 0 ? 1 : 2
    assert.deepEqual(after, [x, y, sides])
    this.moves++
  }

  dry(x, y, width, height, count) {
    const wet = this.cellsUnder(x, y, width, height).filter(([column, row]) => this.level[row]?.[column] >= 2)
    assert.equal(count, wet.length)
    for (const [column, row] of wet) this.level[row][column] = 0
  }

  camera(x, y) {
    this.corner = [clamp(x, COLUMNS * SIZE - VIEW), clamp(y, ROWS * SIZE - 120)]
    this.sprites = []
  }

  sprite(...call) {
    this.sprites.unshift(call)
  }

  pixel(x, y, background) {
    for (const [sheet, frame, left, top, flips] of this.sprites) {
      const rows = SHEETS[sheet][frame]
      const along = (at, isFlipped) => (isFlipped ? rows.length - 1 - at : at)
      const colour = rows[along(y - top, flips & 2)]?.[along(x - left, flips & 1)]
      if (colour) return colour
    }
    return background(x, y, this.level)
  }
}

function holdToReference(keys, ms, background) {
  const player = new Player(firmware).play("a a a")
  const reference = new Reference()
  let frames = 0
  player.handheld.onLog = line => {
    const [name, ...numbers] = /call (.*)/.exec(line)?.[1].split(" ") ?? []
    if (name) reference[name](...numbers.map(Number))
  }
  player.play(keys)
  player.handheld.onFrame = () => {
    const { screen } = player
    const colours = [0, 1, 2, 3, 4].map(i => screen.at(VIEW, 20 + i * 4))
    assert.equal(new Set(colours).size, 5, "the HUD stands")
    const [left, top] = reference.corner
    for (let y = 0; y < 120; y++)
      for (let x = 0; x < VIEW; x++)
        if (screen.at(x, y) !== colours[reference.pixel(left + x, top + y, background)])
          assert.fail(`frame ${frames} is wrong at (${x}, ${y})`)
    frames++
  }
  player.wait(ms)
  assert.ok(frames > 60, `${frames} frames`)
  return reference
}

test("the camera, sprites and changed tiles give a full redraw's picture in every frame, and boxes stop at walls", () => {
  const onMap = (x, y, level) =>
    SHEETS[0][level[Math.floor(y / SIZE)][Math.floor(x / SIZE)]][y % SIZE][x % SIZE]
  assert.ok(holdToReference("a wait:600", 7000, onMap).moves > 50)
})

test("sprites leave a still picture as it was", () => {
  holdToReference("down a wait:600", 2200, (x, y) => (x >= 20 && x < 90 && y >= 30 && y < 80 ? 2 : 0))
})
