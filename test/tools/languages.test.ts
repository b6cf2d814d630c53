import assert from "node:assert/strict"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { artPaths, messagesByCatalogue, readArtFiles } from "../../tools/compile/art-files.ts"
import { keyOf, readCatalogue } from "../../tools/compile/catalogue.ts"
import { writeWhole } from "../../tools/disk/files.ts"
import { languages } from "../../tools/project/languages.ts"
import { findProject } from "../../tools/project/project.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"

const shipped = findProject()

for (const [path, messages] of await messagesByCatalogue(shipped, "zh-CN"))
  test(`${path} has every text, and no other`, () => {
    assert.ok(shipped.has(path), "it is missing: run `pocket-arcade translate zh-CN`")
    const wanted = new Set(messages.map(({ entry, original }) => keyOf(entry, original)))
    assert.deepEqual([...readCatalogue(shipped.get(path)).keys()].sort(), [...wanted].sort())
  })

test("every language fits its boxes", async () => {
  assert.deepEqual(languages().slice(0, 2), ["en", "zh-CN"])
  for (const language of languages()) await readArtFiles(shipped, artPaths(shipped), { language })
})

const ART = `string COUNT within 60 "{1} of {2}" with "99" "99"
string TITLE "Jump"
picture PAGE
  rect 0 0 50 14 slate
  text 4 3 white "Top"
  text 4 30 white "Left"
  text 60 30 white "Right"
`
const entry = (name, original, words) => `msgctxt "${name}"\nmsgid "${original}"\nmsgstr "${words}"\n\n`

async function read(art, po = "") {
  const [folder, project] = [scratch(), new Map(shipped)]
  for (const [name, text] of Object.entries({ "my.art": art, "fr.po": po })) {
    writeWhole(join(folder, name), text)
    project.set(`src/games/mine/${name}`, join(folder, name))
  }
  const { context, files } = await readArtFiles(project, ["src/games/mine/my.art"], { language: "fr" })
  const font = context.typeface.constants([...context.wideInStrings])
  return { ...font, ...Object.fromEntries(files.get("src/games/mine/my.art").constants) }
}

test("a third language needs only its file, and what that lacks stays English", async () => {
  const po = `${entry("COUNT", "{1} of {2}", "{2} à {1}")}#, fuzzy\n${entry("TITLE", "Jump", "Saut")}`
  for (const text of [po, `\ufeff${po.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${po}`, "utf16le")]) {
    const { COUNT, TITLE, WIDE_CHARACTERS } = await read(ART, text)
    assert.deepEqual([COUNT, TITLE, WIDE_CHARACTERS], ["{2} à {1}", "Jump", "à"])
  }
})

test("an English art file may hold Chinese, and the font takes only what strings use", async () => {
  const plain = await read(ART)
  const wide = await read('string TITLE "跳跳人" // 注\npicture P\n  text 4 4 white "你好"')
  assert.deepEqual([plain.HAS_WIDE_CHARACTERS, plain.TEXT_HEIGHT], [false, 9])
  assert.deepEqual([wide.TITLE, wide.WIDE_CHARACTERS, wide.TEXT_HEIGHT], ["跳跳人", "跳人", 10])
  assert.equal(wide.FONT.length - plain.FONT.length, 2 * 22)
})

for (const [po, message] of [
  [
    entry("COUNT", "{1} of {2}", "共{2}个里的第{1}个"),
    /fr.po:4: .* is 83 pixels wide with "99" and "99", and its box has 60$/,
  ],
  [entry("COUNT", "{1} of {2}", "{1}"), /fr.po:4: .* placeholders: \{1\} \{2\}$/],
  [entry("COUNT", "{1} of {2}", "{1}{{2}"), /fr.po:4: .* opens no placeholder/],
  [entry("TITLE", "Jump", "跳跳跳跳跳跳"), /fr.po:4: .* 59 pixels wide, and its box has 50/],
  [entry("TITLE", "Jump", "a\\nb"), /fr.po:4: .* must be one line/],
  [entry("TITLE", "Jump", "🙂"), /fr.po:4: the font has no "🙂"/],
  [entry("PAGE", "Top", "上上上上上"), /fr.po:4: .* does not fit its box of 50x14 at \(0, 0\)/],
  [entry("PAGE", "Left", "左左左左左左"), /fr.po:4: .* overlaps "Right"/],
  [entry("PAGE", "Right", "右".repeat(11)), /fr.po:4: .* does not fit its box of 160x120/],
  [entry("TITLE", "Jump", 'a"b'), /fr.po:4: .*unescaped quote/],
  [entry("TITLE", "Jump", "a").repeat(2), /fr.po: Duplicate msgid/],
])
  test(`a bad translation is placed and explained: ${message.source}`, () =>
    assert.rejects(read(ART, `# A comment\n${po}`), message))

test("a stated box binds the original too", () =>
  assert.rejects(read('\nstring A within 10 "Too long"'), /my.art:2: "Too long" is \d+ pixels wide/))

test("translate writes a language's files, and keeps a translator's work", async () => {
  const cwd = scratch()
  const [art, po] = ["game.art", "fr.po"].map(name => join(cwd, "src/games/mine", name))
  writeWhole(art, ART)
  writeWhole(po, `# Mine\n${entry("TITLE", "Jump", "Saut")}${entry("GONE", "Old", "Vieux")}`)
  assert.match(await succeeds(["translate", "fr"], { cwd }), /src\/games\/mine\/fr.po: 1 of 5 translated/)
  const text = readFileSync(po, "utf8")
  assert.match(text, /# Mine\n#\. 50 pixels.*\nmsgctxt "TITLE"\nmsgid "Jump"\nmsgstr "Saut"/)
  assert.match(text, /#\. 56 pixels.*\nmsgctxt "PAGE"\nmsgid "Left"\nmsgstr ""/)
  assert.match(text, /#~ msgstr "Vieux"/)
  assert.ok(existsSync(join(cwd, "src/shell/fr.po")))
  await succeeds(["translate", "fr"], { cwd })
  assert.equal(readFileSync(po, "utf8"), text)
  await refuses(["translate", "../x"], /is not a language's tag/, { cwd })
  await refuses(["translate", "en"], /English stands in the art files/, { cwd })
})

test("an unknown language is refused, from the flag and from the project file", async () => {
  const cwd = scratch()
  await refuses(
    ["build", "--language", "zh"],
    /--language: there is no language "zh". The languages are: en, zh-CN/,
    { cwd },
  )
  writeWhole(join(cwd, "pocket-arcade.json"), '{\n"language": "zh_cn" }')
  await refuses(["build"], /pocket-arcade.json:2.*there is no language "zh_cn"/, { cwd })
})
