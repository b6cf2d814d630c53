// A game whose save has gained a field, as docs/writing-a-game.md describes.
import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { integer } from "../../tools/saves/fields.ts"
import { newSession, SESSION_FIELDS } from "../../tools/saves/layouts.ts"
import { encode } from "../../tools/saves/record.ts"
import { Player } from "../support/player.ts"

const firmware = await buildFirmware({
  games: ["template"],
  edit(sources) {
    const list = "src/generated/games.ts"
    const newer = `
      import { field, recordVersion } from "../engine/fields"
      let lives = 0
      const { sync } = game0
      game0.version = 3
      game0.olderVersions = [2]
      game0.sync = () => {
        sync()
        lives = recordVersion >= 3 ? field(lives, 3) : 5
      }`
    sources.set(list, sources.get(list) + newer)
  },
})

const fields = { ...SESSION_FIELDS, player: integer(8, ""), gem: integer(8, "") }
const saveOf = version =>
  encode({ key: "template", version, fields }, { ...newSession({ score: 17 }), player: 3, gem: 9 })

test("a save of a version that the game names is continued, and saved again as the newest", () => {
  const player = new Player(firmware, { records: [saveOf(2)] }).play("a a").choose("Continue")
  player.play("resume").sees("17").play("pause")
  const saved = player.saved("template", { version: 3, fields: { ...fields, lives: integer(3, "") } })
  assert.deepEqual([saved.score, saved.player, saved.gem, saved.lives], [17, 3, 9, 5])
})

const [, whole] = saveOf(2)
for (const [record, why] of [
  [saveOf(1)[1], "its version is 1, not 3"],
  [whole.map((byte, i) => (i === 9 ? ~byte : byte)), "its checksum is wrong"],
  [
    encode({ key: "template", version: 2, fields: { ...fields, more: integer(8, "") } }, { gem: 1 })[1],
    "it has 21 bytes, not 20",
  ],
  [encode({ key: "template", version: 2, fields }, { gem: 200 })[1], "200 is over its field's limit of 159"],
  [encode({ key: "template", version: 2, fields }, {})[1], "the player stands on the gem"],
])
  test(`a save is ignored, and the log says: ${why}`, () => {
    const player = new Player(firmware, { records: [["template", record]] }).play("a a").lacks("Continue")
    assert.match(player.handheld.log.join("\n"), new RegExp(`ignored the record template: ${why}`))
  })
