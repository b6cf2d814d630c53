import assert from "node:assert/strict"
import { join } from "node:path"
import { describe, test } from "node:test"
import sharp from "sharp"
import { buildFirmware } from "../../tools/compile/build.ts"
import { listFiles } from "../../tools/files.ts"
import { ROOT } from "../../tools/paths.ts"
import { loadPhoto } from "../../tools/games/sliding/pictures/photo.ts"
import { NIGHT, shown } from "../../tools/harness/screen.ts"
import { saveSliding, SLIDING_SAVE } from "../../tools/games/sliding/save.ts"
import { leaderboard } from "../../tools/saves/layouts.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { refuses, scratch } from "../support/cli.ts"
import { PLAY_BOARDS, Player, switchOn } from "../support/player.ts"

const folder = join(ROOT, "src", "games", "sliding", "pictures")
const photos = await Promise.all(listFiles(folder).map(name => loadPhoto(join(folder, name))))
/** Two moves from solved: the last two tiles each go left. */
const NEARLY = [0, 1, 2, 3, 4, 5, 8, 6, 7]

function showsWhole(screen, { palette, pixels }) {
  return pixels.every(
    (index, i) =>
      screen.at(i % 120, Math.floor(i / 120)) === shown(Buffer.from(palette).readUIntBE(index * 3, 3)),
  )
}

function savedTiles(player) {
  return player.play("pause").saved("sliding", SLIDING_SAVE).tiles
}

for (const board of PLAY_BOARDS)
  describe(`the sliding puzzle on ${board}`, () => {
    test("solving fills in the last tile and ranks by moves, then time", async () => {
      const table = leaderboard("sliding", 0, [
        { name: 0x421, score: 12, clock: 100 },
        { name: 0x421, score: 12, clock: 9000 },
        { name: 0x421, score: 40, clock: 50 },
      ])
      const records = [saveSliding(NEARLY, { score: 10, clock: 3000 }), table]
      const player = (await switchOn({ board, records })).resume("sliding").play("right up left left")
      assert.ok(showsWhole(player.screen, photos[0]))
      const { screen } = player.wait(900).sees("You win!", "Moves 12").play("a wait:600 a")
      assert.deepEqual(
        ["0:02.00", "1:01.", "3:00.00", "0:01.00"].map(time => screen.find(time).y),
        [35, 50, 65, 80],
      )
    })

    test("after any presses the panel equals a full redraw", async () => {
      const random = seededRandom(9)
      const player = (await switchOn({ board }))
        .start("sliding", "Hard")
        .play("a pause")
        .choose("Numbers")
        .choose("Resume")
      for (let round = 0; round < 5; round++) {
        for (let i = 0; i < 14; i++)
          player.tap(
            ["up", "down", "left", "right", "up", "left", "a"][Math.floor(random() * 7)],
            30,
            30 + random() * 80,
          )
        player.wait(320).assertEqualsFullRedraw()
      }
    })

    test("presses faster than the slide are all played", async () => {
      const keys = "down right right up left down down right up up left down".split(" ")
      const [slow, fast] = await Promise.all(
        [1, 2].map(async () => (await switchOn({ board })).start("sliding", "Normal").play("a")),
      )
      slow.play(keys.join(" "))
      for (const key of keys) fast.tap(key, 30, key === "right" || key === "down" || key === "up" ? 30 : 5)
      assert.deepEqual(savedTiles(fast.wait(300)), savedTiles(slow))
    })
  })

test("each picture can be chosen, previews whole while A is held, and is the one continued", async () => {
  assert.ok(photos.length >= 3)
  const player = (await switchOn()).start("sliding", "Easy")
  for (const photo of photos) {
    assert.ok(showsWhole(player.screen, photo))
    player.play("right")
  }
  const again = player.play("left a pause").powerCycle().resume("sliding")
  assert.equal(again.screen.at(100, 100), NIGHT)
  assert.ok(showsWhole(again.play("+a wait:200").screen, photos.at(-1)))
  assert.ok(!showsWhole(again.play("-a wait:200").screen, photos.at(-1)))
})

test("numbers and the D-pad's meaning can be switched, and are kept", async () => {
  const player = (await switchOn({ records: [saveSliding(NEARLY)] })).resume("sliding").lacks("7")
  const again = player
    .play("pause")
    .choose("Numbers: off")
    .choose("✚ moves: tile")
    .powerCycle()
    .resume("sliding")
  assert.deepEqual([again.screen.find("7").x, again.screen.find("7").y], [41, 81])
  assert.deepEqual(savedTiles(again.play("up")), [0, 1, 2, 8, 4, 5, 3, 6, 7])
})

test("an order that cannot be solved is ignored", async () => {
  for (const tiles of [
    [1, 0, 2, 3, 4, 5, 6, 7, 8],
    [0, 0, 2, 3, 4, 5, 6, 7, 8],
  ])
    (await switchOn({ records: [saveSliding(tiles)] })).open("sliding").lacks("Continue")
})

test("a user's photo joins the pictures, and too many are refused", async () => {
  const path = join(scratch(), "my photo.jpg")
  await sharp(join(folder, listFiles(folder)[1]))
    .resize(900, 600)
    .jpeg()
    .toFile(path)
  const player = new Player(await buildFirmware({ content: { picture: [path] } }))
    .start("sliding", "Easy")
    .play("left")
  assert.ok(
    showsWhole(
      player.sees(`${photos.length + 1}/${photos.length + 1}`, "Play").screen,
      await loadPhoto(path),
    ),
  )

  const paths = Array.from({ length: 22 }, (_, i) => join(scratch(), `${i}.png`))
  await Promise.all(
    paths.map((to, i) =>
      sharp(path)
        .extract({ left: i * 9, top: 0, width: 500, height: 500 })
        .resize(120)
        .toFile(to),
    ),
  )
  await refuses(
    ["build", ...paths.flatMap(name => ["--picture", name])],
    /over the 225,152 that flash holds[^]*26 pictures/,
  )
})

test("a move ends a peek, so that none is made unseen", async () => {
  const player = (await switchOn({ records: [saveSliding(NEARLY)] })).resume("sliding").play("+a wait:200")
  assert.ok(showsWhole(player.screen, photos[0]))
  assert.ok(!showsWhole(player.play("down").screen, photos[0]))
  assert.equal(player.play("-a pause").saved("sliding").score, 1)
})

test("the help says what the D-pad moves, and the tiles keep their numbers behind a menu", async () => {
  const player = (await switchOn({ records: [saveSliding(NEARLY)] })).resume("sliding").play("pause")
  player.choose("Help").sees("Slide a tile").lacks("Move the gap").play("b").choose("Numbers").wait(300)
  assert.ok(player.screen.has("4", [0, 40, 10, 50]))
  player.choose("✚ moves").wait(300).choose("Help").sees("Move the gap").lacks("Slide a tile")
})
