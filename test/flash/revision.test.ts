import assert from "node:assert/strict"
import { test } from "node:test"
import { revisionFault } from "../../tools/flash/core/revision.ts"
import { backups, fails, fileWith, someSaves, standIn, usedBoard } from "./bench.ts"
import { runtimeFile } from "./runtime-file.ts"

const board = "c3_st7735"

for (const version of ["4.8.1", "5.1.0"])
  test(`with esptool ${version}, a C3 that is too new for the runtime is left alone`, async () => {
    process.env.ESPTOOL = standIn(version)
    const c3 = await usedBoard({ chip: "ESP32-C3", revision: "v1.1" })
    await fails(c3.flash({ board }), /ESP32-C3 is revision v1\.1.*v0\.99 or earlier[^]*--runtime FILE/)
    assert.match(c3.log, /^reset read-flash .*\nreset read-mac hard-reset \d+\n$/)
    assert.deepEqual(backups(), [])

    await c3.flash({ board, runtime: fileWith(runtimeFile("esp32c3", { revisions: [3, 3, 199] })) })
    assert.deepEqual(c3.saves, someSaves())
  })

test("an esptool that gives half a revision is not believed, and the user is told", async () => {
  process.env.ESPTOOL = standIn("4.1")
  const c3 = await usedBoard({ chip: "ESP32-C3", revision: "1" })
  assert.match(await c3.flash({ board }), /does not tell the chip's revision[^]*is on the board/)
})

test("a runtime takes the revisions that its bootloader and its application both allow", () => {
  const all = [0, 2, 3, 99, 100, 101, 300, 399, 400]
  for (const [chip, limits, taken] of [
    ["esp32c3", { revisions: [3, 3, 99] }, [3, 99]],
    ["esp32c3", { revisions: [1, 101, 199] }, [101]],
    ["esp32s3", { revisions: [0, 0, 99] }, [0, 2, 3, 99]],
    ["esp32", { revisions: [3, 300, 399] }, [300, 399]],
    ["esp32", { revisions: [0, 0, 101], appRevisions: [1, 100, 399] }, [100, 101]],
    ["esp32", { revisions: [1, 100, 399], appRevisions: [0, 0, 101] }, [100, 101]],
    ["esp32", { revisions: [0, 0, 0xffff] }, all],
    ["esp32", { revisions: [3, 0, 0] }, [300, 399, 400]],
    ["esp32c3", { revisions: [3, 0, 0] }, all.slice(2)],
  ]) {
    const runtime = runtimeFile(chip, limits)
    const found = all.filter(revision => !revisionFault(runtime, chip, revision))
    assert.deepEqual(found, taken, `${chip} ${JSON.stringify(limits)}`)
  }
  assert.match(revisionFault(runtimeFile("esp32c3"), "esp32c3", 2), /revision v0\.2.*only on v0\.3 or later/)
})
