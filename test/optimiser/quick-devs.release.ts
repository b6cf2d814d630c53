// The short cuts that tools/compile/quick-devs.js takes through DeviceScript's compiler change no image.
import assert from "node:assert/strict"
import { test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { compile, inScratchFolder } from "../../tools/compile/compiler.ts"
import { withWarmCompilers } from "../../tools/compile/warm-compilers.ts"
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

test("a compiler that is kept carries nothing from one program to the next, and a fault is still explained", async () => {
  const compiled = value => {
    const sources = { "devsconfig.json": "{}", "src/main.ts": `const N: number = ${value}\nconsole.log(N)` }
    return compile(new Map(Object.entries(sources)), "src/main.ts")
  }
  const alone = await compiled(2)
  await withWarmCompilers(async () => {
    assert.notDeepEqual((await compiled(1)).image, alone.image)
    assert.deepEqual(await compiled(2), alone)
    await assert.rejects(compiled('"text"'), /main\.ts.*not assignable/)
  })
})
