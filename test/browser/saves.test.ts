import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { readStore, STORE_BYTES } from "../../tools/virtual/store.ts"
import { assertBothLogs, TORN, tornIn } from "../support/torn.ts"
import { canvasHash } from "./browser.ts"
import { newTwin, Rig, SEED, START_GAME } from "./rig.ts"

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

async function downloadSaves(rig: Rig): Promise<Buffer> {
  const [download] = await Promise.all([
    rig.page.waitForEvent("download"),
    rig.page.getByRole("button", { name: "Download saves" }).click(),
  ])
  return readFileSync(await download.path())
}

test("saves outlive the power switch and a reload", async t => {
  const rig = await Rig.open(t)
  await playAndSave(rig)
  const lit = await rig.check("paused")

  await rig.page.getByRole("switch", { name: "Power", checked: true }).click()
  rig.twin.powerOff()
  await rig.pass(100)
  assert.notEqual(await canvasHash(rig.page), lit)
  await rig.page.getByRole("switch", { name: "Power", checked: false }).click()
  rig.twin.powerOn(SEED)
  await rig.pass(300)
  await resume(rig, "after a power cut")

  reloadTwin(rig)
  await reload(rig)
  const continued = await resume(rig, "after a reload")

  await rig.page.evaluate(() => localStorage.clear())
  rig.twin = newTwin()
  await reload(rig)
  assert.notEqual(await resume(rig, "with the storage cleared"), continued)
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

  await rig.page.evaluate(() => localStorage.clear())
  await reload(rig)
  await openFile(rig, file, /Now using the saves from mine\.bin/)
  reloadTwin(rig)
  await rig.pass(300)
  await resume(rig, "from the file")

  await rig.page.getByRole("button", { name: "Undo" }).click()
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

test("damaged storage is reported and the handheld starts afresh", async t => {
  const rig = await Rig.open(t)
  await playAndSave(rig)
  for (const damage of ["{", '[["key","not base64!"]]', `[["key","${"A".repeat(40_000)}"]]`]) {
    await rig.page.evaluate(damage => localStorage.setItem(localStorage.key(0)!, damage), damage)
    rig.twin = newTwin()
    await reload(rig)
    await rig.page.getByText("saves in this browser are damaged").waitFor()
    await rig.check(damage.slice(0, 20))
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
