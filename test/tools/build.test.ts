import assert from "node:assert/strict"
import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { Typeface } from "../../tools/compile/art/typeface.ts"
import { readArt } from "../../tools/compile/art/art.ts"
import { ArtBlob } from "../../tools/compile/art/blob.ts"
import { parseWalls } from "../../tools/games/breakout/walls.ts"
import { buildFirmware } from "../../tools/compile/build.ts"
import { SOURCE_FOLDERS } from "../../tools/project/project.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { firmwareFor, Player } from "../support/player.ts"
import { loadFonts } from "../support/screen.ts"

const edited = (path, change, games = undefined) =>
  buildFirmware({ games, edit: sources => sources.set(path, change(sources.get(path))) })

test("build writes the image that the tests run, and accounts for every code byte", async () => {
  const cwd = scratch()
  const output = await succeeds(["build", "--out", "out dir"], { cwd })
  const image = readFileSync(join(cwd, "out dir", "firmware.devs"))
  assert.deepEqual(new Uint8Array(image), (await firmwareFor()).image)
  const numbers = pattern => [...output.matchAll(pattern)].map(match => +match[1].replaceAll(",", ""))
  const used = image.readUInt32LE(40) + image.readUInt32LE(44)
  assert.deepEqual(numbers(/Code: +([\d,]+) bytes used/g), [used])
  assert.equal(
    numbers(/^ +([\d,]+) {2}\S/gm).reduce((sum, bytes) => sum + bytes),
    used,
  )
  assert.match(output, /src\/games\/2048/)
})

test("passing the code limit names the biggest parts", async () => {
  // Each function takes over 5,000 bytes.
  const bulk = Array.from(
    { length: Math.floor((await firmwareFor()).sizes.codeLeft / 5000) + 1 },
    (_, i) => `function bulk${i}() {${"board[0] = 1000;".repeat(900)}}\nbulk${i}()\n`,
  )
  await assert.rejects(
    edited("src/games/2048/rules.ts", text => text + bulk.join("")),
    /bytes over the VM's limit of 65,535. The biggest parts:\n +[\d,]+ {2}src\/games\/2048/,
  )
})

test("a firmware exception fails the run with its source line", async () => {
  const firmware = await edited(
    "src/games/2048/rules.ts",
    text => text.replace("board.fillAt(0, CELLS, FREE)", "board[99] = 1"),
    ["2048"],
  )
  assert.throws(
    () => new Player(firmware).start("2048", "Standard"),
    /RangeError[^]*at startBoard \(src\/games\/2048\/rules.ts:\d+\)\n +board\[99\] = 1/,
  )
})

for (const [art, message] of [
  ["picture A\n  rect 0 0 5 5 mauve", /my.art:2: "mauve" is not a colour/],
  ["picture A\n\n  rect 150 0 20 5 1", /my.art:3: .* off the 160x120 canvas/],
  ['string A "🙂"', /my.art:1: the font has no "🙂"/],
  ["sound A H4:40", /my.art:1: "H4:40" is not a note/],
  ['string A "x"\nstring A "y"', /my.art:2: A is defined twice/],
  ["picture A\nrect 0 0 5 5 1", /my.art:2: indent this rect/],
  [
    "palette P\n  mint 50e8b0\npicture A\n  rect 0 0 5 5 red",
    /my.art:4: "red" is not a colour here.*gold, mint$/,
  ],
  ["drawing A", /my.art:1: expected palette, picture/],
])
  test(`bad art is placed and explained: ${message.source}`, () => {
    const context = {
      blob: new ArtBlob(),
      typeface: new Typeface(loadFonts()),
      wideInStrings: new Set(),
      pictures: new Map(),
      colours: new Map([["red", 5]]),
    }
    assert.throws(() => readArt(art, "my.art", context), message)
  })

for (const [wall, message] of [
  ["rrrrr", /walls.txt:5: a row has 10 places, and this one has 5/],
  ["rrrrrrrrrx", /walls.txt:5: "x" is not a brick/],
  ["##########", /walls.txt:4: "Mine" has no brick to break/],
  ["r.........\n##########", /walls.txt:5: no ball can reach the brick in column 1/],
])
  test(`a bad Breakout wall is placed and explained: ${message.source}`, () =>
    assert.throws(() => parseWalls(`One\nrrrrrrrrrr\n\nMine\n${wall}`, "walls.txt"), message))

test("site replaces an earlier site, but no file of anyone else's", async () => {
  const cwd = scratch()
  for (let times = 0; times < 2; times++) await succeeds(["site", "ours"], { cwd })
  writeFileSync(join(cwd, "index.html"), "mine")
  await refuses(["site", "."], /index.html: this file is not from an earlier/, { cwd })
  assert.deepEqual(readdirSync(cwd).sort(), ["index.html", "ours"])
  assert.equal(readFileSync(join(cwd, "index.html"), "utf8"), "mine")
})

test("a mistake in the font stops only a build, and is placed", async () => {
  const root = scratch()
  for (const name of [...SOURCE_FOLDERS, "tools", "package.json"])
    cpSync(join(ROOT, name), join(root, name), { recursive: true })
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction")
  appendFileSync(join(root, "src", "engine", "font.txt"), "oops x\n")
  await succeeds(["boards"], { root })
  await refuses(["build"], /font.txt:\d+: this row has 2 glyphs/, { root })
})
