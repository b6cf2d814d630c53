import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { parseScript } from "../../tools/harness/script.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { assertBothLogs, TORN, tornIn } from "../support/torn.ts"
import { Screen } from "../support/screen.ts"

async function screenOf(path) {
  const { data, info } = await sharp(path).ensureAlpha().raw().toBuffer({ resolveWithObject: true })
  return new Screen({ ...info, rgba: data })
}

test("a script gives the same picture every time, and another seed another", async () => {
  const cwd = scratch()
  writeFileSync(join(cwd, "keys.txt"), "\ufeffA a # to the menu\r\na, a\r\nleft*2 wait 100 down:0.1s")
  const runs = [
    ["a a a a left left wait:100 down:100", "5"],
    ["keys.txt", "5"],
    ["keys.txt", "6"],
  ]
  await Promise.all(
    runs.map(([keys, seed], i) =>
      succeeds(["run", "--keys", keys, "--seed", seed, "--png", `${i}.png`], { cwd, root: ROOT }),
    ),
  )
  const [first, again, other] = runs.map((_, i) => readFileSync(join(cwd, `${i}.png`)))
  assert.deepEqual(again, first)
  assert.notDeepEqual(other, first)
  assert.ok((await screenOf(join(cwd, "0.png"))).has("Score"))
})

test("--flash carries saves from run to run, and --gif records the motion", async () => {
  const cwd = scratch()
  await succeeds(["run", "--keys", "a a a a left right menu", "--flash", "f.bin", "--gif", "run.gif"], {
    cwd,
  })
  await succeeds(["run", "--keys", "a a", "--flash", "f.bin", "--png", "menu.png"], { cwd })
  assert.ok((await screenOf(join(cwd, "menu.png"))).has("Continue"))
  const { pages, width, pageHeight } = await sharp(join(cwd, "run.gif"), { animated: true }).metadata()
  assert.deepEqual([width, pageHeight], [160, 128])
  assert.ok(pages > 8)
})

test("--flash goes on from a torn store's finished saves, says so, and mends the file", async () => {
  const cwd = scratch()
  const path = join(cwd, "f.bin")
  assert.doesNotMatch(await succeeds(["run", "--keys", "a a a a left menu", "--flash", path]), TORN)
  const whole = new Uint8Array(readFileSync(path))
  assertBothLogs(whole, readStore(whole).records)
  writeFileSync(path, tornIn(1, whole))
  assert.match(await succeeds(["run", "--keys", "a a", "--flash", path, "--png", "menu.png"], { cwd }), TORN)
  assert.ok((await screenOf(join(cwd, "menu.png"))).has("Continue"))
  assertBothLogs(new Uint8Array(readFileSync(path)), readStore(whole).records)
})

test("--slowdown makes the same boot take more device time", async () => {
  const seconds = async (...flags) => +/Ran ([\d.]+) s/.exec(await succeeds(["run", ...flags]))[1]
  const [usual, slow] = await Promise.all([seconds(), seconds("--slowdown", "2.5")])
  assert.ok(slow > usual, `${slow} s against ${usual} s`)
})

test("a file that is no store is refused and left alone", async () => {
  const cwd = scratch()
  writeFileSync(join(cwd, "notes.bin"), Buffer.alloc(262144, 7))
  await refuses(["run", "--keys", "a", "--flash", "notes.bin"], /notes.bin: not a Pocket Arcade backup/, {
    cwd,
  })
  assert.deepEqual(readFileSync(join(cwd, "notes.bin")), Buffer.alloc(262144, 7))
})

test("bad arguments are named", async () => {
  await refuses(["run", "--keys", "a jump"], /--keys:1:3: "jump": there is no key/)
  await refuses(["run", "--keys", "absent.txt"], /absent.txt: cannot read it/)
  await refuses(["run", "--keys", "a", "--seed", "x"], /whole number/)
  await refuses(["run", "--slowdown", "0"], /--slowdown.*from 1 to 10/)
  await refuses(["build", "--board", "nope"], /no board "nope".*devkit_st7735/)
})

test("bad steps are placed by line and column", () => {
  assert.throws(() => parseScript("a\n  wait"), /script:2:3: "wait": a wait needs a length/)
  assert.throws(() => parseScript("+a:5"), /takes no time/)
  assert.throws(() => parseScript("wait:99999999s"), /more than 24 hours/)
  assert.throws(() => parseScript("menu", "script", ["a"]), /no menu button/)
})
