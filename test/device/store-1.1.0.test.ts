import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { ROOT } from "../../tools/disk/paths.ts"
import { switchOn } from "../support/player.ts"

/** Made by playing release 1.1.0. Every later one must open it whole, so it is never made again. */
const flash = new Uint8Array(gunzipSync(readFileSync(join(ROOT, "test", "fixtures", "store-1.1.0.bin.gz"))))

/** For each record whose format is new in that release, a way from the welcome screen to what it holds. */
const SHOWS = {
  settings: player => player.open("settings").sees("Effects: 3/3", "Music: 3/3", "Brightness: 1/4"),
  blocks: player => player.resume("blocks").play("resume").sees("To dig", "30"),
  "blocks.set": player => player.resume("blocks").choose("Options").sees("Ghost: off"),
  breakout: player => player.open("breakout").sees("Saved: Level 3", "Arcade best: 7"),
  "breakout.far": player =>
    player.open("breakout").choose("New game").choose("Arcade").play("left").sees("Start at"),
  sliding: player => assert.equal(player.resume("sliding").play("b pause").saved("sliding").score, 4),
  "soko.solved": player => player.open("soko").choose("Levels").sees("1/60"),
}

for (const [key, show] of Object.entries(SHOWS))
  test(`release 1.1.0's "${key}" opens whole`, async () => {
    const player = await switchOn({ flash })
    assert.ok(player.records.has(key))
    show(player)
    assert.doesNotMatch(player.handheld.log.join("\n"), /ignored the record/)
  })
