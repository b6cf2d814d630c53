import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware, compileCached, gatherSources } from "../../tools/compile/build.ts"
import { inScratchFolder } from "../../tools/compile/compiler.ts"
import { powerOn } from "../../tools/harness/power-on.ts"
import { optionalFeatures } from "../../tools/compile/features.ts"
import { measure } from "../../tools/compile/sizes.ts"
import { fitStock } from "../../tools/compile/stock.ts"
import { Dashboard } from "../support/dashboard.ts"
import { firmwareFor, GAMES, Player, runtime } from "../support/player.ts"

const { sources, games } = await gatherSources((await fitStock({}, "devkit_st7735")).extras)

/** How to get from a game's menu into play, and a word of its screen. */
const TOUR = [
  ["2048", "2048", "a down a", "Best"],
  ["blocks", "Blockfall", "a a a", "Hold"],
  ["breakout", "Breakout", "a a", "Serve"],
  ["sokoban", "Sokoban", "a a a", "Pushes"],
  ["sliding", "Sliding", "a a a", "Peek"],
]

test("under the stock simulator frames arrive, presses act and the buzzer sounds, in every game", async () => {
  assert.deepEqual(
    games,
    TOUR.map(([game]) => game),
  )
  await inScratchFolder(sources, async folder => {
    const dashboard = new Dashboard()
    try {
      await dashboard.start(folder)
      await dashboard.play("", "Press any button")
      // The gamepad's role binds a moment after the screen shows.
      while (dashboard.screen.has("Press any button") && dashboard.frames < 60) await dashboard.tap("b")
      await dashboard.play("", "Choose")
      for (const [, title, keys, word] of TOUR) {
        await dashboard.play("a", "Help")
        assert.ok(dashboard.screen.has(title))
        await dashboard.play(keys, word)
        // Classic 2048's pink shows that the palette came with the frame.
        if (title === "2048") assert.equal(dashboard.screen.at(4, 60), 0xe8689c)
        const { frames } = dashboard
        await dashboard.play("left up right down menu", "Paused")
        assert.ok(dashboard.frames > frames + 2)
        await dashboard.play("down down down a", "Continue")
        await dashboard.play("b right", "Choose")
      }
      assert.ok(dashboard.tones > 3)
      assert.doesNotMatch(dashboard.log, /Exception/)
    } finally {
      await dashboard.stop()
    }
  })
})

test("the simulator's entry fits, and on a board says which entry to use", async () => {
  const compiled = await compileCached(sources, "src/main.ts", { unoptimised: true })
  assert.ok(measure(compiled).codeLeft >= 0)
  // The stock simulator's store is half the size of a board's.
  assert.ok(compiled.image.length <= 110_464)
  const handheld = powerOn(runtime, { ...(await firmwareFor()), ...compiled })
  handheld.run(3000)
  assert.match(handheld.log.join("\n"), /deploy src\/boards\/BOARD.ts/)
  assert.equal(handheld.spiBytes, 0)
})

test("compact art gives the same pixels as a board's", async () => {
  // The pictures go in as the stock simulator gets them, beside the four that are linked in and not read.
  const module = "src/generated/content-pictures.ts"
  const literals = (await gatherSources({ compact: true, stock: true })).sources.get(module)
  const edit = all => all.set(module, literals)
  const builds = await Promise.all([firmwareFor(), buildFirmware({ compact: true, edit })])
  assert.ok(builds[1].image.length - 4 * 7262 < builds[0].image.length - 10_000)
  for (const game of GAMES) {
    const [plain, compact] = builds.map(firmware => {
      const player = new Player(firmware).wait(1000)
      const pictures = []
      const look = () => pictures.push(Buffer.from(player.wait(600).handheld.panel.picture().rgba))
      player.play("a wait:600")
      for (let i = 0; i < GAMES.indexOf(game); i++) player.play("right wait:600")
      look()
      player.play("a wait:600")
      look()
      player.choose("Help")
      look()
      // Sokoban draws from sheets, and the sliding puzzle shows its picture before chance has a say.
      const keys = { soko: "a a a", sliding: "a a" }[game]
      if (!keys) return pictures
      player.play("b wait:600")
      while (player.screen.selects("Help")) player.play("down wait:600")
      for (const key of keys.split(" ")) {
        player.play(`${key} wait:600`)
        look()
      }
      return pictures
    })
    plain.forEach((picture, i) => assert.ok(picture.equals(compact[i]), `${game}: screen ${i} differs`))
  }
})

test("without its extras the firmware shows each move of 2048, and offers nothing that it lacks", async () => {
  const withoutFeatures = (await optionalFeatures()).map(({ constant }) => constant)
  const player = new Player(await buildFirmware({ withoutFeatures }))
  player.start("2048", "Standard").play("left up right down b left").assertEqualsFullRedraw()
  player.powerCycle().open("soko").play("a a a pause").sees("Paused").lacks("Show solution")
  player.powerCycle().open("settings").lacks("Self-test").choose("Erase all").sees("Erase")
})
