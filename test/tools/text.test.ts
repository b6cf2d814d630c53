import assert from "node:assert/strict"
import { test } from "node:test"
import { widthOf } from "../../tools/compile/art/bitmap.ts"
import { packLabel, setLabel } from "../../tools/compile/art/label.ts"
import { constantsModule } from "../../tools/compile/module.ts"
import { decodeText } from "../../tools/disk/files.ts"
import { parseCollection } from "../../tools/games/sokoban/levels/read.ts"
import { loadFonts } from "../../tools/harness/screen.ts"

const font = loadFonts().text
const BOARD = "\n#####\n#@$.#\n#####\n"
const decode = bytes => decodeText(Buffer.from(bytes, "latin1"))

test("text that is not UTF-8 reads as windows-1252, however short or long it is", () => {
  for (const before of ["", BOARD.repeat(20_000)]) {
    assert.equal(decode(`${before}Ann\x92s sheds \x96 \x801`).slice(before.length), "Ann’s sheds – €1")
    assert.equal(decodeText(Buffer.from(`${before}Größe`)).slice(before.length), "Größe")
  }
  for (const words of ["déjà vu", "Größe", "São João", "Café\x1a"]) assert.equal(decode(words), words)
})

test("an XML file's declared encoding is honoured", () => {
  for (const [encoding, bytes, words] of [
    ["windows-1251", "\xd1\xea\xeb\xe0\xe4", "Склад"],
    ["ISO-8859-2", "\xa3\xf3d\xbc", "Łódź"],
    ["Shift_JIS", "\x91\x71\x8c\xc9", "倉庫"],
  ]) {
    const xml = title => `<?xml version="1.0" encoding="${encoding}"?><Title>${title}</Title>`
    assert.equal(decode(xml(bytes)), xml(words))
  }
})

test("bytes that the declared encoding cannot hold are named by their line", () => {
  const level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
  const xml = `<?xml version="1.0" encoding="utf-8"?>\n<SokobanLevels><Title>Caf\xe9</Title>${level}</SokobanLevels>`
  assert.match(parseCollection(decode(xml), "a.slc").problems.join(), /^a\.slc:2: .*encoding/)
})

test("a label keeps the letters that a font has, and transliterates the rest", async () => {
  for (const [text, words] of [
    ["Große Straße", "Große Straße"],
    ["Søren Łoś", "Søren Los"],
    ["Zoe\u0308 Склад Ψαρά 倉庫", "Zoë Склад Ψαρά 倉庫"],
    [" Ann’s\t“sheds” – 1\x07", `Ann's "sheds" - 1`],
  ])
    assert.equal((await setLabel(font, text, 140)).words, words)
})

test("a glyph's outline becomes its pixels, on the text font's baseline", async () => {
  const { bitmap } = await setLabel(font, "ГT", 140)
  const rows = bitmap.map(row => row.map(pixel => (pixel === 1 ? "#" : ".")).join(""))
  assert.match(rows.join("\n"), /^(\.+\n){3}#{4,}\.+#{5}\n(#\.+#\.\.\n){6}\.+\n\.+$/)
})

test("a long label is cut to its room, with an ellipsis", async () => {
  for (const letter of ["W", "i", "Щ", "倉"]) {
    const { words, bitmap } = await setLabel(font, letter.repeat(100), 112)
    assert.match(words, new RegExp(`^${letter}+\\.\\.$`))
    assert.ok(widthOf(bitmap) <= 112 && widthOf(bitmap) > 100)
  }
})

test("a label in the text font takes a byte a letter", async () => {
  assert.deepEqual(await packLabel(font, "Ann’s", 112), [5, 0, ...Buffer.from("Ann's")])
})

test("no generated literal is longer than the VM can index", () => {
  assert.equal(
    constantsModule({ A: new Uint8Array(57_344) }),
    `export const A = hex\`${"00".repeat(57_344)}\`\n`,
  )
  for (const BIG of [new Uint8Array(57_345), [new Uint8Array(57_345)], "x".repeat(57_345)])
    assert.throws(() => constantsModule({ BIG }), /BIG takes 57345 bytes/)
})
