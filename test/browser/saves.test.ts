import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { blankStore, readStore, STORE_BYTES } from "../../tools/virtual/store.ts"
import { writeRecords } from "../../tools/virtual/store-edit.ts"
import { backupOf } from "../support/backups.ts"
import { assertBothLogs, TORN, tornIn } from "../support/torn.ts"
import { canvasHash } from "./browser.ts"
import { newTwin, Rig, runtime, SEED, START_GAME } from "./rig.ts"

const SAVES_KEY = "pocket-arcade:saves:devkit_st7735"
/** None of these is followed by a save of the firmware's own. */
const MOVES = ["left", "up", "right", "down"] as const

const storedText = (rig: Rig) => rig.page.evaluate(key => localStorage.getItem(key), SAVES_KEY)
const button = (rig: Rig, name: string) => rig.page.getByRole("button", { name })

/** The records in the form that 1.0.0 kept in the browser. */
function textOf(records: Map<string, Uint8Array>): string {
  return JSON.stringify([...records].map(([key, record]) => [key, Buffer.from(record).toString("base64")]))
}

/** Replaces what the browser keeps, once the page has stored its last. */
async function reloadWith(rig: Rig, text: string): Promise<void> {
  await rig.page.evaluate(
    ([key, text]) => addEventListener("pagehide", () => localStorage.setItem(key, text)),
    [SAVES_KEY, text],
  )
  await rig.page.reload()
}

async function playAndSave(rig: Rig): Promise<void> {
  await rig.tap(...START_GAME, "left", "up", "right", "down", "menu")
  assert.ok(readStore(rig.twin.flash())!.records.size > 0)
}

/** Restarts the twin with only its records, as the page does when it loads. */
function reloadTwin(rig: Rig): void {
  rig.twin.load(readStore(rig.twin.flash())!.records)
  rig.twin.powerOn(SEED)
}

async function reload(rig: Rig): Promise<void> {
  await rig.page.reload()
  await rig.started()
}

/** With a save these presses continue the game. With none they start to set one up. */
async function resume(rig: Rig, what: string): Promise<string> {
  await rig.tap("a", "a", "a")
  return rig.check(what)
}

async function openFile(rig: Rig, buffer: Buffer, notice: RegExp): Promise<void> {
  await rig.page
    .locator("#file")
    .setInputFiles({ name: "mine.bin", mimeType: "application/octet-stream", buffer })
  await rig.page.getByText(notice).waitFor()
}

async function downloadSaves(rig: Rig, name = "Download saves"): Promise<Buffer> {
  const [download] = await Promise.all([
    rig.page.waitForEvent("download"),
    rig.page.getByRole("button", { name }).click(),
  ])
  return readFileSync(await download.path())
}

/** Pauses the twin as a player would, and gives the records that it then has. */
function pausedByHand(rig: Rig): Map<string, Uint8Array> {
  rig.twin.hold(new Set(["menu"]))
  rig.twin.hold(new Set())
  for (let i = 0; i < 10; i++) rig.twin.advance(100)
  return readStore(rig.twin.flash())!.records
}

test("the last move outlives the power switch and a reload, with no pause by the player", async t => {
  const rig = await Rig.open(t)
  await rig.tap(...START_GAME, ...MOVES)
  const lit = await rig.check("playing")

  await rig.page.getByRole("switch", { name: "Power", checked: true }).click()
  assert.equal(await storedText(rig), textOf(pausedByHand(rig)))
  rig.twin.powerOff()
  await rig.pass(100)
  assert.notEqual(await canvasHash(rig.page), lit)
  await rig.page.getByRole("switch", { name: "Power", checked: false }).click()
  rig.twin.powerOn(SEED)
  await rig.pass(300)
  await resume(rig, "after a power cut")

  await rig.tap(...MOVES)
  pausedByHand(rig)
  reloadTwin(rig)
  await reload(rig)
  const continued = await resume(rig, "after a reload")

  rig.twin = newTwin()
  await reloadWith(rig, "[]")
  await rig.started()
  assert.notEqual(await resume(rig, "with the storage cleared"), continued)
})

test("a game is stored when the page is blurred or hidden, and before a download", async t => {
  const rig = await Rig.open(t)
  await rig.tap(...START_GAME, ...MOVES)
  await rig.page.evaluate(() => dispatchEvent(new Event("blur")))
  assert.equal(await storedText(rig), textOf(pausedByHand(rig)))

  await rig.tap("a", ...MOVES)
  const before = await storedText(rig)
  const file = await downloadSaves(rig)
  const downloaded = await storedText(rig)
  assert.notEqual(downloaded, before)
  assert.equal(textOf(readStore(new Uint8Array(file))!.records), downloaded)

  await rig.tap("a", ...MOVES)
  await rig.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true })
    document.dispatchEvent(new Event("visibilitychange"))
  })
  assert.notEqual(await storedText(rig), downloaded)
})

test("a second tab says where the handheld is, and takes it over with the game in hand", async t => {
  const rig = await Rig.open(t)
  await rig.tap(...START_GAME, ...MOVES)
  const second = await rig.page.context().newPage()
  await second.goto(rig.page.url())
  await second.getByText("open in another tab").waitFor()
  assert.ok(await second.getByRole("button", { name: "Open saves" }).isDisabled())
  await rig.tap(...MOVES)
  await rig.check("the first tab plays on")

  await second.getByRole("button", { name: "Play here" }).click()
  await second.getByRole("switch", { checked: true }).waitFor()
  await rig.page.getByText("open in another tab").waitFor()
  assert.equal(await storedText(rig), textOf(pausedByHand(rig)))

  await second.goto("about:blank")
  await button(rig, "Play here").click()
  await rig.page.getByRole("switch", { checked: true }).waitFor()
  reloadTwin(rig)
  await rig.pass(300)
  await resume(rig, "back in the first tab")

  // A tab that crashed leaves its name behind.
  await rig.page.addInitScript(() => localStorage.setItem("pocket-arcade:holder:devkit_st7735", "gone"))
  await rig.page.reload()
  await rig.page.getByRole("switch", { checked: true }).waitFor()
})

test("the store goes out as a file and comes back, and other files are refused", async t => {
  const rig = await Rig.open(t)
  await playAndSave(rig)
  const file = await downloadSaves(rig)
  assertBothLogs(new Uint8Array(file), readStore(rig.twin.flash())!.records)

  await openFile(rig, Buffer.from("hello"), /mine\.bin: not a Pocket Arcade backup: it has 5 bytes/)
  await openFile(rig, Buffer.alloc(STORE_BYTES), /holds no store/)
  await rig.pass(100)
  await rig.check("a refused file changes nothing")

  const notice = (await rig.page.locator("#notice").boundingBox())!
  const device = (await rig.page.locator("#device").boundingBox())!
  assert.ok(notice.y >= device.y + device.height, "the notice covers the handheld")
  await button(rig, "Close").click()
  assert.ok(await rig.page.locator("#notice").isHidden())

  await rig.page.evaluate(() => localStorage.clear())
  await reload(rig)
  await openFile(rig, file, /Now using the saves from mine\.bin/)
  reloadTwin(rig)
  await rig.pass(300)
  await resume(rig, "from the file")

  await rig.page.getByRole("button", { name: "Undo" }).click()
  await button(rig, "Replace my saves").click()
  await rig.page.getByText("The earlier saves are back").waitFor()
  rig.twin = newTwin()
  await rig.pass(300)
  await resume(rig, "after the undo")
})

test("a torn file gives its finished saves, the page says so, and the browser stores them", async t => {
  const rig = await Rig.open(t)
  await playAndSave(rig)
  const whole = rig.twin.flash()
  await rig.page.evaluate(() => localStorage.clear())
  await reload(rig)
  await openFile(rig, Buffer.from(tornIn(1, whole)), TORN)
  reloadTwin(rig)
  await reload(rig)
  assertBothLogs(new Uint8Array(await downloadSaves(rig)), readStore(whole)!.records)
  await resume(rig, "from the torn file, after a reload")
})

test("a damaged or empty file is named, and replaces nothing unless the player says so", async t => {
  const rig = await Rig.open(t)
  await playAndSave(rig)
  const good = await storedText(rig)
  const { records } = readStore(rig.twin.flash())!
  const [key, record] = [...records].at(-1)!
  const spoilt = record.map(byte => byte ^ 1)
  const damaged = Buffer.from(writeRecords(runtime, blankStore(), records.set(key, spoilt)))
  const empty = Buffer.from(writeRecords(runtime, blankStore(), []))

  await openFile(rig, empty, /mine\.bin holds no saves/)
  await button(rig, "Keep my saves").click()
  await rig.page.waitForFunction(() => !document.querySelector("input")!.value, null, { polling: 20 })
  assert.equal(await storedText(rig), good)

  await openFile(rig, damaged, /: its checksum is wrong/)
  await button(rig, "Open it anyway").click()
  await rig.page.getByText("Now using the saves").waitFor()
  assert.equal(await storedText(rig), good)
})

test("damaged files are asked about and cost nothing, Undo names later play, and Backups outlive a reload", async t => {
  const rig = await Rig.open(t)
  const stored = async () => new Map(JSON.parse((await storedText(rig))!))
  const answer = async (name: string) => {
    await button(rig, name).click()
    await rig.page.waitForFunction(() => !document.querySelector("input")!.value, null, { polling: 20 })
  }
  await openFile(rig, Buffer.from(backupOf("good")), /Now using the saves/)
  const good = await stored()
  for (const name of ["bit70", "zero", "key"]) {
    await openFile(rig, Buffer.from(backupOf(name)), /mine\.bin is damaged[^]*2048, 3,000 points/)
    await answer("Open it anyway")
    assert.deepEqual(await stored(), good, name)
    assert.doesNotMatch(await rig.page.innerText("#notice"), /power cut/)
  }

  await button(rig, "Undo").click()
  await rig.page.getByText(/would lose:[^]*2048, 3,000 points/).waitFor()
  await answer("Keep my saves")
  assert.deepEqual(await stored(), good)

  await openFile(rig, Buffer.from(writeRecords(runtime, blankStore(), [])), /holds no saves/)
  await answer("Replace my saves")
  assert.equal((await stored()).size, 0)
  await reload(rig)
  await rig.page.click("#install")
  await rig.page.click("#backups li:first-child :text-is('Open in page')")
  await rig.page.getByText(/Now using the saves from \d{4}-/).waitFor()
  assert.deepEqual(await stored(), good)
})

test("damaged storage is offered as a download before it is overwritten", async t => {
  const rig = await Rig.open(t)
  await playAndSave(rig)
  const good = readStore(rig.twin.flash())!.records
  const cases = [
    ["{", "[]"],
    ['[["key","not base64!"]]', "[]"],
    [textOf(new Map([...good, ["long", new Uint8Array(30_000)]])), textOf(good)],
  ]
  for (const [damage, left] of cases) {
    await reloadWith(rig, damage)
    await rig.page.getByText("saves in this browser are damaged").waitFor()
    assert.equal(String(await downloadSaves(rig, "Download a copy")), damage)
    assert.equal(await storedText(rig), damage)
    await button(rig, "Go on without them").click()
    await rig.page.getByRole("switch", { checked: true }).waitFor()
    assert.equal(await storedText(rig), left)
  }
})

test("with no storage the game still plays, and the page says that saves will not last", async t => {
  const rig = await Rig.open(t, {}, () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Access is denied", "SecurityError")
      },
    }),
  )
  await playAndSave(rig)
  await rig.check("paused")
  await rig.page.getByText("will not store saves").waitFor()
})
