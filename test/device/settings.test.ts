import assert from "node:assert/strict"
import { test } from "node:test"
import { VERSION } from "../../tools/disk/paths.ts"
import { switchOn } from "../support/player.ts"

test("sound and brightness act at once and are kept", async () => {
  const player = (await switchOn()).open("settings")
  assert.ok(player.tones.length > 0)
  player.choose("Effects: 3").choose("Brightness").sees("Brightness: 1/4").play("b")
  const again = player.powerCycle().open("settings").sees("Effects: off")
  assert.deepEqual(again.tones, [])
  assert.ok(again.handheld.backlight > 0 && again.handheld.backlight < 0.1)
})

test("the about screen gives the version", async () => {
  ;(await switchOn()).open("settings").choose("About").sees(`Version ${VERSION}`)
})

test("erase all asks first, then leaves no record", async () => {
  const player = (await switchOn()).start("2048", "Classic").play("left down right up left down pause")
  const again = player.choose("Restart").choose("Yes").play("pause").powerCycle().open("settings")
  again.choose("Erase all").play("a")
  assert.deepEqual([...again.records.keys()].sort(), ["2048", "20481", "settings"])
  again.choose("Erase all").choose("Yes, erase all").wait(3000).sees("erased")
  assert.deepEqual([...again.records.keys()], [])
})
