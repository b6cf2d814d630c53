// One short test for each shipped board. boards.test.ts goes deeper, on one board of each kind.
import assert from "node:assert/strict"
import { test } from "node:test"
import { SAVE_2048, save2048 } from "../../tools/games/2048/save.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { boardIds } from "../../tools/project/boards/boards.ts"
import { runtime, switchOn } from "../support/player.ts"

const records = [save2048(Array(16).fill(0).with(5, 1024))]
/** The cell to which each key takes a lone tile from cell 5. */
const TARGETS = { left: 4, up: 1, right: 7, down: 13 }

for (const board of boardIds())
  test(`${board} boots, takes each key, keeps a save, and lasts a short soak`, async () => {
    const [player, reference] = await Promise.all(
      [board, undefined].map(id => switchOn({ board: id, records })),
    )
    assert.ok(player.firmware.sizes.codeLeft >= 2048)
    assert.equal(player.sees("Press any button").screen.difference(reference.screen), undefined)
    assert.equal(player.handheld.showedNoise, false)

    const tileAt = () =>
      player.play("pause wait:300").sees("Paused").saved("2048", SAVE_2048).exponents.indexOf(10)
    player.resume("2048")
    for (const [key, cell] of Object.entries(TARGETS)) {
      player.play(key)
      assert.equal(tileAt(), cell, key)
      player.play("a wait:200 b")
      assert.equal(tileAt(), 5, "B takes the move back")
      player.play("a wait:200")
    }
    player.play("left pause wait:300")
    const again = player.powerCycle().resume("2048").play("pause wait:300")
    assert.equal(again.saved("2048", SAVE_2048).exponents.indexOf(10), 4)

    const { lives, presses } = soak(runtime, player.firmware, { minutes: 0.5, seed: 1 })
    assert.ok(lives > 1 && presses > 20)
  })
