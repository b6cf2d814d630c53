// `site --single`, and the copy that a page saves of itself. Only the C3 has a runtime, so few boards are built.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { gunzipSync } from "node:zlib"
import { buildFirmware } from "../../tools/compile/build.ts"
import { readManifest } from "../../tools/content/manifest.ts"
import { sha256 } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { STORE_AT } from "../../tools/flash/core/layout.ts"
import { readStore, STORE_BYTES } from "../../tools/virtual/store.ts"
import { InstallFiles } from "../../tools/web/install-files.ts"
import { pageFiles } from "../../tools/web/page-files.ts"
import { PageServer } from "../../tools/web/server.ts"
import { fileWith } from "../flash/bench.ts"
import { blankChip, c3Revision } from "../flash/rom.ts"
import { application, runtimeFile } from "../flash/runtime-file.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { newPage, waitForPicture } from "./browser.ts"
import { Cable } from "./usb.ts"

const runtime = runtimeFile("esp32c3")
const file = join(scratch(), "arcade #1.html")
const said = await succeeds(["site", "--single", file, "--runtime", fileWith(runtime)])

async function openOffline(t, path, prepare = undefined, locale = "en-US") {
  const url = pathToFileURL(path).href
  const page = await newPage(t, url, { locale, offline: true, viewport: { width: 480, height: 640 } })
  page.setDefaultTimeout(120_000)
  await prepare?.(page)
  await page.goto(url)
  return page
}

async function saveCopy(page) {
  await page.click("#share")
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-copy")])
  const path = join(scratch(), download.suggestedFilename())
  await download.saveAs(path)
  return path
}

test("without Web Serial the file plays, shows its runtimes' hashes and its licences, and saves a copy with no saves", async t => {
  assert.match(said, /every board: 0%[^]*every board: 100%[^]*arcade #1.html, \d\.\d MB/)
  assert.ok(said.includes(sha256(runtime)))
  const page = await openOffline(t, file, page => page.addInitScript(() => delete Navigator.prototype.serial))
  await waitForPicture(page)
  const before = readFileSync(await saveCopy(page))
  assert.match(await page.innerText("#copy-status"), /cannot install on: .*ODROID/)
  await page.getByText(sha256(runtime)).waitFor()
  assert.match(await page.innerText("#runtimes"), /ESP32-S3\s+Not in this page/)
  const licences = await page.textContent("#licences")
  for (const notice of [
    /esptool-js \d[^]*Apache License/,
    /pako \d/,
    /libheif-js \d[^]*GNU LESSER/,
    /Microsoft/,
    /SIL OPEN FONT LICENSE/,
  ])
    assert.match(licences, notice)
  await page.click("#share-close")

  // Long enough apart for any menu, until a game has been paused and stored.
  const hasSaves = () =>
    Object.keys(localStorage).some(key => /saves:/.test(key) && localStorage[key] !== "[]")
  for (let tries = 0; !(await page.evaluate(hasSaves)); tries++) {
    assert.ok(tries < 200)
    await page.keyboard.press(tries % 4 === 3 ? "Escape" : "Enter", { delay: 150 })
  }
  assert.equal(sha256(readFileSync(await saveCopy(page))), sha256(before))
})

/** The titles of the content in one of a copy's packed builds. */
function titlesIn(copy, path) {
  const packed = readFileSync(copy, "utf8").split(`data-path="${path}">`)[1].split("<")[0]
  const build = JSON.parse(gunzipSync(Buffer.from(packed, "base64")))
  return readManifest(Buffer.from((build.firmware ?? build).image, "base64")).map(({ title }) => title)
}

test("a copy from `play` has the page's content and no other, and installs with no network", async t => {
  const installer = new InstallFiles([fileWith(runtime)], () => ({}), assert.fail)
  const server = new PageServer(path => installer.one(path))
  server.publish(await pageFiles(await buildFirmware(), { liveReload: true }))
  const url = await server.listen(0)
  t.after(() => server.close())
  // Not the page that may log no error, since the server refuses two runtimes.
  const served = await (await newPage(t, url)).context().newPage()
  served.setDefaultTimeout(120_000)
  await served.goto(url)
  await waitForPicture(served)
  await served.click("#content")
  const removed = await served.innerText("#items li b")
  await served.click("#items li [name=remove]")
  await served.setInputFiles("#content-files", join(ROOT, "test", "fixtures", "photos", "10-bit.heic"))
  await served.fill("#library [name=label]", "Gran </script>")
  await served.click('#editor-add[aria-disabled="false"]')
  await served.locator("#items").getByText("Gran </script>").waitFor()
  await served.click("#library-done")
  const copy = await saveCopy(served)
  await served.close()
  const board = "install/boards/c3_st7735.json"
  for (const path of ["firmware.json", board, "zh-CN/build.json", `zh-CN/${board}`]) {
    assert.ok(titlesIn(file, path).includes(removed))
    assert.ok(!titlesIn(copy, path).includes(removed))
    assert.ok(titlesIn(copy, path).includes("Gran </script>"))
  }

  const rom = blankChip("esp32c3", c3Revision(0, 4))
  const page = await openOffline(t, copy, async page => {
    await Cable.plug(page, rom)
    // The page's own handheld stands still, to leave the CPU to the install.
    await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  })
  await page.locator("canvas#screen").waitFor()
  await page.click("#install")
  await page.click('#boards label:has([value="c3_st7735"])')
  await page.click("#install-start")
  await page.locator('#installer:not([data-state="busy"])').waitFor()
  assert.equal(
    await page.getAttribute("#installer", "data-state"),
    "done",
    await page.innerText("#install-log"),
  )
  assert.equal(rom.flash.indexOf(application("esp32c3")), 0x10000)
})

test("a Chinese browser installs the Chinese firmware from the file, and is told so in Chinese", async t => {
  const rom = blankChip("esp32c3", c3Revision(0, 4))
  const prepare = async page => {
    await Cable.plug(page, rom)
    await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  }
  const page = await openOffline(t, file, prepare, "zh-CN")
  await page.locator("canvas#screen").waitFor()
  await page.click("#install")
  await page.click('#boards label:has([value="c3_st7735"])')
  await page.click("#install-start")
  await page.locator('#installer:not([data-state="busy"])').waitFor()
  assert.match(await page.innerText("#install-log"), /已找到 ESP32-C3[^]*口袋街机已安装到设备/)
  const { program } = readStore(rom.flash.subarray(STORE_AT, STORE_AT + STORE_BYTES))
  const { image } = await buildFirmware({ board: "c3_st7735", language: "zh-CN" })
  assert.equal(sha256(program), sha256(image))
})

test("a file that was cut short says so", async t => {
  const whole = readFileSync(file)
  const cut = join(scratch(), "cut.html")
  writeFileSync(cut, whole.subarray(0, whole.indexOf('data-path="runtime.wasm"') + 1000))
  const page = await openOffline(t, cut)
  await page.getByText(/is missing from this file, or damaged/).waitFor()
})

test("site --single replaces an earlier page, but no other file", async () => {
  const cwd = scratch()
  writeFileSync(join(cwd, "old.html"), readFileSync(file))
  await succeeds(["site", "--single", "old.html"], { cwd })
  writeFileSync(join(cwd, "mine.html"), "mine")
  await refuses(["site", "--single", "mine.html"], /mine.html: this file is not an earlier/, { cwd })
  assert.equal(readFileSync(join(cwd, "mine.html"), "utf8"), "mine")
  await refuses(["site", "--single", "page"], /page: .*ends in \.html/)
  await refuses(["site"], /Name a folder.*--single/)
})
