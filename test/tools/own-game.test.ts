// One build of a maker's game, with a PNG, a menu of its own, a save that cannot load and three panics.
import assert from "node:assert/strict"
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { refuses, scratch, succeeds } from "../support/cli.ts"

const GAME = `import { clear, paint } from "../../engine/canvas"
import { check, field, loading } from "../../engine/fields"
import { Game, Outcome } from "../../engine/game"
import { held, Key, pressed } from "../../engine/input"
import { choose } from "../../engine/menu"
import * as art from "./game.art"
let presses = 0
let shown = 0
function dear(): void { for (let i = 0; i < 200; i++) shown += i }
function deep(n: number): number { return deep(n + 1) + 1 }
function step(): Outcome {
  if (held === (Key.Up | Key.A)) for (;;) shown++
  if (held === (Key.Down | Key.A)) console.log(Buffer.alloc(50000))
  if (held === (Key.Left | Key.A)) deep(0)
  if (pressed) { presses++; dear() }
  return presses > 5 ? Outcome.Lost : Outcome.Playing
}
function sync(): void {
  check(presses >= 0)
  presses = field(presses, 8)
  check(!loading)
}
export const game: Game = {
  id: "mine", version: 1, title: "Mine", icon: art.ICON, help: art.ICON, modes: "One\\nTwo\\nThree",
  setUp: async () => (await choose("", "No\\nYes")) === 1,
  start: () => { presses = 0 }, sync, step,
  draw: all => {
    if (all) clear(art.PALETTE)
    if (all || shown !== presses) paint(art.HERO, presses * 10, 20)
    shown = presses
  },
}`
const ART = 'palette PALETTE\npicture ICON\n  image 0 0 "hero.png"\npicture HERO\n  image 0 0 "hero.png"\n'

const cwd = scratch()
const folder = join(cwd, "src", "games", "mine")
mkdirSync(folder, { recursive: true })
writeFileSync(join(folder, "index.ts"), GAME)
writeFileSync(join(folder, "game.art"), ART)
await sharp({ create: { width: 8, height: 8, channels: 3, background: "#c81e5a" } }).toFile(
  join(folder, "hero.png"),
)

const TO_SET_UP = "a a a a"
const run = keys => ["run", "--games", "mine", "--keys", `${TO_SET_UP} ${keys}`]

async function picture(keys) {
  await succeeds([...run(keys), "--png", "shot.png"], { cwd })
  const { data, info } = await sharp(join(cwd, "shot.png")).raw().toBuffer({ resolveWithObject: true })
  const scale = info.width / 160
  const top = (info.height / scale - 120) / 2
  return (x, y) => data.readUIntBE(((y + top) * scale * info.width + x * scale) * info.channels, 3)
}

test("setUp's menu has a clean page, and a PNG reaches the panel in its colour", async () => {
  const menu = await picture("")
  assert.equal(menu(154, 60), menu(158, 60), "the edge of the shell's box is gone")
  const sprite = (await picture("down a"))(3, 23)
  assert.ok(sprite >> 16 > 0xc0 && (sprite & 0xff00) < 0x2800, sprite.toString(16))
})

test("bench gets through its menus, starts it again, and names its dearest function", async () => {
  const args = ["bench", "--games", "mine", "--keys", "right*18", "--json"]
  const [game] = JSON.parse(await succeeds(args, { cwd })).games
  assert.ok(game.frames >= 15, `${game.frames} frames, and one game has 5`)
  assert.ok(game.pressMs.median > game.frameMs.median && game.freeHeapBytes > 0)
  assert.ok(game.profile.some(({ name, place }) => name === "dear" && place === "src/games/mine/index.ts:9"))
})

test("run says which check refused a save", async () =>
  assert.match(
    await succeeds(run("down a right menu wait:500 down*3 a wait:500"), { cwd }),
    /ignored the record mine: a check failed.*\n +at src\/games\/mine\/index.ts:21\n +check\(!loading\)/,
  ))

test("a panic comes with its cause and its line", async () => {
  await refuses(run("down a up+a"), /InfiniteLoop: 131,072 opcodes[^]*index.ts:12/, { cwd })
  await refuses(run("down a down+a"), /OutOfMemory: the 64 KB heap[^]*index.ts:13/, { cwd })
  const bench = ["bench", "--games", "mine", "--keys", "left+a"]
  await refuses(bench, /StackOverflow: calls are nested[^]*index.ts:10/, { cwd })
})
