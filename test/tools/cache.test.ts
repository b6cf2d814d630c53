import assert from "node:assert/strict"
import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { beforeEach, test } from "node:test"
import { buildFirmware, compileCached } from "../../tools/compile/build.ts"
import { generateAssets } from "../../tools/compile/generate.ts"
import { useCompilers } from "../../tools/compile/warm-compilers.ts"
import { runtimeBytes } from "../../tools/compile/runtime.ts"
import { cached, readCache, SHELF_BYTES, writeCache } from "../../tools/disk/cache.ts"
import { listFiles, writeWhole } from "../../tools/disk/files.ts"
import { assetName, fetchRuntime } from "../../tools/flash/release.ts"
import { findProject } from "../../tools/project/project.ts"
import { runtimeFile } from "../flash/runtime-file.ts"
import { scratch } from "../support/cli.ts"

let cache
beforeEach(() => (cache = process.env.POCKET_ARCADE_CACHE = scratch()))

const filesIn = (part = "") =>
  listFiles(cache)
    .filter(name => name.includes(part))
    .map(name => join(cache, name))

const DAMAGE = {
  emptied: path => truncateSync(path),
  cut: path => truncateSync(path, statSync(path).size >> 1),
  flipped(path) {
    const bytes = readFileSync(path)
    bytes[bytes.length >> 1] ^= 1
    writeFileSync(path, bytes)
  },
}

const program = text =>
  new Map([
    ["devsconfig.json", "{}"],
    ["package.json", "{}"],
    ["src/main.ts", `console.log("${text}")`],
  ])

async function everything() {
  const edit = sources => sources.set("src/boards/devkit_st7735.ts", "console.log(1)")
  const [{ image, config }, vm] = await Promise.all([
    buildFirmware({ games: ["template"], edit }),
    runtimeBytes(),
  ])
  return { image, config, vm }
}

for (const [name, damage] of Object.entries(DAMAGE))
  for (const part of ["content", "index"])
    test(`an entry whose ${part} is ${name} is made again, and then kept`, async t => {
      const make = t.mock.fn(async () => "a value".repeat(50))
      const get = async () => assert.equal(await cached(() => "key", make), "a value".repeat(50))
      await get()
      await get()
      assert.equal(make.mock.callCount(), 1)
      filesIn(part).forEach(damage)
      await get()
      await get()
      assert.equal(make.mock.callCount(), 2)
    })

test("image, config and VM come out the same from a damaged cache, and from one that cannot be written", async () => {
  // A kept compiler has no use for the code cache.
  useCompilers(undefined)
  const whole = await everything()
  assert.ok(whole.config.length > 0 && WebAssembly.validate(whole.vm))
  // The compiler's code caches are among these.
  for (const path of filesIn("content"))
    DAMAGE[
      statSync(path).size < 10_000 ? "emptied" : readFileSync(path).includes("\0asm") ? "cut" : "flipped"
    ](path)
  assert.deepEqual(await everything(), whole)

  // Permissions do not bind root, but a file in the folder's place does.
  writeFileSync((process.env.POCKET_ARCADE_CACHE = join(cache, "a file")), "")
  assert.deepEqual(await everything(), whole)
})

test("a changed source is compiled again", async () => {
  for (const text of ["first words", "second words"])
    assert.ok(Buffer.from((await compileCached(program(text), "src/main.ts")).image).includes(text))
})

test("a shelf stays within its size, and keeps the newest", async () => {
  for (let i = 0; i < 4; i++) await writeCache("shelf", `${i}`, Buffer.alloc(SHELF_BYTES * 0.3, i))
  assert.ok(filesIn().reduce((sum, path) => sum + statSync(path).size, 0) < SHELF_BYTES)
  assert.equal((await readCache("shelf", "3"))[0], 3)
})

test("what was made while its input changed is not kept", async () => {
  let input = "old"
  await cached(
    () => input,
    async () => (input = "new"),
  )
  assert.equal(
    await cached(
      () => "old",
      async () => "old",
    ),
    "old",
  )
})

test("a hit gives the same sources and warnings, and changed content is a miss", async t => {
  const warn = t.mock.method(console, "warn", () => {})
  const path = join(scratch(), "mine.xsb")
  const generate = () => generateAssets(findProject(), { games: ["sokoban"], content: { levels: [path] } })
  writeFileSync(path, "#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n")
  const first = await generate()
  const warnings = warn.mock.calls.map(call => call.arguments[0])
  assert.match(warnings.join(), /mine\.xsb/)
  const written = filesIn("index").map(path => readFileSync(path))
  assert.deepEqual(await generate(), first)
  assert.deepEqual(
    filesIn("index").map(path => readFileSync(path)),
    written,
  )
  assert.deepEqual(
    warn.mock.calls.map(call => call.arguments[0]),
    [...warnings, ...warnings],
  )
  writeFileSync(path, "######\n#@ $.#\n######\n")
  assert.notDeepEqual((await generate()).sources, first.sources)
})

test("a runtime that 1.1.0 downloaded serves with no network, unless it is cut", async () => {
  const path = join(cache, "runtimes", "v2.16.1", assetName("esp32"))
  writeWhole(path, runtimeFile())
  assert.deepEqual(await fetchRuntime("esp32", { progress() {} }), runtimeFile())
  DAMAGE.cut(path)
  await assert.rejects(fetchRuntime("esp32", { progress() {} }), /could not be downloaded/)
})
