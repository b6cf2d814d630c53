// The A+B pause in a maker's real-time game, which has no `takeBack`.
import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { Player } from "../support/player.ts"

const INDEX = "src/games/template/index.ts"
/** A is worth 1,000 points, and every step 1, or 2 with Down held. */
const SCORING = `function step(): Outcome {
  setScore(score + (held & Key.Down ? 2 : 1) + (pressed & Key.A ? 1000 : 0))
  if (score > 0) return Outcome.Playing`

function edit(sources) {
  const imports = `import { held, pressed } from "../../engine/input"
import { score, setScore } from "../../engine/session"\n`
  sources.set(INDEX, imports + sources.get(INDEX).replace("function step(): Outcome {", SCORING))
}

const firmware = await buildFirmware({ board: "xiaomiao", games: ["template"], edit })

function savedAfter(script) {
  const player = new Player(firmware).play(`a a a a wait:300 +down wait:100 ${script} wait:800`)
  return player.sees("Paused").saved("template")
}

test("the first press is taken back, and all else that happened since stays", () => {
  const untouched = savedAfter("wait:100 -down wait:100 +a +b")
  assert.ok(untouched.score > untouched.clock && untouched.score < 1000)
  assert.deepEqual(savedAfter("+a wait:100 -down wait:100 +b"), untouched)
})

test("a first press stands if the second is late", () => {
  assert.ok(savedAfter("+a wait:400 +b").score > 1000)
})
