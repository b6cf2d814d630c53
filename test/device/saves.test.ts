import assert from "node:assert/strict"
import { test } from "node:test"
import { SAVE_2048, save2048 } from "../../tools/games/2048/save.ts"
import {
  LEADERBOARD,
  LEADERBOARD_1,
  SETTINGS_1,
  SETTINGS_2,
  leaderboard,
  newSession,
  SESSION_FIELDS,
} from "../../tools/saves/layouts.ts"
import { decode, encode } from "../../tools/saves/record.ts"
import { switchOn } from "../support/player.ts"

const TILES = [2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
const STUCK = [0, 8, 16, 8, 16, 32, 64, 32, 8, 16, 8, 16, 16, 32, 64, 32]
const newGame = async options => (await switchOn(options)).start("2048", "Standard")

test("a game goes on after a power cut exactly as it would have", async () => {
  const player = (await newGame()).play("left down right wait:3000 down pause")
  const { clock } = player.saved("2048")
  const again = player.powerCycle().resume("2048")
  player.choose("Resume")
  for (const one of [player, again]) one.play("left up right down left wait:500")
  assert.equal(again.screen.difference(player.screen), undefined)
  const [first, second] = [player, again].map(one => one.play("pause").saved("2048"))
  assert.ok(clock > 150)
  assert.ok(Math.abs(second.clock - first.clock) < 10)
  assert.equal(second.random, first.random)
})

test("two power-ons deal different games", async () => {
  const [one, other] = await Promise.all([1, 2].map(seed => newGame({ seed })))
  assert.notEqual(one.screen.difference(other.screen), undefined)
})

test("play is saved on a move at most every 15 s, and once after a rest of 10 s", async () => {
  const player = await newGame()
  const presses = []
  player.writes.length = 0
  for (let i = 0; i < 50; i++) {
    presses.push(player.handheld.nowMs)
    player.tap(["left", "down", "right", "up"][i & 3], 40, 960)
  }
  assert.equal(player.writes.length, 3)
  player.writes.forEach((atMs, i) => {
    assert.ok(presses.some(pressMs => atMs > pressMs && atMs < pressMs + 150))
    if (i) assert.ok(atMs - player.writes[i - 1] >= 14_900)
  })
  player.wait(60_000)
  assert.equal(player.writes.length, 4)
  assert.ok(Math.abs(player.writes[3] - presses.at(-1) - 10_000) < 200)
})

test("browsing, and leaving unchanged settings or a paused game, write nothing more", async () => {
  const player = (await switchOn()).open("settings").play("b")
  player.writes.length = 0
  player.play("a b")
  player.play("right a").choose("Scores").play("right b").choose("Help").play("b")
  assert.deepEqual(player.writes, [])
  player.choose("New game").choose("Classic").play("pause").choose("Quit")
  assert.deepEqual([...player.records.keys()], ["settings", "2048"])
  assert.equal(player.writes.length, 2)
})

test("a mark shows while saving, and goes again", async () => {
  const player = await newGame()
  let marked
  player.handheld.onFlashWrite = () => (marked = player.screen.showsSaveMark())
  player.play("pause wait:600")
  assert.equal(marked, true)
  assert.equal(player.screen.showsSaveMark(), false)
})

const [, good] = save2048(TILES)
const BAD_SAVES = {
  "a flipped bit": good.map((byte, i) => (i === 20 ? byte ^ 4 : byte)),
  "a cut end": good.subarray(0, 12),
  "one byte": good.subarray(0, 1),
  "a later version": good.map((byte, i) => (i === 3 ? SAVE_2048.version + 1 : byte)),
  "another key's record": encode(SAVE_2048, decode(SAVE_2048, good), { key: "other" })[1],
  "a tile past the biggest": save2048([2 ** 20, ...TILES.slice(1)])[1],
  "two of the biggest tile": save2048([131072, 131072, ...TILES.slice(2)])[1],
  "an empty board": save2048(TILES.map(() => 0))[1],
  "a mode that does not exist": save2048(TILES, { mode: 2 })[1],
  "too few fields": encode({ ...SAVE_2048, fields: SESSION_FIELDS }, newSession())[1],
  "the longest value of noise": Uint8Array.from({ length: 227 }, (_, i) => i * 37),
}
for (const [fault, record] of Object.entries(BAD_SAVES))
  test(`a save with ${fault} is ignored alone`, async () => {
    const [, scores] = leaderboard("2048", 0, [{ name: 0x421, score: 4242, clock: 50 }], 4242)
    const records = new Map([
      ["2048", record],
      ["20480", scores],
    ])
    const player = (await switchOn({ records })).open("2048").lacks("Continue").choose("Scores").sees("4242")
    assert.deepEqual(player.records, records)
    player
      .play("b")
      .choose("New game")
      .choose("Standard")
      .play("left down pause")
      .choose("Quit")
      .sees("Continue")
  })

test("a best score outlives a restart, a new game and a power cut", async () => {
  const player = (await switchOn({ records: [save2048(TILES, { score: 777 })] })).resume("2048")
  player.play("pause").choose("Restart").choose("No, keep it").sees("Paused")
  player.choose("Restart").choose("Yes, start anew").sees("777").play("pause")
  assert.equal(player.saved("2048").score, 0)
  const again = player
    .powerCycle()
    .open("2048")
    .choose("New game")
    .choose("Classic")
    .choose("Yes, start anew")
  again
    .lacks("777")
    .play("pause")
    .choose("Quit")
    .choose("New game")
    .choose("Standard")
    .choose("Yes, start anew")
    .sees("777")
})

test("a leaderboard keeps the best five, offers the last name, and lights the new row", async () => {
  let player = await switchOn()
  const lose = score => {
    player = player.powerCycle({ records: [save2048(STUCK, { score })] })
    return player.resume("2048").play("left wait:1000 a")
  }
  lose(300).sees("Enter your name").play("up right up up right down right right down a").sees("BC  9")
  for (const score of [500, 100, 200]) lose(score).play("wait:500 a")
  const { screen } = lose(400).play("wait:500 a")
  const rows = ["500", "400", "300", "200", "100"].map(score => screen.find(score))
  assert.deepEqual(
    rows.map(({ y }) => y),
    rows.map(({ y }) => y).sort((a, b) => a - b),
  )
  assert.deepEqual(
    rows.map(({ colour }) => colour === rows[0].colour),
    [true, false, true, true, true],
  )
  assert.ok(screen.has("BC  9", [0, rows[1].y, 160, rows[1].y + 9]))
  lose(50).lacks("Enter your name").sees("100")
  lose(250).play("wait:500 a").sees("250").lacks("100").play("right").sees("Classic").lacks("250")
})

test("a blank name is refused, in words, until it has a letter", async () => {
  const player = (await switchOn({ records: [save2048(STUCK, { score: 321 })] })).resume("2048")
  player.play("left wait:1000 a down right down right down a").sees("A name cannot be blank")
  player.play("down*10 a").sees("321").lacks("Enter your name")
  assert.equal(player.saved("20480", LEADERBOARD).rows[0].name, 32 << 12)
})

test("names of five-bit letters read the same, also once rewritten, and a blank one is not offered", async () => {
  const name = [26, 27, 29, 30, 31].reduce((sum, letter, place) => sum | (letter << (5 * place)), 0)
  const rows = [{ name, score: 999, clock: 50 }, ...Array(4).fill({})]
  const scores = encode(LEADERBOARD_1, { rows, best: 999 }, { key: "20480" })
  for (const [settings, offered] of [
    [encode(SETTINGS_1, { name }), "Z.!★♥"],
    [encode(SETTINGS_2, { name }), "Z.!★♥"],
    [encode(SETTINGS_2, { name: 0 }), "AAA"],
  ]) {
    const player = await switchOn({ records: [save2048(STUCK, { score: 321 }), scores, settings] })
    const { screen } = player.resume("2048").play("left wait:1000 a wait:700 a wait:200")
    assert.ok(screen.has("Z.!★♥", [0, 35, 160, 44]) && screen.has(offered, [0, 50, 160, 59]))
  }
})

test("a result is kept even if power goes at the name entry", async () => {
  const player = (await switchOn({ records: [save2048(STUCK, { score: 321 })] })).resume("2048")
  player
    .play("left wait:1000 a")
    .powerCycle()
    .open("2048")
    .lacks("Continue")
    .choose("Scores")
    .sees("321", "AAA")
})
