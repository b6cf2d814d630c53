import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { itemsToLeaveOut } from "../../tools/compile/fit.ts"
import { readItems } from "../../tools/compile/items.ts"
import { readManifest } from "../../tools/content/manifest.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { findProject } from "../../tools/project/project.ts"
import { PROJECT_FILE, readProjectFile, writeProjectFile } from "../../tools/project/project-file.ts"
import { PROJECT_SCHEMA, SCHEMA_PATH } from "../../tools/project/project-schema.ts"
import { cli, refuses, scratch, succeeds } from "../support/cli.ts"

const WALL = "Mine\nrrrrrrrrrr\n\n"
const LEVEL = "#####\n#@$.#\n#####\n"

function folderWith(files) {
  const folder = scratch()
  for (const [name, text] of Object.entries(files)) writeWhole(join(folder, name), text)
  return folder
}

test("the shipped schema is the generated one; `npm run docs` writes it", () =>
  assert.deepEqual(JSON.parse(readFileSync(SCHEMA_PATH, "utf8")), PROJECT_SCHEMA))

for (const [text, message] of [
  ['{\n  // mine\n  "Level": [],\n}', /json:3:3: there is no key "Level". Did you mean "levels"\?/],
  ['{"withoutShipped": ["levels", "picture"]}', /:1:31: .* cannot be "picture". Did you mean "pictures"\?/],
  ['{"games": ["a", 3]}', /:1:17: games\[1\] must be text/],
  ['{"levels": "a.xsb"}', /:1:2: levels must be a list/],
  ['{"games": ["a", "a"]}', /:1:17: games names "a" twice/],
  ['{"board": "a", "board": "b"}', /:1:16: board is given twice/],
  ['{"board": "a"\n"games": []}', /:2:1: not valid JSON: comma expected/],
])
  test(`a bad project file is placed and explained: ${message.source}`, () =>
    assert.throws(() => readProjectFile(folderWith({ [PROJECT_FILE]: text })), message))

test("writing keeps comments, other keys and Windows line ends, whatever the lists become", () => {
  const layouts = [
    '// top\r\n{\r\n\t"games": [\r\n\t\t"a", // one\r\n\t\t"b" // two\r\n\t],\r\n\t"board": "x" // three\r\n}',
    '/* top */ {"games": ["a" /* one */, "b",] /* two */, "board": "x", /* three */}',
    '{ // top one two\n"board": "x", "games": ["a","b"] // three\n}',
  ]
  for (const text of layouts)
    for (const games of [["a"], ["b"], ["b", "a"], ["a", "b", 'c"'], ["c"]]) {
      const folder = folderWith({ [PROJECT_FILE]: text })
      writeProjectFile(folder, { games, walls: ["w"] })
      assert.deepEqual(readProjectFile(folder).value, { games, board: "x", walls: ["w"] })
      const written = readFileSync(join(folder, PROJECT_FILE), "utf8")
      assert.match(written, /top.*one.*two.*three/s)
      assert.equal(/[^\r]\n/.test(written), /[^\r]\n/.test(text))
    }
})

test("--save makes the file, a plain build repeats it, and a flag wins", async () => {
  const cwd = folderWith({
    "my walls.txt": WALL,
    "levels/own.xsb": LEVEL,
    "levels/forgotten.sok": LEVEL,
    "src/games/half/rules.ts": "",
  })
  const built = () => readFileSync(join(cwd, "build", "firmware.devs"))
  const flags = [
    "--games",
    "sokoban,breakout",
    "--walls",
    "my walls.txt",
    "--levels",
    join(cwd, "levels/own.xsb"),
  ]
  await succeeds(["build", "--board", "xiaomiao", ...flags, "--save"], { cwd })
  const first = built()
  assert.deepEqual(readProjectFile(cwd).value, {
    board: "xiaomiao",
    games: ["sokoban", "breakout"],
    levels: ["levels/own.xsb"],
    walls: ["my walls.txt"],
  })

  const { stdout, stderr } = await cli(["build"], { cwd })
  assert.deepEqual(built(), first)
  assert.match(stdout, /for xiaomiao.\n {2}games: sokoban, breakout\n.*\(levels\/own.xsb\)\n.*my walls.txt\n/)
  assert.match(
    stderr,
    /^Not in this build: src\/games\/half.*\nNot in this build: levels\/forgotten.sok\. .*\n$/,
  )

  writeProjectFile(cwd, { withoutShipped: ["levels"] })
  await succeeds(["build", "--games", "sokoban"], { cwd })
  assert.deepEqual(
    readManifest(built()).map(({ kind, own }) => [kind, own]),
    [
      ["game", undefined],
      ["level pack", true],
    ],
  )
})

for (const [settings, message] of [
  [{ board: "xiaomio" }, /json:1:2: there is no board "xiaomio". Did you mean "xiaomiao"/],
  [{ games: ["sokobon"] }, /json:1:11: there is no game "sokobon". Did you mean "sokoban"/],
  [{ pictures: ["cat.jpg"] }, /json:1:14: cat.jpg: cannot read it/],
  [{ withoutShipped: ["pictures"] }, /json:1:20: the game "sliding" would have no pictures/],
])
  test(`a build refuses ${JSON.stringify(settings)}`, () =>
    refuses(["build"], message, { cwd: folderWith({ [PROJECT_FILE]: JSON.stringify(settings) }) }))

test("walls are appended, up to the 128 that a save can count", async () => {
  const folder = folderWith({ a: WALL.repeat(93), b: WALL.repeat(4), c: WALL.repeat(5), d: "rrrrrrrrrr\n" })
  const load = (...names) =>
    readItems(findProject(), ["breakout"], { content: { walls: names.map(name => join(folder, name)) } })
  assert.deepEqual(
    (await load("a", "b")).map(({ bytes }) => bytes / 50),
    [31, 93, 4],
  )
  await assert.rejects(load("a", "c"), /c:13: this is wall 129/)
  await assert.rejects(load("a", "d"), /d:1: a wall starts with its name/)
})

test("no more is left out than the excess needs, never the user's own, and never a kind's last", () => {
  const [pictures, packs] = [{ givesWay: "first" }, { givesWay: "second" }]
  const items = [
    { title: "p1", bytes: 70, chosenAs: pictures, shipped: true },
    { title: "p2", bytes: 70, chosenAs: pictures, shipped: true },
    { title: "small", bytes: 5, chosenAs: packs, shipped: true },
    { title: "big", bytes: 40, chosenAs: packs, shipped: true },
    { title: "own", bytes: 900, chosenAs: packs, shipped: false },
  ]
  const leftOut = excess =>
    itemsToLeaveOut(items, excess, ["first", "second"])
      .map(item => item.title)
      .join()
  assert.deepEqual([0, 1, 75, 76, 999].map(leftOut), ["", "p2", "p2,small", "p2,big", "p2,small,big"])
})
