import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { runInNewContext } from "node:vm"
import { build } from "esbuild"
import { widthOf } from "../../tools/compile/art/bitmap.ts"
import { labelFonts } from "../../tools/compile/label-fonts.ts"
import { packLabel, setLabel } from "../../tools/compile/art/label.ts"
import { constantsModule } from "../../tools/compile/module.ts"
import { generateAssets } from "../../tools/compile/generate.ts"
import { decodeText, stateEncoding } from "../../tools/disk/encoding.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { readCollection } from "../../tools/games/sokoban/levels/read.ts"
import { findProject } from "../../tools/project/project.ts"
import { withNotices } from "../../tools/terminal/notices.ts"
import { cli, refuses, scratch } from "../support/cli.ts"
import { loadFonts } from "../support/screen.ts"

const font = loadFonts().text
const BOARD = "\n#####\n#@$.#\n#####\n"
const GBK = join(ROOT, "test", "fixtures", "faults", "lv-gbk.xsb")
const decode = bytes => decodeText(Buffer.from(bytes, "latin1")).text

function fileOf(bytes, name = "a.slc", folder = scratch()) {
  writeFileSync(join(folder, name), bytes, "latin1")
  return join(folder, name)
}

const slc = (encoding, title) =>
  `<?xml version="1.0" encoding="${encoding}"?>\n<SokobanLevels><Title>${title}</Title>` +
  "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>"

test("text that is not UTF-8 reads as windows-1252, however short or long it is", () => {
  for (const before of ["", BOARD.repeat(20_000)]) {
    assert.equal(decode(`${before}Ann\x92s sheds \x96 \x801`).slice(before.length), "Ann’s sheds – €1")
    assert.equal(decodeText(Buffer.from(`${before}Größe`)).text.slice(before.length), "Größe")
  }
  for (const words of ["déjà vu", "Größe", "São João", "Café\x1a", "Één", "Città", "BMW é"])
    assert.equal(decode(words), words)
})

test("Unicode is read as it is, whatever it quotes or starts with, and whichever encoding is stated", () => {
  for (const start of ['; <meta charset="iso-8859-1">', '<!-- <meta charset="koi8-r"> -->', "BMW", "OTTO"])
    for (const stated of [undefined, "gbk"]) {
      const text = `${start}\nTitle: Größe of the sheds${BOARD}`
      const wide = () => Buffer.from(text, "utf16le")
      for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide(), wide().swap16()]) {
        const decoded = decodeText(bytes, stated)
        assert.deepEqual([decoded.text, decoded.isAssumed], [text, false])
      }
    }
  assert.equal(decodeText(Buffer.from(BOARD), "utf-16le").text, BOARD)
  assert.equal(decodeText(Buffer.of()).text, "")
})

test("an encoding is assumed until it is stated, or declared in XML", () => {
  for (const [encoding, bytes, words] of [
    ["windows-1251", "\xd1\xea\xeb\xe0\xe4", "Склад"],
    ["ISO-8859-2", "\xa3\xf3d\xbc", "Łódź"],
    ["Shift_JIS", "\x91\x71\x8c\xc9", "倉庫"],
    ["ISO-2022-JP", "\x1b$BAR8K\x1b(B", "倉庫"],
    ["big5", "\xad\xdc\xae\x77", "倉庫"],
    ["gbk", "\xcd\xc6\xcf\xe4", "推箱"],
  ]) {
    const file = Buffer.from(bytes + BOARD, "latin1")
    assert.equal(decodeText(file).isAssumed, true)
    const { text, isAssumed } = decodeText(file, encoding)
    assert.deepEqual([text, isAssumed], [words + BOARD, false])
    assert.equal(readCollection(fileOf(slc(encoding, bytes))).title, words)
  }
})

test("bytes that the declared encoding cannot hold are named by their line", () =>
  assert.match(readCollection(fileOf(slc("utf-8", "Caf\xe9"))).problems.join(), /a\.slc:2: .*encoding/))

test("one notice names the assumed encoding, and the flag or the project file's key corrects it", async () => {
  const cwd = scratch()
  const assumed = await cli(["levels", GBK], { cwd })
  assert.match(assumed.stderr, /^.*gbk\.xsb:1: .* windows-1252 was assumed: "Title: ÍÆ.*--encoding NAME.*\n$/)
  const readsRightly = async (...flags) => {
    const { stdout, stderr } = await cli(["levels", GBK, ...flags], { cwd })
    assert.match(stdout, /推箱子练习/)
    assert.equal(stderr, "")
  }
  await readsRightly("--encoding", "GBK")
  fileOf('{"encoding": "gbk"} // \xcd\xc6', "pocket-arcade.json", cwd)
  await readsRightly()
  fileOf('{"encoding": "big5"}', "pocket-arcade.json", cwd)
  await readsRightly("--encoding", "gb2312")
  await refuses(["levels", GBK, "--encoding", "klingon"], /--encoding: there is no encoding "klingon"/)
  fileOf('{"encoding": "klingon"}', "pocket-arcade.json", cwd)
  await refuses(["build"], /json:1:2: there is no encoding "klingon"/, { cwd })
})

test("a cached build repeats the notice, and is not taken for another encoding", async t => {
  t.mock.method(console, "warn", () => {})
  t.after(() => stateEncoding(undefined))
  const pack = async encoding => {
    stateEncoding(encoding)
    const extras = { games: ["sokoban"], content: { levels: [GBK] } }
    const [{ items }, notices] = await withNotices(() => generateAssets(findProject(), extras))
    return [items.at(-1).title, notices.some(({ text }) => text.includes("--encoding"))]
  }
  assert.deepEqual(await pack(), ["ÍÆÏä×ÓÁ·Ï°", true])
  assert.deepEqual(await pack(), ["ÍÆÏä×ÓÁ·Ï°", true])
  assert.deepEqual(await pack("gbk"), ["推箱子练习", false])
})

test("the decoder bundles for a browser, and runs without Node", async () => {
  const contents = 'export * from "./tools/disk/decode.ts"; export { chardet } from "jschardet"'
  const stdin = { contents, resolveDir: ROOT }
  const { outputFiles } = await build({ stdin, bundle: true, write: false, globalName: "page" })
  const globals = { TextDecoder, TextEncoder, atob, file: [...readFileSync(GBK)] }
  const script = `${outputFiles[0].text}; page.decodeWith(page.chardet, Uint8Array.from(file), "gbk").text`
  assert.match(runInNewContext(script, globals), /^Title: 推箱子练习\n/)
})

test("a label is drawn whole or transliterated whole", async () => {
  for (const [text, words] of [
    ["Große Straße", "Große Straße"],
    ["Søren Łoś", "Soren Los"],
    ["Їжак", "Izhak"],
    ["Zoe\u0308 Склад Ψαρά 倉庫", "Zoë Склад Ψαρά 倉庫"],
    [" Ann’s\t“sheds” – 1\x07", `Ann's "sheds" - 1`],
  ])
    assert.equal((await setLabel(labelFonts(font), text, 140)).words, words)
})

test("a glyph's outline becomes its pixels, on the text font's baseline", async () => {
  const { bitmap } = await setLabel(labelFonts(font), "ГT", 140)
  const rows = bitmap.map(row => row.map(pixel => (pixel === 1 ? "#" : ".")).join(""))
  assert.match(rows.join("\n"), /^(\.+\n){3}#{4,}\.+#{5}\n(#\.+#\.\.\n){6}\.+\n\.+$/)
})

test("a long label is cut to its room, with an ellipsis", async () => {
  for (const letter of ["W", "i", "Щ", "倉"]) {
    const { words, bitmap } = await setLabel(labelFonts(font), letter.repeat(100), 112)
    assert.match(words, new RegExp(`^${letter}+\\.\\.$`))
    assert.ok(widthOf(bitmap) <= 112 && widthOf(bitmap) > 100)
  }
})

test("a label in the text font takes a byte a letter", async () => {
  assert.deepEqual(await packLabel(labelFonts(font), "Ann’s", 112), [5, 0, ...Buffer.from("Ann's")])
})

test("no generated literal is longer than the VM can index", () => {
  assert.equal(
    constantsModule({ A: new Uint8Array(57_344) }),
    `export const A = hex\`${"00".repeat(57_344)}\`\n`,
  )
  for (const BIG of [new Uint8Array(57_345), [new Uint8Array(57_345)], "x".repeat(57_345)])
    assert.throws(() => constantsModule({ BIG }), /BIG takes 57345 bytes/)
})
