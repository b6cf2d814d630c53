import assert from "node:assert/strict"
import { test } from "node:test"
import { SCROLLING } from "../../tools/saves/layouts.ts"
import { decode } from "../../tools/saves/record.ts"
import { Player } from "../support/player.ts"
import {
  assertBoardScrolls,
  assertScrollsRight,
  corrected,
  equalsRedraw,
  scrollingGame,
  startScrolling,
  withModule,
} from "../support/scrolling.ts"

const [small, large] = [await scrollingGame("devkit_st7735"), await scrollingGame("odroid_go")]
const WALK = "+right wait:500 -right"

for (const [firmware, scale] of [
  [small, 1],
  [large, 2],
]) {
  test(`scrolling on ${firmware.board.id} equals a full redraw, upright and turned`, () =>
    assertBoardScrolls(firmware))

  test(`a frame on ${firmware.board.id} sends under a fifth of the canvas`, () => {
    const player = startScrolling(firmware).play("wait:600 +right wait:100")
    const sent = player.frames(() => player.wait(2000)).map(frame => frame.spiBytes)
    assert.ok(Math.min(...sent) > 0 && Math.max(...sent) < (160 * 120 * 2 * scale ** 2) / 5, `${sent}`)
  })
}

test("the save mark stays in its corner over a band that moves, and leaves no trace", () => {
  const player = new Player(small).play("a wait:300 a wait:300 +right")
  let shown = 0
  player.handheld.onFrame = () => {
    const { screen } = player
    if (!screen.showsSaveMark() || !player.handheld.panel.isScrolling) return
    shown++
    assert.notEqual(screen.at(151, 4), screen.at(152, 4))
  }
  player.play("a wait:300 a wait:800").handheld.onFrame = undefined
  assert.ok(shown >= 10, `the mark was seen in ${shown} frames`)
  assert.ok(equalsRedraw(player.play("-right")))
})

test("pausing ends scrolling, and the game resumes as it was", () => {
  const player = startScrolling(small).play(`${WALK} wait:600`)
  const before = player.screen
  player.play("pause wait:600").sees("Paused", "Resume")
  assert.equal(player.handheld.panel.isScrolling, false)
  assert.equal(player.play("resume wait:300").screen.difference(before), undefined)
  assert.ok(equalsRedraw(player.play(WALK)))
})

test("the self-test's line glides left beside words that stand still, and then rests", () => {
  const player = new Player(small, { hold: ["b"] }).play("-b wait:1500").choose("Keep and go on").wait(600)
  const before = player.screen
  const after = player.wait(200).sees("Scrolling", "normal", "160").screen
  assert.ok(player.handheld.panel.isScrolling && before.difference(after))
  for (let y = 10; y < 120; y++) assert.equal(after.at(120, y), before.at(130, y))
  assert.equal(player.wait(3000).handheld.panel.isScrolling, false)
})

for (const [name, module, keys, isByPanel, stored] of [
  ["counts from the other end", { scrolling: "reversed" }, "a wait:200 up", true, [1, false]],
  ["cannot scroll", { scrolling: "off" }, "a wait:200 a wait:200 up", false, [2, false]],
])
  test(`an owner corrects a panel that ${name}`, () => {
    const options = withModule(small, module)
    assert.ok(!equalsRedraw(startScrolling(small, options).play(WALK)), "it is right with no correction")
    const player = startScrolling(small, { ...options, flash: corrected(small, "up", keys, options) })
    const { way, hasSpareLines } = decode(SCROLLING, player.records.get(SCROLLING.key))
    assert.deepEqual([way, hasSpareLines], stored)
    assertScrollsRight(player, isByPanel)
  })

test("an ST7735 of 162 lines scrolls once its offset is set, or its lines", () => {
  const options = withModule(small, { offsetX: 1 })
  assert.throws(() => startScrolling(small, options).play(WALK), /do not add up to the memory's 162/)
  for (const [first, second] of [
    ["down*3 a wait:500 down*3", "up"],
    ["up", "down a wait:200 down"],
  ]) {
    const flash = corrected(small, first, second, options)
    assertScrollsRight(startScrolling(small, { ...options, flash }), true)
  }
})
