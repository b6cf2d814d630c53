// The page in a Chinese browser, beside a twin that runs the Chinese image.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readStore } from "../../tools/virtual/store.ts"
import { pageWords } from "../../tools/web/languages.ts"
import { pageFiles } from "../../tools/web/page-files.ts"
import { PageServer } from "../../tools/web/server.ts"
import { chineseFor } from "../support/chinese.ts"
import { newPage } from "./browser.ts"
import { newTwin, Rig, SEED, START_GAME } from "./rig.ts"

const chinese = await chineseFor()
const openInChinese = (t, locale = "zh-CN") => Rig.open(t, { locale }, undefined, newTwin(chinese))

/** Every text and label of the page and its templates, shown or not. */
const textsOf = page =>
  page.evaluate(() =>
    [document, ...[...document.querySelectorAll("template")].map(({ content }) => content)]
      .flatMap(root => [
        ...root.querySelectorAll(":not(script, noscript, code, [translate=no], [translate=no] *)"),
      ])
      .flatMap(element => [
        ...[...element.childNodes].filter(node => node instanceof Text).map(node => node.textContent),
        element.getAttribute("title") ?? "",
        element.getAttribute("aria-label") ?? "",
      ])
      .map(text => text.trim()),
  )

test("a Chinese browser gets the page and the games in Chinese, and the switch keeps the saves and is remembered", async t => {
  const rig = await openInChinese(t, "zh-SG")
  const { page } = rig
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN")
  const translations = new Set(pageWords("zh-CN").values())
  const english = (await textsOf(page)).filter(
    text => /^[ -~]*[a-z][ -~]*$/.test(text.replace(/\s+/g, " ")) && !translations.has(text),
  )
  assert.deepEqual([...new Set(english)], ["English"])
  await rig.tap(...START_GAME, "left", "up")
  await page.keyboard.press("Escape")
  await rig.pass(400, "menu")
  await rig.pass(1000)
  assert.ok(!rig.twin.scene.playing)
  await rig.check("paused in Chinese")

  await Promise.all([page.waitForEvent("load"), page.click("#language")])
  await page.getByRole("button", { name: "中文" }).waitFor()
  assert.equal(await page.innerText("h1"), "Pocket Arcade")
  const { records } = readStore(rig.twin.flash())
  assert.ok(records.has("2048"))
  rig.twin = newTwin()
  rig.twin.load(records)
  rig.twin.powerOn(SEED)
  await rig.started()
  await rig.tap("a")
  await rig.check("the same saves in English")
})

test("a name is typed in Chinese too", async t => {
  const rig = await openInChinese(t)
  await rig.tap("a", "right")
  for (let i = 0; i < 9 && !rig.twin.scene.playing; i++) await rig.tap("a")
  for (let i = 0; i < 60 && rig.twin.scene.playing; i++) await rig.tap("up")
  await rig.tap("a")
  assert.match(await rig.page.innerText(".when-naming"), /^输入名字.*按 Enter。按 Backspace 删除。$/)
  for (const key of "li") {
    await rig.page.keyboard.press(key)
    rig.twin.type(key)
  }
  await rig.pass(300)
  assert.deepEqual(rig.twin.scene.name!.letters, [12, 9, 0, 0, 0])
  await rig.check("LI")
})

test("--language comes before the browser's, and the worker's refusals are in it", async t => {
  const server = new PageServer()
  server.publish(await pageFiles(chinese, { language: "zh-CN" }))
  const url = await server.listen(0)
  t.after(() => server.close())
  const page = await newPage(t, url, { locale: "en-US" })
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  await page.goto(url)
  await page.locator("canvas#screen").waitFor()
  await page.getByRole("button", { name: "照片和关卡" }).click()
  await page.setInputFiles("#content-files", {
    name: "a.png",
    mimeType: "image/png",
    buffer: Buffer.alloc(0),
  })
  await page.getByText("a.png：文件是空的。").waitFor()
})
