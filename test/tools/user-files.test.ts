import assert from "node:assert/strict"
import fs from "node:fs"
import { syncBuiltinESMExports } from "node:module"
import { join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { inScratchFolder } from "../../tools/compile/compiler.ts"
import { readItems } from "../../tools/compile/items.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { fileFingerprint } from "../../tools/disk/fingerprints.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { parseWalls } from "../../tools/games/breakout/walls.ts"
import { parseBoard } from "../../tools/project/boards/parse.ts"
import { findProject } from "../../tools/project/project.ts"
import { PROJECT_FILE, readProjectFile, writeProjectFile } from "../../tools/project/project-file.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { loadPhoto } from "../support/photo.ts"

const fault = name => join(ROOT, "test", "fixtures", "faults", name)
const bytesOf = (...path) => fs.readFileSync(join(...path), "latin1")
const dot = () => sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })

function projectOf(bytes) {
  const cwd = scratch()
  fs.writeFileSync(join(cwd, PROJECT_FILE), bytes, "latin1")
  return cwd
}

test("--save records nothing that the build refuses", async () => {
  const before = bytesOf(fault("project-cp1251.json"))
  const cwd = projectOf(before)
  await refuses(["build", "--walls", fault("bad-walls.txt"), "--save"], /bad-walls.txt:2: /, { cwd })
  assert.equal(bytesOf(cwd, PROJECT_FILE), before)
})

test("saving keeps the bytes of comments that are not UTF-8, and any path survives beside them", t => {
  t.mock.method(console, "warn", () => {})
  for (const comment of ["\xec\xee\xe8 \xe8\xe3\xf0\xfb", "\x95\x5c\x8e\xa6", "\x81\x8d\x90\xa0"]) {
    const cwd = projectOf(`{\r\n  "games": ["a"] // ${comment}\r\n}\r\n`)
    writeProjectFile(cwd, { walls: ["猫é.txt"] })
    const added = '"walls": ["\\u732b\\u00e9.txt"]'
    assert.equal(bytesOf(cwd, PROJECT_FILE), `{\r\n  "games": ["a"], // ${comment}\r\n  ${added}\r\n}\r\n`)
    assert.deepEqual(readProjectFile(cwd).value.walls, ["猫é.txt"])
  }
})

test("a write goes through links, even to a file that is not there yet, and keeps permissions", () => {
  const folder = scratch()
  const [link, real] = [join(folder, "link"), join(folder, "real")]
  fs.symlinkSync("real", link)
  writeWhole(link, "first")
  fs.chmodSync(real, 0o600)
  writeWhole(link, "second")
  assert.equal(fs.readlinkSync(link), "real")
  assert.deepEqual([bytesOf(real), fs.statSync(real).mode & 0o777], ["second", 0o600])
  fs.symlinkSync("loop", join(folder, "loop"))
  assert.throws(() => writeWhole(join(folder, "loop"), ""), /loop: cannot write it: .*links form a loop/)
})

test("a full disk is named, and the old file stays", async t => {
  const folder = scratch()
  writeWhole(join(folder, "saves"), "old")
  const full = t.mock.method(fs, "writeFileSync", () => {
    throw Object.assign(new Error(), { code: "ENOSPC", syscall: "write" })
  })
  syncBuiltinESMExports()
  try {
    assert.throws(() => writeWhole(join(folder, "saves"), "new"), /saves: cannot write it: the disk is full/)
    await assert.rejects(
      inScratchFolder(new Map([["a", "b"]]), async () => {}),
      /temporary folder: the disk is full/,
    )
  } finally {
    full.mock.restore()
    syncBuiltinESMExports()
  }
  assert.deepEqual([fs.readdirSync(folder), bytesOf(folder, "saves")], [["saves"], "old"])
})

test("a plain file named boards holds no boards, and a loop of links is named", async () => {
  const cwd = scratch()
  fs.writeFileSync(join(cwd, "boards"), "")
  assert.match(await succeeds(["boards"], { cwd }), /odroid_go/)
  fs.mkdirSync(join(cwd, "src", "games"), { recursive: true })
  fs.symlinkSync("mine", join(cwd, "src", "games", "mine"))
  await refuses(["build"], /mine: its symbolic links form a loop\n$/, { cwd })
})

test("a photo in the project file may hold 500 MB, and a change to it is seen", async () => {
  const cwd = projectOf('{"games": ["sliding"], "pictures": ["big.png"]}')
  const path = join(cwd, "big.png")
  fs.writeFileSync(path, "")
  fs.truncateSync(path, 101e6)
  assert.match(fileFingerprint(path), /^[\da-f]{64}$/)
  await refuses(["build"], /big.png: .*not an image/, { cwd })
  fs.truncateSync(path, 501e6)
  await refuses(["build"], /big.png: .*the limit is 500 MB/, { cwd })
})

test("photos are decoded one at a time", async t => {
  const folder = scratch()
  const paths = ["a", "b", "c"].map(name => join(folder, `${name}.png`))
  for (const path of paths) await dot().toFile(path)
  t.mock.method(console, "warn", () => {})
  const { toBuffer } = sharp.prototype
  const atOnce = []
  let busy = 0
  t.mock.method(sharp.prototype, "toBuffer", function (...args) {
    atOnce.push(++busy)
    return toBuffer.apply(this, args).finally(() => busy--)
  })
  await readItems(findProject(), ["sliding"], { content: { picture: paths } })
  assert.equal(Math.max(...atOnce), 1)
})

test("a failed allocation is not called damage", async t => {
  const path = join(scratch(), "a.jpg")
  await dot().toFile(path)
  const toBuffer = t.mock.method(sharp.prototype, "toBuffer")
  for (const words of ["Array buffer allocation failed", "VipsJpeg: Insufficient memory", "Aborted(OOM)"]) {
    toBuffer.mock.mockImplementationOnce(() => Promise.reject(new Error(words)))
    await assert.rejects(loadPhoto(path), /a\.jpg: there is not enough memory/)
  }
})

test("a backslash in a project's path is named, whatever follows it", async () => {
  const advice = /json:1:\d+: .*a backslash starts an escape, so write \/ or \\\\ in a path/
  for (const path of ["levels\\new.xsb", "a\\two.xsb", "levels\\mine.xsb", "C:\\users\\a.xsb"]) {
    const text = bytesOf(fault("project-backslash.json")).replace("levels\\new.xsb", path)
    await refuses(["build"], advice, { cwd: projectOf(text) })
  }
})

test("a mistyped first row is not taken for a wall's name", () => {
  const refusal = /w:1: a wall starts with its name, and ".*" looks like a mistyped row/
  assert.throws(() => parseWalls(bytesOf(fault("wl-noname-short.txt")), "w"), refusal)
  const named = name => parseWalls(`${name}\ngggggggggg\n`, "w")[0].name
  for (const row of ["rrr", "r.r.r.", "roygcvroy", "rrrrrrrrrrr", "rrrrxrrrrr", "RRRRRRRRRR", "222222222"])
    assert.throws(() => named(row), refusal, row)
  for (const name of ["1", "111", "#3", "groovy", "Rococo", "Gregory", "Groovy 123", "Corridor", "Level 1"])
    assert.equal(named(name), name)
})

test("a board's field that names no pin is blamed, and not the pin that it meant", () => {
  const text = bytesOf(ROOT, "boards", "odroid_go.board.json")
  const parse = () => parseBoard("a", text.replace(`: "BATTERY"`, `: "battery"`), "a")
  assert.throws(parse, /a:10:17: "\$battery" names battery, .*Did you mean "BATTERY"/)
})

test("a new project's $schema is a path within its folder", async () => {
  const cwd = scratch()
  await succeeds(["new", "snake"], { cwd })
  const { $schema } = readProjectFile(cwd).value
  assert.equal($schema, "./.pocket-arcade/pocket-arcade.schema.json")
  assert.equal(JSON.parse(bytesOf(cwd, $schema)).title, "Pocket Arcade project")
})
