// Real esptool parses our arguments and carries them out, on a model of the chip's bootloader.
import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { join } from "node:path"
import { test } from "node:test"
import { backup } from "../../tools/flash/backup.ts"
import { flash } from "../../tools/flash/flash.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { scratch } from "../support/cli.ts"
import { firmwareFor } from "../support/player.ts"
import { fails, fakeTerminal, fileWith, someSaves, STORE, STORE_END, storeWith } from "./bench.ts"
import { c3Revision, startRom } from "./rom.ts"
import { application, runtimeFile } from "./runtime-file.ts"

// A socket has no reset lines, which early versions of esptool 4 try to pull all the same.
process.env.ESPTOOL_CFGFILE = fileWith("[esptool]\ncustom_reset_sequence = W0\n", "esptool.cfg")

function find(major) {
  const banner = new RegExp(`^esptool(\\.py)? v${major}\\.`, "m")
  return [process.env[`ESPTOOL_${major}`], "esptool", "esptool.py"].find(
    program => program && banner.test(spawnSync(program, ["version"], { encoding: "utf8" }).stdout ?? ""),
  )
}

for (const major of [4, 5]) {
  const program = find(major)
  const skip = !program && `esptool ${major} is not on PATH, and ESPTOOL_${major} does not name it`

  for (const [chip, board, autoReset] of [
    ["esp32", "devkit_st7735", true],
    ["esp32", "devkit_st7735", false],
    ["esp32c3", "c3_st7735", false],
  ])
    test(
      `esptool ${major} updates an ${chip} with${autoReset ? "" : "out"} auto-reset, and keeps its saves`,
      { skip },
      async t => {
        process.env.ESPTOOL = program
        const rom = Object.assign(await startRom(t, chip), { autoReset })
        rom.flash.set(await storeWith(someSaves(), "xiaomiao"), STORE)
        const terminal = fakeTerminal()
        try {
          await flash({ board, port: rom.port, baud: 460800, runtime: fileWith(runtimeFile(chip)) }, terminal)
        } catch (error) {
          if (/lacks its flasher stub/.test(error.message))
            return t.skip(`this esptool has no stub for an ${chip}`)
          throw error
        }

        assert.match(terminal.said, /Found an ESP32(-C3)?, MAC 24:0a:c4:12:34:56\.[^]*scores kept\.\n/)
        assert.equal(rom.connections, autoReset ? 4 : 3)
        for (const step of ["Reading the saves", "Writing the runtime", "Writing the store"])
          assert.equal(terminal.steps.get(step), 100, step)
        const { image, config } = await firmwareFor(board)
        const { records, program: installed } = readStore(
          new Uint8Array(rom.flash.subarray(STORE, STORE_END)),
        )
        assert.deepEqual([records, installed], [someSaves(), image])
        assert.ok(rom.flash.subarray(0x9000, 0x9000 + config.length).equals(config))
      },
    )

  test(`esptool ${major}'s words for a chip's revision are understood`, { skip }, async t => {
    process.env.ESPTOOL = program
    const { port, flash: bytes } = await startRom(t, "esp32c3", c3Revision(1, 1))
    const options = { board: "c3_st7735", port, baud: 460800, runtime: fileWith(runtimeFile("esp32c3")) }
    const error = await flash(options, fakeTerminal()).catch(error => error)
    if (/lacks its flasher stub/.test(error?.message))
      return t.skip("this esptool has no stub for an esp32c3")
    assert.match(
      error?.message,
      /ESP32-C3 is revision v1\.1, and the runtime starts only on v0\.99 or earlier/,
    )
    assert.ok(bytes.every(byte => byte === 0xff))
  })

  test(`esptool ${major}'s words for a missing port are understood`, { skip }, async () => {
    process.env.ESPTOOL = program
    const options = { port: join(scratch(), "no port"), baud: 460800 }
    await fails(backup(join(scratch(), "saves.bin"), options, fakeTerminal()), /no port cannot be opened/)
  })

  test(`esptool ${major} takes the tests' made-up image for a valid one`, { skip }, () => {
    const args = major === 4 ? ["image_info"] : ["image-info"]
    const { stdout } = spawnSync(program, ["--chip", "esp32", ...args, fileWith(application("esp32"))])
    assert.match(stdout.toString(), /Checksum: \w+ \(valid\)[^]*hash: \w+ \(valid\)/i)
    // Version 4 leaves the revisions out of this report.
    if (major === 5) assert.match(stdout.toString(), /Maximal chip revision: v3\.99/)
  })
}
