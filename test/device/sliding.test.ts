import assert from "node:assert/strict"
import { join } from "node:path"
import { describe, mock, test } from "node:test"
import sharp from "sharp"
import { buildFirmware } from "../../tools/compile/build.ts"
import { listFiles } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { GOLD, NIGHT, shown } from "../../tools/harness/screen.ts"
import { saveSliding, SLIDING_OPTIONS, SLIDING_SAVE, SLIDING_SAVE_1 } from "../../tools/games/sliding/save.ts"
import { leaderboard, newSession } from "../../tools/saves/layouts.ts"
import { encode } from "../../tools/saves/record.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { refuses, scratch } from "../support/cli.ts"
import { PLAY_BOARDS, Player, switchOn } from "../support/player.ts"
import { loadPhoto } from "../support/photo.ts"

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
        if (round === 2) player.play("a wait:200").choose("Yes").wait(200)
        for (let i = 0; i < 14; i++)
          player.tap(
            ["up", "down", "left", "right", "up", "left", "b"][Math.floor(random() * 7)],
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
  assert.ok(showsWhole(again.play("+a wait:400").screen, photos.at(-1)))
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
  const withNoSave = (await switchOn()).open("sliding").screen
  for (const tiles of [
    [1, 0, 2, 3, 4, 5, 6, 7, 8],
    [0, 0, 2, 3, 4, 5, 6, 7, 8],
  ]) {
    const player = await switchOn({ records: [saveSliding(tiles)] })
    const { screen } = player.open("sliding").lacks("Continue")
    assert.ok(screen.selects("New game"))
    assert.equal(screen.difference(withNoSave), undefined)
  }
})

const OWN = {
  black: join(scratch(), "black.png"),
  white: join(scratch(), "white.png"),
  photo: join(scratch(), "my photo.jpg"),
}
let ownBuild
const notices = []

function withOwnPhotos() {
  return (ownBuild ??= (async () => {
    for (const background of ["black", "white"])
      await sharp({ create: { width: 120, height: 120, channels: 3, background } }).toFile(OWN[background])
    await sharp(join(folder, listFiles(folder)[1]))
      .resize(900, 600)
      .jpeg()
      .toFile(OWN.photo)
    const warn = mock.method(console, "warn", notice => notices.push(notice))
    return await buildFirmware({ content: { picture: Object.values(OWN) } }).finally(() =>
      warn.mock.restore(),
    )
  })())
}

test("on a black or a white photo, seams and gap show, and the tiles are numbered with a notice", async () => {
  const firmware = await withOwnPhotos()
  assert.equal(notices.length, 2)
  assert.match(notices[0], /black.png: some tiles look alike.*: 8 at 3x3, 15 at 4x4, 24 at 5x5/)
  for (const keys of ["left*3 a", "left*2 a"]) {
    const { screen } = new Player(firmware).start("sliding", "Easy").play(keys)
    const brightness = (x, y) => (screen.at(x, y) >> 8) & 255
    const standsOut = (x, y) => Math.abs(brightness(x, y) - brightness(20, 20)) > 100
    assert.ok(standsOut(39, 20) || standsOut(40, 20), "a seam between columns")
    assert.ok(standsOut(20, 39) || standsOut(20, 40), "a seam between rows")
    assert.ok(standsOut(93, 93), "the gap's mark")
    for (const number of "12345678") assert.ok(screen.has(number, [0, 0, 120, 120]), number)
  }
})

test("a user's photo joins the pictures", async () => {
  const player = new Player(await withOwnPhotos()).start("sliding", "Easy").play("left")
  assert.ok(
    showsWhole(
      player.sees(`${photos.length + 3}/${photos.length + 3}`, "Play").screen,
      await loadPhoto(OWN.photo),
    ),
  )
})

test("more pictures than flash could ever hold are refused", async () => {
  const paths = Array.from({ length: 31 }, (_, i) => join(scratch(), `${i}.png`))
  await Promise.all(
    paths.map((to, i) =>
      sharp(join(folder, listFiles(folder)[1]))
        .extract({ left: i, top: 0, width: 60, height: 60 })
        .toFile(to),
    ),
  )
  await refuses(
    ["build", ...paths.flatMap(name => ["--picture", name])],
    /\d+ pictures.* more than flash holds/,
  )
})

/** The key that the gold arrow in the gap names. */
function hintOf(screen, gap) {
  const [left, top] = [(gap % 3) * 40 + 13, Math.floor(gap / 3) * 40 + 13]
  const isGold = (x, y) => screen.at(left + x, top + y) === GOLD
  const tips = {
    up: isGold(0, 6) && isGold(13, 6),
    down: isGold(0, 7) && isGold(13, 7),
    left: isGold(6, 0) && isGold(6, 13),
    right: isGold(7, 0) && isGold(7, 13),
  }
  const tails = { up: isGold(4, 13), down: isGold(4, 0), left: isGold(13, 4), right: isGold(0, 4) }
  return Object.keys(tips).find(key => tips[key] && tails[key])
}

for (const movesGap of [false, true])
  test(`the arrows solve the puzzle, which then does not rank, even after a save (gap moves: ${movesGap})`, async () => {
    const records = [saveSliding([7, 6, 5, 4, 3, 2, 1, 0, 8]), encode(SLIDING_OPTIONS, { movesGap })]
    const first = (await switchOn({ records })).resume("sliding").sees("Hint", "Undo")
    assert.equal(
      first.play("a wait:200").choose("No").wait(200).saved("sliding", SLIDING_SAVE).isHinted,
      false,
    )
    assert.equal(hintOf(first.screen, 8), undefined)
    const player = first.play("a wait:200").choose("Yes").wait(300).powerCycle().resume("sliding").play("a")
    let gap = 8
    for (let moves = 0, key; (key = hintOf(player.screen, gap)); moves++) {
      assert.ok(moves < 100)
      gap += { up: -3, down: 3, left: -1, right: 1 }[key] * (movesGap ? 1 : -1)
      player.tap(key, 40, 100)
    }
    player.wait(1200).sees("You win!", "not ranked").play("a wait:600")
    assert.ok(!player.records.has(leaderboard("sliding", 0, [])[0]))
  })

test("B takes back moves and their count, also after a save, as far as the start", async () => {
  const player = (await switchOn({ records: [saveSliding(NEARLY, { score: 127 })] })).resume("sliding")
  const again = player.play("down left down right pause").powerCycle().resume("sliding").play("b*6")
  assert.deepEqual(savedTiles(again), NEARLY)
  assert.equal(again.saved("sliding").score, 127)
})

test("a save of version 1 goes on, and ranks", async () => {
  const save = encode(SLIDING_SAVE_1, { ...newSession({ score: 10 }), tiles: NEARLY })
  const player = (await switchOn({ records: [save] })).open("sliding").sees("6/8 tiles in place")
  player.choose("Continue").play("b left left wait:900").sees("Moves 12").lacks("not ranked")
})

test("a move ends a peek, so that none is made unseen", async () => {
  const player = (await switchOn({ records: [saveSliding(NEARLY)] })).resume("sliding").play("+a wait:400")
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

test("behind each dialog, a picture's white and gold darken as much as its other colours", async () => {
  const solved = [0, 1, 2, 3, 4, 5, 6, 8, 7]
  for (const script of ["pause", "pause down a", "a", "left wait:1000"]) {
    const player = (await switchOn({ records: [saveSliding(solved)] })).resume("sliding")
    const before = player.screen
    const after = player.play(`${script} wait:300`).screen
    // Inside the first tile, clear of every box. Of each four pixels, the same one stays.
    for (let y = 2; y < 38; y++)
      for (let x = 2; x < 18; x++)
        assert.equal(after.at(x, y), x % 2 === 0 && y % 2 === 0 ? before.at(x, y) : NIGHT, script)
  }
})
