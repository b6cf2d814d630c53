// The page's text in Chinese, with no browser.
import assert from "node:assert/strict"
import { test } from "node:test"
import { partsOfKey, readCatalogue } from "../../tools/compile/catalogue.ts"
import { parseLevels } from "../../tools/games/sokoban/levels/parse.ts"
import { pageTexts } from "../../tools/repo/page-texts/extract.ts"
import { allGameNames } from "../../tools/saves/catalogue.ts"
import { nameSave } from "../../tools/saves/naming.ts"
import { currentSpeech, speak, t } from "../../tools/terminal/words.ts"
import { pageCatalogue, pageWords } from "../../tools/web/languages.ts"

const words = pageWords("zh-CN")
const games = await allGameNames()
const placesIn = text => [...new Set(text.match(/\{\w+\}/g))].sort()

test("each of the page's texts has its Chinese, with the same placeholders, and none is stale", () => {
  const texts = pageTexts()
  for (const sample of ["Photos and levels", "Keep yours on the board?", "its XML is nested too deeply"])
    assert.ok(texts.includes(sample), sample)
  const names = games.flatMap(({ title, modes }) => [title, ...modes]).filter(name => /[a-z]/.test(name))
  assert.deepEqual(
    [...texts, ...names].filter(text => !words.has(text)),
    [],
    "Run npm run translate:page",
  )
  for (const text of texts) assert.deepEqual(placesIn(words.get(text)), placesIn(text), text)
  const translated = [...readCatalogue(pageCatalogue("zh-CN")).keys()].map(key => partsOfKey(key)[1])
  assert.deepEqual(
    translated.filter(text => !texts.includes(text)),
    [],
  )
})

test("shared code speaks the page's language, and English where a translation is missing", context => {
  const english = currentSpeech()
  context.after(() => speak(english))
  speak({ language: "zh-CN", words })
  assert.equal(nameSave(["blocks1", new Uint8Array()], games), "下落方块“竞速”排行榜")
  assert.throws(() => parseLevels("#####\n#@$ #\n#####", "a.xsb"), /有 1 个球，却有 0 个目标点/)
  assert.equal(t("Not in any file: {name}", { name: "{name} $&" }), "Not in any file: {name} $&")
  assert.equal(pageWords("fr").size, 0)
})
