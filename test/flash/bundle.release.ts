import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { promisify } from "node:util"
import { loadBoard } from "../../tools/project/boards/boards.ts"
import { hasKey } from "../../tools/virtual/board.ts"
import { CHIPS } from "../../tools/virtual/chips.ts"
import { gatherSources } from "../../tools/compile/build.ts"
import { inScratchFolder } from "../../tools/compile/compiler.ts"
import { partsOf } from "../../tools/compile/parts-module.ts"
import { DATA_END_BYTES, Section, sectionsOf, withSections } from "../../tools/content/sections.ts"
import { assetName } from "../../tools/flash/release.ts"
import { DEVS_CLI } from "../../tools/disk/paths.ts"
import { blankStore, readStore } from "../../tools/virtual/store.ts"
import { FileBoard, STORE } from "./bench.ts"
import { runtimeFile } from "./runtime-file.ts"

/** One game is enough to compare the layouts. */
const games = ["2048"]

async function devsBundle(board) {
  const { id, file, entry, entrySource, wiring } = board
  const { sources } = await gatherSources({
    games,
    parts: partsOf(board),
    hasMenuKey: hasKey(wiring, "menu"),
  })
  sources.set(`boards/${id}.board.json`, JSON.stringify(file))
  sources.set(entry, entrySource)
  // devs takes this for its download only if our name for the release's file is the same as its own.
  sources.set(`.devicescript/cache/${assetName(wiring.chip)}`, runtimeFile(wiring.chip))
  return inScratchFolder(sources, async cwd => {
    const preload = new URL("own-ports.js", import.meta.url).href
    const args = ["--import", preload, DEVS_CLI, "bundle", "--board", id, "--flash-file", "out.bin", entry]
    await promisify(execFile)(process.execPath, args, {
      cwd,
      env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
    })
    return readFileSync(join(cwd, "out.bin"))
  })
}

for (const [id, start] of Object.entries({ devkit_st7735: 0x1000, c3_st7735: 0 }))
  test(`a flashed ${id} holds what devs bundle makes`, async () => {
    const description = loadBoard(id)
    const board = new FileBoard({ chip: CHIPS[description.wiring.chip].name })
    const [bundle] = await Promise.all([
      devsBundle(description),
      board.flash({ board: id, games, unoptimised: true }),
    ])
    assert.ok(board.bytes.subarray(start, STORE).equals(bundle.subarray(0, STORE - start)))
    // A bundle ends with the last sector that is in use.
    const store = blankStore()
    store.set(bundle.subarray(STORE - start))
    const { program, ...stock } = readStore(store)
    const { program: flashed, ...ours } = readStore(board.store)
    assert.deepEqual(ours, stock)
    // Ours ends with the list of its contents, and its data with the zeros that follow any content.
    const sections = sectionsOf(program).map(section => Buffer.from(section))
    sections[Section.Data] = Buffer.concat([sections[Section.Data], Buffer.alloc(2 * DATA_END_BYTES)])
    assert.equal(Buffer.compare(withSections(flashed, sectionsOf(flashed)), withSections(program, sections)), 0)
  })
