// How each of the engine's calls is timed for the reference.

export interface Sample {
  /** An expression. `one` is 1, in a way that the optimiser cannot know. */
  code: string
  /** What was drawn or saved, where the cost depends on it. */
  of?: string
}

/** What the samples use beside the engine's own names and the template's `art`. */
export const SAMPLE_SET_UP = `
import { Image } from "@devicescript/graphics"
const mask = Image.alloc(10, 10, 1)
const one = random(1) + 1
const bytes = Buffer.alloc(8)
const tiles = sheet(art.TILES)
const square = { x: one, y: one, width: 8, height: 8 }
loadMap(art.FIELD)
const walker = { x: 21, y: 21, width: 8, height: 8 }
let turn = 1
function walk(): void { turn = -turn; moveBox(walker, turn * 2, turn * 2) }
function pan(): void { turn = -turn; camera(23 + turn, 0) }
function redrawSprite(): void { turn = -turn; liftSprites(); sprite(art.TILES, 0, 20 + turn, 20) }
let count = 0
function syncCount(): void { count = field(count, 8) }
function countOn(): void { turn = -turn; hurryHud(); isHudDue(0); barCount(0, 1234 + turn, 1) }
function drawBar(): void { paint(art.BAR) }
async function saveNext(): Promise<void> { count++; await saveRecord("costs", 1, syncCount) }
`

export const SAMPLE_ART = `
sheet TILES 10
  tile
    rect 0 0 10 10 gold
  tile
sheet BLOCK 24
  tile
legend KEY TILES
  . 0
  # 1 solid
map FIELD KEY
${`  ${".".repeat(24)}\n`.repeat(11)}  #${".".repeat(23)}
picture FACE
  rect 0 0 10 10 slate
  text 2 1 white "8"
`

export const SAMPLES: Record<string, Sample> = {
  clear: { code: "clear(art.PALETTE)" },
  fill: { code: "fill(one, 0, 10, 10, 1)", of: "10x10" },
  rect: { code: "rect(one, 0, 10, 10, 1)", of: "10x10" },
  drawMask: { code: "drawMask(mask, one, 0, 1)", of: "10x10" },
  paint: { code: "paint(art.FACE, one, 0)", of: "two shapes, 10x10" },
  stamp: { code: "stamp(art.FACE, one, 0)", of: "two shapes, 10x10" },
  stampTile: { code: "stampTile(art.FACE, one, 0)", of: "10x10" },
  text: { code: `text("Ten glyphs", one, 0, 1)`, of: "10 characters" },
  readout: { code: "readout(1234, 40, one)", of: "4 digits" },
  barReadout: { code: "barReadout(1234, one, 24)", of: "4 digits" },
  barCount: { code: "countOn()", of: "1 digit of 4" },
  stampSheet: { code: "stampSheet(art.BLOCK, one, 0)", of: "24x24" },
  sheet: { code: "sheet(art.TILES)" },
  useImage: { code: "useImage(tiles, 10, 10, one)" },
  copyImage: { code: "copyImage(one, 0, 0, 0)", of: "10x10" },
  dim: { code: "dim()" },
  drawBackdrop: { code: "drawBackdrop(drawBar)", of: "a top bar" },
  columnOffset: { code: "columnOffset(one)" },
  repeatColumns: { code: "repeatColumns(one, 10, 15)", of: "10 columns, 15 times" },
  rollDown: { code: "rollDown(one, 0, 50, 100, 2)", of: "50x100" },
  mark: { code: "mark(one, 0, 10, 10)" },
  markApart: { code: "markApart(one, 0, 10, 10)" },
  markMove: { code: "markMove(one, 0, 3, 2, 10, 10)" },
  markAll: { code: "markAll()" },
  opposite: { code: "opposite(one)" },
  isSideways: { code: "isSideways(one)" },
  offsetOf: { code: "offsetOf(one, 1, 16)" },
  showMap: { code: "showMap(135 + one)" },
  camera: { code: "pan()", of: "2 pixels sideways" },
  startSprites: { code: "startSprites(135 + one)" },
  liftSprites: { code: "liftSprites()", of: "none" },
  sprite: { code: "redrawSprite()", of: "10x10, with lifting it" },
  loadMap: { code: "loadMap(art.FIELD)", of: "24x12" },
  tileAt: { code: "tileAt(one, 2)" },
  setTile: { code: "setTile(one, 2, 0)" },
  flagsUnder: { code: "flagsUnder(square)", of: "one tile" },
  replaceTiles: { code: "replaceTiles(square, SOLID, 0)", of: "one tile" },
  moveBox: { code: "walk()", of: "2 pixels each way" },
  placesOf: { code: "placesOf(one)", of: "one place" },
  syncTiles: { code: "syncTiles(one, 0)", of: "one cell" },
  overlaps: { code: "overlaps(square, square)" },
  sin: { code: "sin(one)" },
  cos: { code: "cos(one)" },
  atan2: { code: "atan2(one, 2)" },
  check: { code: "check(one)" },
  field: { code: "field(one, 8)" },
  signedField: { code: "signedField(-one, 8)" },
  flag: { code: "flag(one === 1)" },
  fields: { code: "fields(bytes, 8, 4)", of: "8 elements" },
  rawBytes: { code: "rawBytes(bytes, 8)", of: "8 bytes" },
  lines: { code: `lines("one\\ntwo\\nthree")`, of: "3 lines" },
  fillIn: { code: 'fillIn("{1} of {2}", one, one)', of: "2 values" },
  timeText: { code: "timeText(one, true)" },
  hurryHud: { code: "hurryHud()" },
  isHudHurried: { code: "isHudHurried()" },
  isHudDue: { code: "isHudDue(one)" },
  hudChanged: { code: "hudChanged(0, one)" },
  keepListening: { code: "keepListening()" },
  stepKeys: { code: "stepKeys()" },
  axis: { code: "axis(one, Key.Up)" },
  directionOf: { code: "directionOf(one)" },
  confirms: { code: "confirms(one)" },
  page: { code: `page("Title", art.FACE)` },
  random: { code: "random(one)" },
  setRandomState: { code: "setRandomState(one)" },
  setScore: { code: "setScore(one)" },
  startSession: { code: "startSession(0, one)" },
  play: { code: "play(art.GEM_SOUND)" },
  saveRecord: { code: "await saveNext()", of: "1 changed field, with the waits" },
  loadRecord: { code: `await loadRecord("costs", 1, syncCount)`, of: "1 field, with the waits" },
}

const WAITS = "waits for the player"
const WRITES = "like `saveRecord`"

/** Calls whose time is spent waiting, or that no game makes in play. */
export const UNTIMED: Record<string, string> = {
  nextKey: WAITS,
  dismiss: WAITS,
  pick: WAITS,
  choose: WAITS,
  chooseOver: WAITS,
  nextFrame: "waits for the panel and the next step",
  linger: "waits 0.8 s",
  deleteRecord: WRITES,
  saveGame: WRITES,
  deleteSave: WRITES,
  breathe: "tests only",
  same: "tests only",
  holds: "tests only",
  roll: "tests only",
}
