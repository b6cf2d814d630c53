import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { faulty, THROWING } from "../support/faulty.ts"
import { Player, switchOn } from "../support/player.ts"

const SAVE = save2048([2, 4, 8, 16, ...Array(12).fill(0)], { score: 777 })

for (const [key, message] of [
  ["a", "caf? ? very very"],
  ["up", "42"],
  ["right", "undefined"],
])
  test(`an exception (${message}) shows an error screen, then the launcher, with saves intact`, () => {
    const player = new Player(faulty, { ...THROWING, records: [SAVE], lenient: true })
    const reports = []
    player.handheld.onError = report => reports.push(report)
    player.resume("2048").play(`down ${key}`).sees("Something went wrong.", message).lacks("????")
    assert.match(reports.join(), new RegExp(message.split(" ").at(-1)))
    assert.deepEqual(player.wait(20_000).records.get("2048"), SAVE[1])
    player.play("b").sees("Choose").play("a").choose("Continue").sees("777").play("down pause").sees("Paused")
  })

for (const bits of [31, 32]) {
  test(`play keeps its pace as the clock passes 2^${bits} ms, at any phase`, async () => {
    for (let phase = 0; phase < 20; phase += 3) {
      const player = await switchOn({ records: [SAVE], uptimeMs: 2 ** bits - 6000 - phase })
      const startMs = player.resume("2048").handheld.nowMs
      assert.ok(startMs < 5000)
      player.play("down left up right down left up right down left up right wait:2000")
      const steps = (player.handheld.nowMs - startMs) / 20
      const { clock } = player.play("pause").sees("Paused").saved("2048")
      assert.ok(Math.abs(clock - steps) < 25, `${clock} steps, not ${steps}`)
      player.tones.length = 0
      assert.equal(player.play("down").tones.length, 1)
    }
  })

  test(`dozing, waking and reading the store outlive the clock passing 2^${bits} ms`, async () => {
    for (let leadMs = 0; leadMs < 500; leadMs += 70) {
      const asleep = await switchOn({ uptimeMs: 2 ** bits - 130_000 - leadMs })
      asleep
        .wait(130_000 - asleep.handheld.nowMs)
        .play("a wait:1000 a")
        .sees("Choose")

      const reading = (await switchOn({ uptimeMs: 2 ** bits - 10_000 - leadMs }))
        .open("settings")
        .choose("Erase all")
      reading
        .wait(9000 - reading.handheld.nowMs)
        .choose("Yes, erase all")
        .wait(4000)
        .sees("erased")
    }
  })
}
