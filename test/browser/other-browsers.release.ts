// The site and the one file in Firefox and WebKit, with real keys and the browser's own clock.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { By, Key, until } from "selenium-webdriver"
import sharp from "sharp"
import { listFiles, sha256 } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { fileWith } from "../flash/bench.ts"
import { runtimeFile } from "../flash/runtime-file.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { GAMES } from "../support/player.ts"
import { hostFolder } from "./site.ts"
import { BROWSERS } from "./webdriver.ts"

const PATIENCE_MS = 60_000
const runtime = runtimeFile("esp32c3")
const folder = join(scratch(), "site")
const file = join(scratch(), "arcade.html")
await succeeds(["site", folder, "--single", file, "--runtime", fileWith(runtime)])
const PLACES = { "the site": await hostFolder(folder), "the one file": pathToFileURL(file).href }

// Magenta above green once it is upright, as a phone stores it: on its side.
const jpeg = join(scratch(), "Holiday.jpg")
await sharp({ create: { width: 400, height: 600, channels: 3, background: "#f0f" } })
  .extend({ right: 400, background: "#0f0" })
  .withMetadata({ orientation: 6 })
  .toFile(jpeg)
const heic = join(ROOT, "test", "fixtures", "photos", "p3-turned.heic")

const find = (driver, css) => driver.wait(until.elementLocated(By.css(css)), PATIENCE_MS)
const click = (driver, css) => find(driver, css).click()
const waitFor = (driver, what, condition) => driver.wait(condition, PATIENCE_MS, what)

/** A canvas's pixels, each named by the channels that are bright in it: "rb" is magenta. */
function coloursOf(driver, id) {
  return driver.executeScript(`const canvas = document.getElementById("${id}")
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    const name = at => [..."rgb"].map((letter, i) => data[at + i] > 140 ? letter : data[at + i] < 100 ? "" : "?")
    return Array.from({ length: data.length / 4 }, (_, i) => name(4 * i).join(""))`)
}

/** Of the middle of each quarter, by row. */
async function previewCorners(driver) {
  const colours = await coloursOf(driver, "crop-preview")
  const side = Math.sqrt(colours.length)
  const middles = [Math.floor(side / 4), Math.floor((3 * side) / 4)]
  return middles.flatMap(y => middles.map(x => colours[y * side + x]))
}

async function waitForPicture(driver) {
  await waitFor(driver, "a picture", async () => new Set(await coloursOf(driver, "screen")).size > 2)
  assert.ok(!(await find(driver, "#fault").isDisplayed()))
}

async function reload(driver) {
  await driver.navigate().refresh()
  await waitForPicture(driver)
}

async function tap(driver, ...keys) {
  for (const key of keys) await driver.actions().keyDown(key).pause(120).keyUp(key).pause(700).perform()
}

async function savedGame(driver) {
  const text = await driver.executeScript(`return localStorage["pocket-arcade:saves:devkit_st7735"]`)
  return new Map(JSON.parse(text ?? "[]")).get("2048")
}

async function addPhoto(driver, path, corners) {
  await find(driver, "#content-files").sendKeys(path)
  await find(
    driver,
    '#editor-add[aria-disabled="false"], #library-error:not(:empty), #editor-error:not(:empty)',
  )
  assert.equal(await find(driver, "#library-error").getText(), "")
  assert.deepEqual(await previewCorners(driver), corners)
  await click(driver, "#editor-add")
  await driver.wait(until.elementTextContains(find(driver, "#library-status"), "“"), PATIENCE_MS)
}

/** From power-on, with Holiday as the first picture. */
async function seePhoto(driver) {
  await tap(driver, "z", ...Array(GAMES.indexOf("sliding")).fill(Key.ARROW_RIGHT), "z", "z", "z", "z")
  await waitFor(driver, "the photo on the panel", async () => {
    const colours = await coloursOf(driver, "screen")
    return ["rb", "g"].every(half => colours.filter(colour => colour === half).length > 3000)
  })
}

for (const { name, skip, open } of BROWSERS)
  for (const [place, url] of Object.entries(PLACES)) {
    test(`${name} plays ${place}, and has the last move after a reload`, { skip }, async t => {
      const { driver } = await open(t)
      await driver.get(url)
      await waitForPicture(driver)
      await tap(driver, "z", "z", "z", "z", Key.ARROW_LEFT, Key.ARROW_UP, Key.ESCAPE)
      const paused = await waitFor(driver, "a save", () => savedGame(driver))
      await tap(driver, Key.ESCAPE, Key.ARROW_RIGHT, Key.ARROW_DOWN)
      const playing = await coloursOf(driver, "screen")
      await reload(driver)
      assert.notEqual(await savedGame(driver), paused)
      await tap(driver, "z", "z", "z")
      const isSame = async () => String(await coloursOf(driver, "screen")) === String(playing)
      await waitFor(driver, "the same board", isSame)
    })

    test(`${name} adds photos to ${place}, and saves a copy that has them`, { skip }, async t => {
      const { driver, home } = await open(t)
      await driver.get(url)
      await waitForPicture(driver)
      await click(driver, "#content")
      await addPhoto(driver, heic, ["b", "r", "rg", "g"])
      await addPhoto(driver, jpeg, ["rb", "rb", "g", "g"])
      const up = '[aria-label="Move Holiday up"]'
      while ((await find(driver, up).getAttribute("aria-disabled")) === "false") {
        const button = await find(driver, up)
        await button.click()
        await driver.wait(until.stalenessOf(button), PATIENCE_MS)
      }
      await reload(driver)
      await seePhoto(driver)

      await click(driver, "#share")
      await driver.wait(until.elementTextContains(find(driver, "#runtimes"), sha256(runtime)), PATIENCE_MS)
      await click(driver, "#save-copy")
      const downloads = () => listFiles(home).map(name => join(home, name))
      const isCopy = path =>
        /pocket-arcade-[\d-]+\.html$/.test(path) && readFileSync(path).includes("</html>")
      const copy = await waitFor(driver, "the download", () => downloads().find(isCopy))

      // As a friend would, whose browser has stored nothing.
      const friend = (await open(t)).driver
      await driver.get("about:blank")
      await friend.get(pathToFileURL(copy).href)
      await waitForPicture(friend)
      await seePhoto(friend)
    })
  }
