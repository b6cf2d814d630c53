// The project is built on DeviceScript's own packages, so each must have code in what runs.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compileCached, gatherSources } from "../../tools/compile/build.ts"
import { fileAt, functionsWithCode } from "../../tools/compile/debug-info.ts"
import { ENTRY, withSharedEntry } from "../../tools/harness/rules/entry.ts"
import { findTestFiles } from "../../tools/harness/rules/run.ts"
import { findProject } from "../../tools/project/project.ts"
import { firmwareFor } from "../support/player.ts"

/** The names of a package's functions that have code in an image. */
const functionsOf = (name, { debug }) =>
  [...functionsWithCode(debug)]
    .filter(({ location }) => location && fileAt(debug, location[0]).path.includes(`@devicescript/${name}/`))
    .map(({ name }) => name)

function assertHas(compiled, name, wanted) {
  const found = functionsOf(name, compiled)
  for (const one of wanted)
    assert.ok(found.includes(one), `@devicescript/${name} has no ${one} among: ${found}`)
}

test("the firmware holds code of core, and drives its panel with drivers", async () => {
  const firmware = await firmwareFor()
  assert.notDeepEqual(functionsOf("core", firmware), [])
  assertHas(firmware, "drivers", ["FourWireDriver", "initPins", "sendSeq", "sendCmd"])
})

test("only a board with keys on I2C holds I2CDriver", async () => {
  assertHas(await firmwareFor("m5stack_faces"), "drivers", ["I2CDriver", "readBuf"])
  assert.deepEqual(functionsOf("i2c", await firmwareFor()), [])
})

test("the unit tests hold code of test, and the firmware holds none", async () => {
  const { sources } = await gatherSources({ games: ["2048"] })
  const program = withSharedEntry(sources, findTestFiles(findProject(), ["games/2048/"]))
  assertHas(await compileCached(program, ENTRY), "test", ["test", "expect"])
  assert.deepEqual(functionsOf("test", await firmwareFor()), [])
})
