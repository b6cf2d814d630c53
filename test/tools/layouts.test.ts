import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { gunzipSync } from "node:zlib"
import { readText } from "../../tools/disk/files.ts"
import { BREAKOUT_SAVE } from "../../tools/games/breakout/save.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { withSaveFormat } from "../../tools/repo/docs/save-format.ts"
import { allLayouts } from "../../tools/saves/catalogue.ts"
import { SETTINGS } from "../../tools/saves/layouts.ts"
import { decode, describes, encode } from "../../tools/saves/record.ts"
import { readStore } from "../../tools/virtual/store.ts"

test("the manual's record formats are those that the layouts give", async () => {
  const page = readText(join(ROOT, "docs", "records.md"))
  assert.equal(page, await withSaveFormat(page), "docs/records.md: npm run docs")
})

for (const release of ["1.0.0", "1.1.0", "1.2.0"])
  test(`every record that release ${release} stored decodes, and encodes back to the same bytes`, async () => {
    const flash = new Uint8Array(
      gunzipSync(readFileSync(join(ROOT, "test", "fixtures", `store-${release}.bin.gz`))),
    )
    const { records } = readStore(flash)
    const layouts = await allLayouts()
    for (const key of ["settings", "2048", "blocks", "breakout", "soko", "sliding"])
      assert.ok(records.has(key), key)
    for (const [key, record] of records) {
      const layout = layouts.find(layout => describes(layout, [key, record]))
      assert.ok(layout, `no layout describes "${key}"`)
      const [, again] = encode(layout, decode(layout, record), { key })
      assert.deepEqual([...again], [...record], key)
    }
  })

test("values that do not fit a layout are refused by name", () => {
  assert.throws(() => encode(SETTINGS, { brightness: 5 }), /brightness: 5 is not a whole number from 1 to 4/)
  assert.throws(() => encode(SETTINGS, { volume: 1 }), /no field "volume"/)
  assert.throws(
    () => encode(BREAKOUT_SAVE, { ballCount: 2, balls: [{}] }),
    /balls: it has 1 elements, and needs 2/,
  )
})

test("a record of another version, or one cut short, is not decoded", () => {
  const [, record] = encode(SETTINGS, {})
  assert.throws(() => decode({ ...SETTINGS, version: 9 }, record), /version 3, not 9/)
  assert.throws(() => decode(SETTINGS, record.subarray(0, -1)), /ends before/)
})
