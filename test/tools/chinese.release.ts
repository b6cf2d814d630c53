import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { measureGames } from "../../tools/harness/bench/bench.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { chineseFor } from "../support/chinese.ts"
import { Player, runtime } from "../support/player.ts"

for (const board of ["devkit_st7735", "odroid_go"])
  test(`on ${board}, frame times in Chinese are within 10% of the English`, async t => {
    const english = await measureGames({ board })
    const chinese = await measureGames({ board, language: "zh-CN" })
    const slower = []
    assert.equal(chinese.games.length, 5)
    chinese.games.forEach(({ name, frameMs }, i) => {
      for (const figure of ["median", "p99"]) {
        const usual = english.games[i].frameMs[figure]
        const line = `${name}, ${figure}: ${frameMs[figure]} ms against ${usual}`
        t.diagnostic(line)
        if (frameMs[figure] > 1.1 * usual) slower.push(line)
      }
    })
    assert.deepEqual(slower, [])
  })

test("a soak in Chinese gets into every game and finds no fault", async () => {
  const { folders, lives } = soak(runtime, await chineseFor("xiaomiao"), { minutes: 20, seed: 1 })
  assert.ok(lives > 10)
  assert.equal([...folders].filter(([name, { ran }]) => name.startsWith("src/games/") && ran > 0).length, 5)
})

test("Chinese in the stock simulator's compact art has a board's pixels", async () => {
  const builds = [await chineseFor(), await buildFirmware({ compact: true, language: "zh-CN" })]
  const [plain, compact] = builds.map(firmware => new Player(firmware).open("2048").choose("帮助").wait(600))
  assert.equal(compact.sees("玩法说明").screen.difference(plain.screen), undefined)
  assert.equal(compact.play("b b wait:600").screen.difference(plain.play("b b wait:600").screen), undefined)
})
