import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, test } from "node:test"
import { BUCKETS, identify } from "../../tools/games/sokoban/pack.ts"
import { room } from "../../tools/games/sokoban/bench-levels.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { shown } from "../../tools/harness/screen.ts"
import { keysOfMoves } from "../../tools/games/sokoban/keys.ts"
import { saveSokoban, SOKOBAN_RESULTS, sokobanBucket } from "../../tools/games/sokoban/save.ts"
import { seededRandom } from "../../tools/virtual/random.ts"
import { refuses, scratch } from "../support/cli.ts"
import { PLAY_BOARDS, Player, switchOn } from "../support/player.ts"

const { levels: CLASSIC } = readCollection(join(ROOT, "src", "games", "sokoban", "levels", "classic.xsb"))
const walk = (player, letters) => keysOfMoves(letters).reduce((_, key) => player.tap(key, 40, 60), player)
/** On a first visit, the packs get their counts of solved levels within a second. */
const openPacks = player => player.choose("Levels").wait(1000)
const openLevel = (player, packScript, levelScript = "") =>
  openPacks(player.open("soko")).play(`${packScript} a wait:200 ${levelScript} a wait:200`)
const counts = (player, moves, pushes) => {
  const { screen } = player.wait(100)
  assert.ok(
    screen.has(`${moves}`, [30, 0, 59, 12]) && screen.has(`${pushes}`, [90, 0, 116, 12]),
    `not ${moves} moves and ${pushes} pushes`,
  )
  return player
}
const solvedIn = (bucket, tag) => sokobanBucket(bucket, [{ tag, moves: 9, pushes: 9 }])
const pixelsOf = (screen, rgb) => screen.pixels.filter(pixel => pixel === shown(rgb)).length

function packFile(text) {
  const path = join(scratch(), "my pack.xsb")
  writeFileSync(path, text)
  return path
}

/** The five creatures. */
const COLOURS = [0x68d868, 0xf898c0, 0x58b8f8, 0xb888f8, 0xf0e858]
const YARD = ["#########", "#       #", "#@$$$$$ #", "# ..... #", "#       #", "#########"]
const TINY = ["#####", "#@$.#", "#####"]
const PAIR = ["########", "#  $ ..#", "#   $  #", "#   @  #", "########"]
const HUGE = room(50, 50, 255).rows
/** A corridor from the top wall to the bottom one. */
const shaft = height => ["###", "#@#", ...Array(height - 5).fill("# #"), "#$#", "#.#", "###"]
const SHAFTS = [8, 9, 10, 13, 14, 18, 19, 40].map(shaft)
const MINE = `Title: Zoe's \`pack\` \${1}\nAuthor: Unal "Q"\n\n${[YARD, TINY, HUGE, ...SHAFTS].map(rows => rows.join("\n")).join("\n\n")}\n\n${PAIR.join("\n")}\nTitle: Two by two\nOriginal number: 1802\n`
const TALL = shaft(9)
/** Some of the same levels in another order, then a tall one with a long solution. */
const REORDERED = `Title: A title that is far too long\n\n${[YARD, ["######", "#@ $.#", "######"], TINY, TALL].map(rows => rows.join("\n")).join("\n\n")}
Solution:\n${"du".repeat(450)}ddddD\n`
const mine = await buildFirmware({ content: { levels: [packFile(MINE)] } })
const reordered = await buildFirmware({ content: { levels: [packFile(REORDERED)] } })

for (const board of PLAY_BOARDS)
  describe(`Sokoban on ${board}`, () => {
    test("a win is recorded, shown in the select and the history, and leads to the next level", async () => {
      const { solution } = CLASSIC[1]
      const [moves, pushes] = [solution.length, solution.replace(/[a-z]/g, "").length]
      const player = walk(openLevel(await switchOn({ board }), "", "down"), solution)
        .wait(1200)
        .sees("Solved! ★")
      player.powerCycle().resume("soko").sees("Pushes")
      player
        .choose("Next level")
        .play("pause")
        .choose("Quit")
        .sees("1 of 63 levels solved", "Saved: Classic #3")
        .choose("Levels")
        .sees("1/3", "0/60")
        .play("a wait:200")
        .sees("Not solved yet")
      player
        .play("up")
        .sees("★", `moves: ${moves}`, `pushes: ${pushes}`)
        .play("b b")
        .choose("History")
        .play("a wait:200")
      assert.equal(player.screen.find(`${moves}`).y, player.screen.find("★").y + 10)
      assert.equal(player.screen.find("Level 2").y, player.screen.find("★").y)
    })

    test("after any presses the panel equals a full redraw", async () => {
      const random = seededRandom(3)
      const player = openLevel(await switchOn({ board }), "", "down down")
      for (let round = 0; round < 6; round++) {
        for (let i = 0; i < 14; i++)
          player.tap(
            ["up", "down", "left", "right", "up", "b", "a"][Math.floor(random() * 7)],
            30 + random() ** 4 * 600,
            30 + random() * 50,
          )
        player.wait(320).assertEqualsFullRedraw()
      }
    })
  })

test("Continue restores position, counts and undo; a held key walks and undoes", async () => {
  const player = walk(openLevel(await switchOn(), ""), CLASSIC[0].solution.slice(0, 30))
  const pushes = CLASSIC[0].solution.slice(0, 30).replace(/[a-z]/g, "").length
  const before = counts(player, 30, pushes).screen
  const again = player.play("pause").powerCycle().resume("soko")
  assert.equal(again.screen.difference(before), undefined)
  counts(again.play("b:4000"), 0, 0)
  counts(again.play("up:1000"), 5, 0)
})

test("Show solution plays it, does not count, and gives the position back", async () => {
  const player = walk(openLevel(await switchOn(), "", "down"), CLASSIC[1].solution.slice(0, 5))
  const before = player.wait(100).screen
  player.play("pause").choose("Show solution")
  counts(
    player.wait(700 + CLASSIC[1].solution.length * 140),
    CLASSIC[1].solution.length,
    CLASSIC[1].solution.replace(/[a-z]/g, "").length,
  )
  player.wait(1500).sees("Paused").choose("Resume")
  assert.equal(player.screen.difference(before), undefined)
  assert.ok(![...player.records.keys()].some(key => SOKOBAN_RESULTS.key.pattern.test(key)))
  counts(player.play("b*5"), 0, 0)
})

test("with no Menu button, the pause chord costs no move", async () => {
  const player = walk(openLevel(await switchOn({ board: "xiaomiao" }), ""), "uuu")
  player.play("b +b wait:100 +a wait:700 -a -b wait:100").choose("Resume")
  counts(player, 2, 0).play("+a wait:100 +b wait:700 -a -b wait:100").choose("Resume")
  counts(player, 2, 0)
})

test("an added pack shows its title and author as text, and needs no solution", () => {
  const player = openPacks(new Player(mine).open("soko")).sees("Zoe's `pack` ${1}", 'Unal "Q"')
  player.play("up a wait:200 a wait:200 pause").lacks("Show solution")
})

test("five creatures show, a caught one looks different, and a stuck ball is marked at once", () => {
  const player = new Player(mine, { records: [saveSokoban(YARD)] }).resume("soko")
  assert.ok(COLOURS.every(rgb => pixelsOf(player.screen, rgb) > 30))
  const [balls, alarm] = [0xf88828, 0xe84050].map(rgb => pixelsOf(player.screen, rgb))
  assert.equal(pixelsOf(walk(player, "urd").screen, 0xf88828), (balls * 4) / 5)
  assert.ok(pixelsOf(player.screen, 0xe84050) < alarm + 20)
  assert.ok(pixelsOf(walk(player, "d").screen, 0xe84050) > alarm + 50)
})

test("balls, creatures and floor that lie hundreds of cells apart are each drawn once, in their place", async () => {
  const rows = room(26, 18, 0).rows.map(row => [...row])
  for (const x of [2, 23]) [rows[8][x], rows[9][x]] = ["$", "."]
  rows[1][22] = "#"
  const level = rows.map(row => row.join(""))
  const firmware = await buildFirmware({ content: { levels: [packFile(level.join("\n"))] } })
  const { screen } = new Player(firmware, { records: [saveSokoban(level)] }).resume("soko")
  const [left, top, tile] = [2, 6, 6]
  const cellsWith = colours => {
    const cells = new Set()
    for (let y = top + tile; y < top + 17 * tile; y++)
      for (let x = left; x < left + 26 * tile; x++)
        if (colours.some(rgb => screen.at(x, y) === shown(rgb)))
          cells.add(`${Math.floor((x - left) / tile)},${Math.floor((y - top) / tile)}`)
    cells.delete("1,1")
    return [...cells]
  }
  assert.deepEqual(cellsWith([0xf88828]), ["2,8", "23,8"])
  assert.deepEqual(cellsWith(COLOURS), ["2,9", "23,9"])
  const insideWalls = cellsWith([0x583830]).filter(cell => !/^(0|25),/.test(cell))
  assert.deepEqual(insideWalls, ["22,1"])
})

test("a 50x50 level with 255 balls scrolls by pages, saves and continues", () => {
  const player = new Player(mine, { records: [saveSokoban(HUGE)] }).resume("soko")
  const pages = player
    .frames(() => player.play("right:5000 down:5000"))
    .filter(frame => frame.spiBytes > 38_000)
  assert.ok(pages.length >= 8 && pages.length < 20, `${pages.length} page turns`)
  player.wait(400).assertEqualsFullRedraw()
  counts(player.play("pause").powerCycle().resume("soko"), 94, 0)
})

test("results and the save follow a level's content when packs change", async () => {
  const player = new Player(mine, { records: [saveSokoban(TINY)] })
    .resume("soko")
    .play("right wait:1200")
    .choose("Play it again")
  openPacks(player.play("pause").choose("Quit")).play("b").sees("1 of 75 levels solved")
  const again = new Player(reordered, { flash: player.handheld.flash() }).open("soko").wait(1000)
  again.sees("1 of 67 levels solved", "Saved: A title that is", " #3").choose("Continue").sees("Level 3")
  again
    .play("pause")
    .choose("Quit")
    .choose("Levels")
    .play("wait:1000 a wait:200")
    .sees("moves: 1", "pushes: 1")
    .play("up")
    .sees("Not solved yet")
  ;(await switchOn({ flash: player.handheld.flash() })).open("soko").lacks("Continue")
})

test("in a full record, an absent level's result goes first, and else the next record takes it", () => {
  const { tag, bucket } = identify(TINY)
  const present = CLASSIC.map(({ rows }) => identify(rows).tag)
  const win = tags => {
    const full = sokobanBucket(
      bucket,
      tags.map(tag => ({ tag, moves: 9, pushes: 9 })),
    )
    const player = new Player(mine, { records: [saveSokoban(TINY), full] })
      .resume("soko")
      .play("right wait:1200")
      .choose("Quit")
    openPacks(player).play("a wait:200 up").sees("moves: 1", "pushes: 1")
    return player.records
  }
  const result = { tag, moves: 1, pushes: 1 }
  const tags = Array.from({ length: 31 }, (_, i) => present[i % 3])
  const kept = tags.map(tag => ({ tag, moves: 9, pushes: 9 }))
  assert.deepEqual(
    win(tags.with(20, 12345)).get(`soko.${bucket}`),
    sokobanBucket(bucket, kept.with(20, result))[1],
  )
  const [nextKey, next] = sokobanBucket((bucket + 1) % BUCKETS, [result])
  assert.deepEqual(win(tags).get(nextKey), next)
})

test("more levels than an image holds, or none, are refused", async () => {
  const many = Array.from(
    { length: 990 },
    (_, i) => `#${"#".repeat(i % 40)}####\n#@${" ".repeat(i % 40)}$.#\n#${"#".repeat(i % 40)}####`,
  )
  await refuses(
    ["build", "--levels", packFile(many.join("\n\n"))],
    /my pack.xsb: its 990 levels.*pass the 1000/,
  )
  await refuses(["run", "--keys", "a", "--levels", packFile("#####\n# $.#\n#####")], /my pack.xsb:1.*player/)
})

test("a long hold of undo is no rest: the screen stays on, and the save follows when it ends", async () => {
  const player = new Player(mine, { records: [saveSokoban(YARD)] }).resume("soko")
  for (let i = 0; i < 1700; i++) player.tap(i & 1 ? "down" : "up", 30, 30)
  player.play("b:125s").lacks("Paused")
  const moves = player.wait(11_000).saved("soko").score
  assert.ok(moves > 0 && moves < 200)
  counts(player, moves, 0)
})

test("at every height the level's number and the hints show, and the last row of floor stays in view", () => {
  SHAFTS.forEach((rows, i) => {
    const player = new Player(mine, { records: [saveSokoban(rows)] }).resume("soko")
    const check = () => player.wait(200).sees(`Level ${i + 4}`, "Undo", "Redo", "Moves").screen
    const balls = pixelsOf(check(), 0xf88828)
    assert.ok(balls > 0 || rows.length > 18)
    walk(player, "du").assertEqualsFullRedraw()
    walk(player, "d".repeat(rows.length - 5))
    const screen = check()
    assert.ok(
      COLOURS.some(rgb => pixelsOf(screen, rgb) > 0),
      `the goal of ${rows.length} rows`,
    )
  })
})

test("a tall level shows the solution's banner, and a long solution does not put the screen to sleep", () => {
  const player = new Player(reordered, { records: [saveSokoban(TALL)] }).resume("soko")
  player.play("pause").choose("Show solution").wait(125_000).sees("Solution. Any button stops.")
  player.wait(6000).sees("Paused").choose("Resume").sees("Undo")
})

test("Play it again outlasts a power-off", () => {
  const player = new Player(mine, { records: [saveSokoban(TINY)] }).resume("soko")
  player.play("right wait:1200").choose("Play it again").wait(300).powerCycle().resume("soko").sees("Level 2")
})

test("Quit keeps every move to undo and to redo", () => {
  const player = walk(new Player(mine, { records: [saveSokoban(YARD)] }).resume("soko"), "ud".repeat(110))
  player.play("b*2 pause").choose("Quit").choose("Continue")
  counts(player.play("a*2"), 220, 0)
  counts(player.play("b:19s"), 0, 0)
})

test("balls that freeze each other are crossed and heard, also after a power-off, until the push is undone", () => {
  const player = new Player(mine, { records: [saveSokoban(PAIR)] }).resume("soko").wait(200)
  const alarm = ({ screen }) => pixelsOf(screen, 0xe84050)
  const calm = alarm(player)
  player.play("up wait:300")
  assert.equal(pixelsOf(player.screen, 0xf88828), 0)
  assert.ok(alarm(player) > calm + 120)
  // The warning's two notes, F4 and B3.
  assert.match(player.tones.map(({ hertz }) => Math.round(hertz)).join(), /349,247/)
  player.assertEqualsFullRedraw()
  const again = player.powerCycle().resume("soko").wait(200)
  assert.equal(alarm(again), alarm(player))
  assert.equal(alarm(again.play("b wait:100")), calm)
})

test("a level larger than the screen says how to look over it, which reaches its far corner and costs no move", () => {
  const player = new Player(mine, { records: [saveSokoban(HUGE)] }).resume("soko").wait(200)
  const before = player.sees("Pause to look around").screen
  const isWall = (x, y) => [0x985840, 0x583830].map(shown).includes(player.screen.pixels[y * 160 + x])
  assert.deepEqual([isWall(2, 50), isWall(157, 50), isWall(81, 97)], [true, false, false])
  player.play("pause").choose("Look around").sees("Back").play("right:1500 down:1500 wait:200")
  assert.deepEqual([isWall(2, 50), isWall(157, 50), isWall(81, 97)], [false, true, true])
  player.play("b wait:200").choose("Resume").wait(200)
  assert.equal(player.screen.difference(before), undefined)
})

test("results from before the counts are counted once, a lost result is noticed, and History names levels", () => {
  const { tag, bucket } = identify(PAIR)
  const records = [saveSokoban(TINY), solvedIn(bucket, tag)]
  const player = openPacks(new Player(mine, { records }).open("soko")).sees("1/12", "0/60")
  player.play("b").choose("History").play("a wait:200 up wait:200").sees("Two by two", "✓").lacks("★")
  player.play("b b").choose("Continue").play("right wait:1400").choose("Play it again")
  player.play("right wait:1400").choose("Quit")
  player.powerCycle().open("soko").sees("2 of 75").choose("Levels").sees("2/12")
  const cutShort = [...player.records].filter(([key]) => key !== `soko.${identify(TINY).bucket}`)
  new Player(mine, { records: cutShort })
    .open("soko")
    .wait(1000)
    .sees("1 of 75")
    .choose("Levels")
    .sees("1/12")
})

test("menus take presses while they count, and show no count until it is whole", () => {
  const records = [YARD, TINY, PAIR].map(identify).map(({ tag, bucket }) => solvedIn(bucket, tag))
  const player = new Player(mine, { records }).open("soko").lacks("levels solved")
  player.play("a").sees("Choose a pack", "Meadow").lacks("/12").wait(1000).sees("3/12", "0/60")
  player.play("b").sees("3 of 75 levels solved")
  player.powerCycle().open("soko").sees("3 of 75 levels solved")
  new Player(mine, { records }).open("soko").wait(1000).sees("3 of 75 levels solved")
})

test("a win before the count is whole is counted once, whichever record takes it", () => {
  for (const [rows, solution] of [
    [TINY, "R"],
    [shaft(8), "dddD"],
    [shaft(9), "ddddD"],
  ]) {
    const player = new Player(mine, { records: [saveSokoban(rows)] }).open("soko").wait(300)
    assert.ok(!player.choose("Continue").records.has("soko.solved"))
    walk(player, solution).wait(1400).choose("Quit").wait(1000).sees("1 of 75 levels solved")
  }
})

test("after Erase all, no level counts as solved", () => {
  const { tag, bucket } = identify(TINY)
  const player = new Player(mine, { records: [solvedIn(bucket, tag)] }).open("soko").wait(1000)
  const erased = player.sees("1 of 75").powerCycle().open("settings").choose("Erase all")
  erased.choose("Yes, erase all").wait(4000)
  openPacks(erased.powerCycle().open("soko").lacks("1 of 75")).sees("0/12")
})

test("a win among more packs than the record of counts holds is counted when the old packs come back", async () => {
  const levels = Array.from({ length: 159 }, (_, i) => packFile(`Title: ${i}\n\n${shaft(8).join("\n")}`))
  const many = await buildFirmware({ content: { levels } })
  const before = new Player(mine, { records: [saveSokoban(shaft(8))] }).open("soko").wait(1000)
  assert.ok(before.records.has("soko.solved"))
  const player = new Player(many, { flash: before.handheld.flash() }).open("soko").wait(1000)
  walk(player.choose("Continue"), "dddD").wait(3000).choose("Quit").sees("159 of 222 levels solved")
  new Player(mine, { flash: player.handheld.flash() }).open("soko").wait(1000).sees("1 of 75 levels solved")
})

test("the pause menu stands over the same picture, whether or not the level is drawn again", () => {
  for (const rows of [YARD, HUGE, shaft(18)]) {
    const player = new Player(mine, { records: [saveSokoban(rows)] }).resume("soko")
    const { screen } = player.play("down wait:200 pause wait:1500")
    player.choose("Help").play("b wait:200 up up wait:200")
    assert.equal(player.screen.difference(screen), undefined)
  }
})

test("the last level of a pack names the next pack", () => {
  const { rows, solution } = CLASSIC[2]
  const player = walk(new Player(mine, { records: [saveSokoban(rows)] }).resume("soko"), solution)
  player.wait(1400).sees("Next:", "Meadow").choose("Next pack").sees("Level 1")
})

test("a level has its file's number in the menu, in play and in the list", () => {
  const player = new Player(mine, { records: [saveSokoban(PAIR)] }).open("soko")
  player.sees("Saved: Zoe's `pack` ${1} #1802").choose("Continue").sees("Level 1802")
  openPacks(player.play("pause").choose("Quit")).play("a wait:200").sees("11", "1802", "Two by two")
})
