// `site --single`, and the copy that a page saves of itself. Only the C3 has a runtime, so few boards are built.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { sha256 } from "../../tools/disk/files.ts"
import { fileWith } from "../flash/bench.ts"
import { blankChip, c3Revision } from "../flash/rom.ts"
import { application, runtimeFile } from "../flash/runtime-file.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { newPage, waitForPicture } from "./browser.ts"
import { hostFolder } from "./site.ts"
import { Cable } from "./usb.ts"

const runtime = runtimeFile("esp32c3")
const folder = join(scratch(), "site")
const file = join(scratch(), "arcade #1.html")
const said = await succeeds(["site", folder, "--single", file, "--runtime", fileWith(runtime)])

async function openOffline(t, path, prepare = async page => {}) {
  const url = pathToFileURL(path).href
  const page = await newPage(t, url, { offline: true, viewport: { width: 480, height: 640 } })
  page.setDefaultTimeout(120_000)
  await prepare(page)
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
  for (const notice of [/esptool-js \d[^]*Apache License/, /pako \d/, /Microsoft/, /SIL OPEN FONT LICENSE/])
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

test("a copy that a site saves installs with no network", async t => {
  const site = await hostFolder(folder)
  const hosted = await newPage(t, site)
  await hosted.goto(site)
  await waitForPicture(hosted)
  const copy = await saveCopy(hosted)
  await hosted.close()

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
