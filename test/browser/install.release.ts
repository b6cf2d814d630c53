// The page installs with the real esptool-js, on a model of the chip's bootloader.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { after, test } from "node:test"
import { cacheFolder, ROOT } from "../../tools/disk/paths.ts"
import { boardIds } from "../../tools/project/boards/boards.ts"
import { save2048 } from "../../tools/games/2048/save.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { fileWith, savesIn, someSaves, STORE, STORE_END, storeWith } from "../flash/bench.ts"
import { blankChip, c3Revision } from "../flash/rom.ts"
import { application, runtimeFile } from "../flash/runtime-file.ts"
import { refuses, scratch, succeeds } from "../support/cli.ts"
import { firmwareFor, Player } from "../support/player.ts"
import { backupOf } from "../support/backups.ts"
import { newPage } from "./browser.ts"
import { hostFolder } from "./site.ts"
import { Cable } from "./usb.ts"

const BOARD = "devkit_st7735"
const firmware = await firmwareFor(BOARD)

/** The shared cache's builds without its runtimes, so that a made-up runtime never gets among real ones. */
function ownCache() {
  const cache = scratch()
  mkdirSync(join(cacheFolder(), "builds"), { recursive: true })
  for (const name of readdirSync(cacheFolder()))
    if (name !== "runtimes") symlinkSync(join(cacheFolder(), name), join(cache, name), "junction")
  return cache
}

// A release that has the C3's runtime alone.
const mirror = createServer(({ url }, response) =>
  url.includes("esp32c3") ? response.end(runtimeFile("esp32c3")) : response.writeHead(404).end(),
).listen(0, "127.0.0.1")
await once(mirror, "listening")
after(() => mirror.close().closeAllConnections())
const online = () => ({
  POCKET_ARCADE_CACHE: ownCache(),
  POCKET_ARCADE_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
})

const folder = join(scratch(), "site")
const written = await succeeds(["site", folder, "--runtime", fileWith(runtimeFile())], { env: online() })
const site = await hostFolder(folder)

async function open(t, rom, url = site) {
  const page = await newPage(t, url, { viewport: { width: 480, height: 640 } })
  // A press of a button here is a whole install. The page's own handheld stands still, to leave it the CPU.
  page.setDefaultTimeout(120_000)
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  const asked = []
  page.on("request", request => asked.push(request.url().slice(url.length)))
  const cable = rom && (await Cable.plug(page, rom))
  if (!rom) await page.addInitScript(() => delete Navigator.prototype.serial)
  await page.goto(url)
  await page.locator("canvas").waitFor()
  await page.click("#install")
  await page.locator("#boards label").first().waitFor()
  return { page, cable, asked }
}

const choose = (page, id) => page.click(`#boards label:has([value="${id}"])`)

/** Presses a button, and returns the outcome and all that was said. */
async function press(page, button) {
  await page.click(button)
  const outcome = page.locator('#installer:not([data-state="busy"]), #question[open]').first()
  const state = (await outcome.getAttribute("data-state")) ?? "asked"
  return `${state}: ${await page.innerText("#install-log")}`
}

const storeOf = rom => new Uint8Array(rom.flash.subarray(STORE, STORE_END))

/** Switches on a virtual handheld that has nothing but what is in the chip's flash. */
function boot(rom, built = firmware) {
  const flash = storeOf(rom)
  const config = new Uint8Array(rom.flash.subarray(0x9000, 0xb000))
  return new Player({ ...built, config, image: readStore(flash).program }, { flash })
}

function assertRuntime(rom) {
  const app = application(rom.chip)
  assert.ok(rom.flash.subarray(0x10000, 0x10000 + app.length).equals(app))
  assert.equal(rom.flash[rom.chip === "esp32" ? 0x1000 : 0], 0xe9)
}

test("a blank chip is installed and plays; an update keeps the game, and leaves a backup", async t => {
  const rom = blankChip("esp32")
  const { page, cable, asked } = await open(t, rom)
  assert.equal(await page.locator("#boards label svg").count(), boardIds().length)
  assert.ok(await page.isDisabled("#install-start"))
  await choose(page, BOARD)
  const heavy = () => asked.filter(path => /^esptool|^install\/\w+\//.test(path)).sort()
  assert.deepEqual(heavy(), [])

  assert.match(
    await press(page, "#install-start"),
    /^done: Found an ESP32, MAC 24:0a:c4:12:34:56[^]*on the board\.$/,
  )
  assert.deepEqual(heavy(), ["esptool.js", `install/boards/${BOARD}.json`, "install/runtimes/esp32.bin"])
  assert.deepEqual([cable.state, cable.isOpen], ["program", false])
  assertRuntime(rom)
  const player = boot(rom).start("2048", "Standard").play("left down right down pause")
  rom.flash.set(player.handheld.flash(), STORE)
  const before = storeOf(rom)

  assert.match(await press(page, "#install-start"), /^done: [^]*Backup: [^]*with its saves and scores kept/)
  const again = boot(rom).resume("2048")
  player.choose("Resume")
  for (const one of [player, again]) one.play("left up wait:500")
  assert.equal(again.screen.difference(player.screen), undefined)
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("#backups :text-is('Download')"),
  ])
  assert.deepEqual(savesIn(await download.path()), readStore(before).records)

  // To the page, and from there to a board that has lost them.
  assert.match(await press(page, "#saves-from-board"), /^done: [^]*now has the board's saves/)
  assert.match(await page.evaluate(() => localStorage["pocket-arcade:saves:devkit_st7735"]), /"2048"/)
  rom.flash.set(await storeWith(new Map()), STORE)
  assert.match(await press(page, "#saves-to-board"), /^done: [^]*now has the saves from this page/)
  assert.deepEqual(readStore(storeOf(rom)).records.get("2048"), readStore(before).records.get("2048"))
  assert.deepEqual(readStore(storeOf(rom)).program, firmware.image)
})

test("a cable cut among the saves is mended by pressing again, after a reload too", async t => {
  const rom = Object.assign(blankChip("esp32"), { cutAt: STORE + 0x100 })
  rom.flash.set(await storeWith(someSaves(), "xiaomiao"), STORE)
  const { page } = await open(t, rom)
  await choose(page, BOARD)
  assert.match(
    await press(page, "#install-start"),
    /^failed: [^]*cable[^]*safe in this browser\. Press the same button/,
  )
  assert.notDeepEqual(readStore(storeOf(rom))?.records, someSaves())

  await page.reload()
  await page.locator("canvas").waitFor()
  await page.click("#install")
  assert.match(await press(page, "#install-start"), /^done: [^]*was cut off[^]*saves and scores kept/)
  assert.deepEqual(readStore(storeOf(rom)).records, someSaves())
  assertRuntime(rom)
  boot(rom).start("2048", "Standard")

  // Restoring asks first, and no means no.
  rom.flash.set(await storeWith(someSaves("later")), STORE)
  assert.match(await press(page, "#backups li:first-child :text-is('Restore')"), /^asked/)
  await page.click("#question #no")
  await page.locator('[data-state="failed"]').waitFor()
  assert.deepEqual(readStore(storeOf(rom)).records, someSaves("later"))
})

test("copying from a board asks, Undo outlasts a second copy, and a tab that lost the handheld copies nothing", async t => {
  const rom = blankChip("esp32")
  const onBoard = new Map([save2048([2, 2, ...Array(14).fill(0)], { score: 4 })])
  rom.flash.set(await storeWith(onBoard), STORE)
  const { page } = await open(t, rom)
  const game = () =>
    page.evaluate(() => new Map(JSON.parse(localStorage["pocket-arcade:saves:devkit_st7735"])).get("2048"))
  await page.setInputFiles("#file", fileWith(backupOf("good")))
  await page.getByText("Now using the saves").waitFor()
  const own = await game()

  assert.match(await press(page, "#saves-from-board"), /^asked/)
  assert.match(await page.innerText("#question"), /would lose:[^]*2048, 3,000 points/)
  await page.click("#question #yes")
  await page.locator('[data-state="done"]').waitFor()
  assert.notEqual(await game(), own)
  assert.match(await press(page, "#saves-from-board"), /^done/)
  await page.click("#install-close")
  await page.click("#undo")
  assert.match(await page.innerText("#question"), /would lose:[^]*2048, 4 points/)
  await page.click("#question #yes")
  await page.getByText("The earlier saves are back").waitFor()
  assert.equal(await game(), own)

  await page.click("#install")
  // As for a tab that was frozen, no event tells of it.
  await page.evaluate(() => (localStorage["pocket-arcade:holder:devkit_st7735"] = "another"))
  assert.match(await press(page, "#saves-to-board"), /^failed: Nothing was changed.*another tab/)
  assert.deepEqual(readStore(storeOf(rom)).records, onBoard)
})

test("a board with no auto-reset gets its own advice, and is installed once its bootloader runs", async t => {
  const rom = blankChip("esp32")
  const { page, cable } = await open(t, rom)
  cable.pullsBoot = false
  await choose(page, "fri3d_2024")
  assert.match(await press(page, "#saves-from-board"), /^failed: No ESP32 answers.*Hold START/)
  await choose(page, BOARD)
  cable.start("bootloader")
  assert.match(await press(page, "#install-start"), /^done: [^]*is on the board[^]*press its reset button/)
  assertRuntime(rom)
})

test("the wrong chip, a C3 that is too new and a locked chip are refused, restarted and unchanged", async t => {
  const rom = blankChip("esp32c3", c3Revision(1, 1))
  const { page, cable } = await open(t, rom)
  const refused = async (id, message) => {
    await choose(page, id)
    assert.match(await press(page, "#install-start"), message)
    assert.ok(rom.flash.equals(blankChip("esp32c3").flash))
    assert.deepEqual([cable.state, cable.isOpen], ["program", false])
  }
  await refused(
    BOARD,
    /^failed: The board on this port has an ESP32-C3, but .* has an ESP32\. Nothing[^]*SuperMini/,
  )
  await refused("c3_st7735", /^failed: [^]*revision v1\.1, and the runtime starts only on v0\.99 or earlier/)
  Object.assign(rom, { fuses: c3Revision(0, 4), securityFlags: 1 })
  await refused("c3_st7735", /^failed: [^]*locked by secure boot/)
})

test("a site says which runtime it lacks, and a browser without Web Serial gets the command", async t => {
  assert.match(written, /cannot install on an ESP32-S3: .*404[^]*--runtime FILE: http.*esp32s3/)
  assert.ok(readFileSync(join(folder, "install/runtimes/esp32c3.bin")).equals(runtimeFile("esp32c3")))
  const { page } = await open(t)
  await choose(page, "xiaomiao")
  assert.match(await page.innerText("#installer"), /Chrome, Edge and Opera[^]*flash --board xiaomiao/)
  assert.ok(await page.isHidden("#install-start"))
  await choose(page, "s3_st7789")
  assert.match(
    await page.innerText("#installer .foot"),
    /without the ESP32-S3's runtime[^]*--board s3_st7789/,
  )
})

test("without a network, site writes the play page and builds no other board", async t => {
  const bare = join(scratch(), "site")
  const said = await succeeds(["site", bare], { env: { POCKET_ARCADE_CACHE: ownCache() } })
  assert.equal(said.match(/The page cannot install on an ESP32/g).length, 3)
  assert.ok(!existsSync(join(bare, "install", "boards")))
  const { page } = await open(t, blankChip("esp32"), await hostFolder(bare))
  await choose(page, BOARD)
  assert.ok(await page.isVisible("#none-offered"))
  assert.ok(await page.isDisabled("#install-start"))
  await refuses(["site", bare, "--runtime", fileWith("text")], /some file.bin: cannot be a runtime/)
})

test("play installs its own build, and gets the runtime through its server", async t => {
  const args = [join(ROOT, "tools", "bin.js"), "play", "--port", "0", "--board", "c3_st7735"]
  const server = spawn(process.execPath, args, { cwd: scratch(), env: { ...process.env, ...online() } })
  let url
  for await (const text of server.stdout.iterator({ destroyOnReturn: false }))
    if ((url = /http:\S+/.exec(text)?.[0])) break
  const rom = blankChip("esp32c3")
  const opening = open(t, rom, url)
  // The page must close before its server does.
  await opening.finally(() => t.after(() => server.kill()))
  const { page } = await opening
  await choose(page, "c3_st7735")
  assert.match(await press(page, "#install-start"), /^done: Found an ESP32-C3/)
  assertRuntime(rom)
  boot(rom, await firmwareFor("c3_st7735")).start("2048", "Standard")
  assert.match(
    await (await fetch(`${url}install/runtimes/esp32s3.bin`)).text(),
    /could not be downloaded: .*404/,
  )
})
