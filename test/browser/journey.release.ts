// With no terminal and no network: from the one file to a photo on a board's panel, and through an update.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { readStore } from "../../tools/virtual/store.ts"
import { fileWith, STORE, STORE_END } from "../flash/bench.ts"
import { blankChip, c3Revision } from "../flash/rom.ts"
import { runtimeFile } from "../flash/runtime-file.ts"
import { scratch, succeeds } from "../support/cli.ts"
import { firmwareFor, Player } from "../support/player.ts"
import { newPage, waitForPicture } from "./browser.ts"
import { add, choose, fileOf, pressUntil, preview, quarters, showsPhoto, titles } from "./library.ts"
import { Cable } from "./usb.ts"

// Only the C3 has a runtime, so few boards are built. The page's own handheld is another board.
const BOARD = "c3_st7735"
const file = join(scratch(), "arcade.html")
await succeeds(["site", "--single", file, "--runtime", fileWith(runtimeFile("esp32c3"))])
const rom = blankChip("esp32c3", c3Revision(0, 4))
const firmware = await firmwareFor(BOARD)

/** In a browser that has stored nothing. */
async function openOffline(t, path) {
  const url = pathToFileURL(path).href
  const page = await newPage(t, url, { offline: true, viewport: { width: 480, height: 640 } })
  page.setDefaultTimeout(120_000)
  await Cable.plug(page, rom)
  await page.goto(url)
  await waitForPicture(page)
  return page
}

async function startInstall(page) {
  // The page's own handheld gives up the CPU.
  await page.click("#power")
  await page.click("#install")
  await page.click(`#boards label:has([value="${BOARD}"])`)
  await page.click("#install-start")
}

async function assertInstalled(page) {
  const state = await page.locator('#installer:not([data-state="busy"])').getAttribute("data-state")
  assert.equal(state, "done", await page.innerText("#install-log"))
  await page.click("#install-close")
}

/** Boots nothing but what is in the chip's flash. */
function assertOnBoard(photo) {
  const flash = new Uint8Array(rom.flash.subarray(STORE, STORE_END))
  const config = new Uint8Array(rom.flash.subarray(0x9000, 0xb000))
  const boot = () => new Player({ ...firmware, config, image: readStore(flash).program }, { flash })
  assert.ok(showsPhoto(boot().start("sliding", "Easy").play("left wait:200").screen, photo))
  boot().open("soko").choose("Levels").wait(1000).sees("Family")
}

async function pick(page, item) {
  await pressUntil(page, "", screen => screen.has(item))
  await pressUntil(page, "ArrowDown", screen => screen.selects(item))
  await page.keyboard.press("z", { delay: 60 })
}

/** From the welcome screen. The launcher stands on the game that was played last, or else on the first. */
async function openGame(page, ...keys) {
  await pressUntil(page, "z", screen => !screen.has("Press any button"))
  for (const key of [...keys, "z"]) await page.keyboard.press(key, { delay: 200 })
}

test("a photo and a pack are added, played, installed, sent on in a copy, and kept by an update", async t => {
  const page = await openOffline(t, file)
  await page.click("#content")
  await choose(page, fileOf("Us.jpg", await quarters(400, 300).jpeg().toBuffer()))
  const photo = await preview(page)
  await add(page, "Us")
  await page.click("#library-done")
  await pressUntil(page, "", screen => screen.has("Press any button"))
  await openGame(page, ...Array(4).fill("ArrowRight"))
  await pick(page, "New game")
  await pick(page, "Easy")
  await pressUntil(page, "ArrowLeft", screen => showsPhoto(screen, photo))
  await pressUntil(page, "z", screen => !showsPhoto(screen, photo))

  // In mid-game, which the change must not cost.
  await page.click("#content")
  await choose(page, fileOf("family.xsb", "Title: Family\n\n#####\n#@$.#\n#####\n"))
  await add(page, "Family")
  await page.click("#library-done")
  await pressUntil(page, "", screen => screen.has("Press any button"))
  await openGame(page)
  await pressUntil(page, "", screen => screen.has("Continue"))

  await page.reload()
  await pressUntil(page, "", screen => screen.has("Press any button"))
  await openGame(page, "ArrowLeft")
  await pick(page, "Levels")
  await pressUntil(page, "", screen => screen.has("Family"))
  await page.keyboard.press("ArrowUp", { delay: 200 })
  await pressUntil(page, "z", screen => screen.has("Pushes"))
  await pressUntil(page, "ArrowRight", screen => screen.has("Solved!"))

  await startInstall(page)
  await assertInstalled(page)
  assertOnBoard(photo)

  await page.click("#share")
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-copy")])
  const copy = join(scratch(), "copy.html")
  await download.saveAs(copy)
  await page.close()
  const friends = await openOffline(t, copy)
  await friends.click("#content")
  const listed = await titles(friends)
  assert.ok(listed.includes("Us") && listed.includes("Family"), `${listed}`)
  await friends.close()

  const plain = await openOffline(t, file)
  await startInstall(plain)
  assert.match(await plain.innerText("#question[open]"), /Us[^]*Family|Family[^]*Us/)
  await plain.getByRole("button", { name: "Keep", exact: true }).click()
  await assertInstalled(plain)
  assertOnBoard(photo)
})
