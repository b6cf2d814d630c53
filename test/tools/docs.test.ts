import assert from "node:assert/strict"
import { existsSync } from "node:fs"
import { dirname, join } from "node:path"
import { test } from "node:test"
import sharp from "sharp"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { wiringDiagram } from "../../tools/project/boards/diagram.ts"
import { wiringPages } from "../../tools/repo/docs/wiring.ts"
import { listFiles, readText } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { scratch, succeeds } from "../support/cli.ts"

test("the wiring pages are those that the board files give", () => {
  for (const [name, text] of wiringPages())
    assert.equal(readText(join(ROOT, "docs", name)), text, `${name}: npm run docs`)
})

test("wiring shows every pin of a board, and its name stays text in the diagram", async () => {
  const cwd = scratch()
  const table = await succeeds(["wiring", "--board", "odroid_go", "--svg", "my board.svg"], { cwd })
  const board = loadBoard("odroid_go")
  for (const [label, gpio] of Object.entries(board.wiring.pins)) {
    assert.match(table, new RegExp(`^GPIO ${gpio} .* ${label}`, "m"))
    assert.match(readText(join(cwd, "my board.svg")), new RegExp(`>GPIO ${gpio}<`))
  }
  const svg = wiringDiagram({ ...board, wiring: { ...board.wiring, name: "<script> & co" } })
  assert.doesNotMatch(svg, /<script/)
  assert.equal((await sharp(Buffer.from(svg)).metadata()).format, "svg")
})

test("every link in the manual leads to a file and a heading", () => {
  const pages = [
    "README.md",
    "README.zh-CN.md",
    ...listFiles(join(ROOT, "docs")).map(name => `docs/${name}`),
  ].filter(name => name.endsWith(".md"))
  const anchors = path =>
    [...readText(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    )
  for (const page of pages)
    for (const [link, file, anchor] of readText(join(ROOT, page)).matchAll(/\]\(([^)#:]*)(?:#(.*?))?\)/g)) {
      const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page)
      assert.ok(existsSync(path) && (!anchor || anchors(path).includes(anchor)), `${page}: ${link}`)
    }
})
