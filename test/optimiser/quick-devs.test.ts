// The short cuts that tools/compile/quick-devs.js takes through DeviceScript's compiler change no image.
import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { compile, inScratchFolder } from "../../tools/compile/compiler.ts"
import { devsBuild } from "../stock/checkout.ts"

test("the whole firmware compiles to the bytes that the stock `devs build` gives", async () => {
  let sources
  const { board } = await buildFirmware({ edit: given => (sources = given) })
  const quick = await compile(sources, board.entry)
  // With every extra in, the code need not fit unoptimised.
  const stock = await inScratchFolder(sources, folder => devsBuild(folder, board.entry, "--no-verify"))
  assert.ok(stock.files.has("src/games/breakout/rules.ts"))
  assert.equal(Buffer.compare(quick.image, stock.image), 0)
})
