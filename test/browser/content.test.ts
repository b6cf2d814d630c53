// Adding, arranging and removing photos, levels and walls in the page.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { after, test } from "node:test"
import { gunzipSync } from "node:zlib"
import { ROOT } from "../../tools/disk/paths.ts"
import { pageFiles } from "../../tools/web/page-files.ts"
import { PageServer } from "../../tools/web/server.ts"
import { gap, paint } from "../pictures/samples.ts"
import { firmwareFor } from "../support/player.ts"
import { newPage } from "./browser.ts"
import {
  add,
  assertAccessible,
  choose,
  CORNERS,
  fileOf,
  packed,
  preview,
  quarters,
  titles,
} from "./library.ts"

const server = new PageServer()
const url = await server.listen(0)
server.publish(await pageFiles(await firmwareFor()))
after(() => server.close())

const LEVEL = "#####\n#@$.#\n#####\n"
const photo = fileOf("holiday.jpg", await quarters(600, 300).jpeg().toBuffer())

async function show(page) {
  await page.click("#content")
  await page.locator("#items li").first().waitFor()
}

async function open(t, options = { viewport: { width: 360, height: 680 } }) {
  const page = await newPage(t, url, options)
  page.setDefaultTimeout(60_000)
  // The handheld stands still, to leave the CPU to the packing.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0))
  await page.goto(url)
  await show(page)
  return page
}

async function assertCorners(page, order) {
  const { rgba } = await preview(page)
  for (const [i, corner] of order.entries()) {
    const at = 4 * ((i >> 1 ? 110 : 10) * 120 + (i % 2 ? 110 : 10))
    const found = [...rgba.subarray(at, at + 3)]
    assert.ok(gap(found, CORNERS[corner]) <= 14, `corner ${i} is ${found}, not ${CORNERS[corner]}`)
  }
}

const said = (page, text) => page.locator("#library-status", { hasText: text }).waitFor()
const refused = (page, text) => page.locator("#library-error", { hasText: text }).waitFor()

test("on a phone, a photo is framed, added, renamed, moved and removed by keyboard, and each view passes axe", async t => {
  const page = await open(t)
  const shipped = await titles(page)
  const roomLeft = async () => parseFloat(await page.innerText("#room-left"))
  const room = await roomLeft()
  assert.match(await page.innerText("#drop"), /Nothing is uploaded/)
  await assertAccessible(page)

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Enter")])
  await picker.setFiles(photo)
  await assertCorners(page, [0, 1, 2, 3])
  await assertAccessible(page)
  for (let i = 0; i < 11; i++) await page.keyboard.press("ArrowRight")
  await assertCorners(page, [1, 1, 3, 3])
  for (let i = 0; i < 9; i++) await page.keyboard.press("+")
  for (let i = 0; i < 16; i++) await page.keyboard.press("ArrowDown")
  await assertCorners(page, [3, 3, 3, 3])
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key)
  await said(page, "“holiday” is in")
  assert.ok(Math.abs(room - (await roomLeft()) - 7.3) < 0.2)

  const title = '<img src=x> & "Zoë"'
  await page.getByRole("button", { name: "Rename holiday" }).press("Enter")
  await assertAccessible(page)
  await page.keyboard.type(title)
  await page.keyboard.press("Enter")
  await said(page, title)
  const place = (await titles(page)).indexOf(title)
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key)
  await said(page, "has moved")
  await page.getByRole("button", { name: `Remove ${shipped[0]}` }).press("Enter")
  await said(page, "is out")
  await assertAccessible(page)
  const arranged = shipped.toSpliced(place - 1, 0, title).slice(1)
  assert.deepEqual(await titles(page), arranged)

  await page.reload()
  await show(page)
  assert.deepEqual(await titles(page), arranged)
  await page.getByRole("button", { name: `Put back ${shipped[0]}` }).press("Enter")
  await said(page, "is back")
  assert.deepEqual((await titles(page)).sort(), [...shipped, title].sort())
  await page.keyboard.press("Escape")
  await assertAccessible(page)
})

test("a phone's photos come upright and in their colours, a photo can be dragged, and pixel art stays exact", async t => {
  const page = await open(t)
  const fixture = name => fileOf(name, readFileSync(join(ROOT, "test", "fixtures", "photos", name)))
  const turned = await quarters(400, 300)
    .withIccProfile("p3")
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer()
  for (const file of [
    fileOf("turned", turned),
    ...["p3-turned.heic", "p3-by-number-turned.heic", "10-bit.heic"].map(fixture),
  ]) {
    await choose(page, file)
    await assertCorners(page, file.name.includes("turned") ? [2, 0, 3, 1] : [0, 1, 2, 3])
    await page.click("#editor-cancel")
  }

  await choose(page, photo)
  await page.hover("#crop")
  await page.mouse.down()
  await page.mouse.move(355, 200)
  await page.mouse.up()
  await assertCorners(page, [0, 0, 2, 2])
  await page.keyboard.press("Escape")

  const art = (x, y) => CORNERS[(x + 3 * y) % 4]
  await choose(page, fileOf("art.png", await paint(40, 40, art).png().toBuffer()))
  const enlarged = paint(120, 120, (x, y) => [...art(Math.floor(x / 3), Math.floor(y / 3)), 255])
  assert.ok((await preview(page)).rgba.equals(await enlarged.raw().toBuffer()))
})

test("a dropped collection shows its title, count and skipped levels, and offers an encoding; walls follow it", async t => {
  const page = await open(t)
  await page.click("#library-done")
  // "Мир" in windows-1251.
  const pack = `Title: \xcc\xe8\xf0\n\n${LEVEL}\n#####\n#@$ #\n#####\n\n######\n#@ $.#\n######\n`
  const dataTransfer = await page.evaluateHandle(
    files => {
      const transfer = new DataTransfer()
      for (const [name, text] of files)
        transfer.items.add(new File([Uint8Array.from(text, letter => letter.charCodeAt(0))], name))
      return transfer
    },
    [
      ["old.txt", pack],
      ["mine.txt", "Mine\nrrrrrrrrrr\n"],
    ],
  )
  await page.dispatchEvent("#stage", "drop", { dataTransfer })
  await packed(page)
  assert.match(
    await page.innerText("#library form"),
    /collection of 2 levels[^]*Title: Ìèð[^]*Line 7: level "2" skipped/,
  )
  await assertAccessible(page)
  await page.selectOption('[name="encoding"]', "windows-1251")
  await packed(page)
  assert.equal(await page.inputValue('[name="label"]'), "Мир")
  await page.click("#editor-add")
  await page.getByText("1 wall for Breakout").waitFor()
  await add(page, "mine.txt")
  assert.ok((await titles(page)).includes("Мир"))
})

test("a collection that is too big offers the longest range that fits", async t => {
  const page = await open(t)
  await choose(page, fileOf("huge.sok", Array(1200).fill(LEVEL).join("\n")))
  await packed(page)
  assert.match(await page.innerText("#editor-count"), /1,200 levels/)
  await assertAccessible(page)
  const last = Number(await page.inputValue('[name="last"]'))
  await page.fill('[name="last"]', `${last + 1}`)
  await packed(page)
  assert.match(await page.innerText("#editor-error"), /1,001/)
  await page.fill('[name="first"]', "2")
  await add(page, "huge")
})

test("a bad file, or one with no room, is explained and changes nothing", async t => {
  const page = await open(t)
  const before = await page.innerText("#items")
  const BAD = [
    [fileOf("empty.jpg", ""), /empty.jpg: the file is empty/],
    [fileOf("cut.jpg", photo.buffer.subarray(0, 100)), /cut.jpg: .*cannot read this JPEG/],
    [fileOf("notes.xsb", "No levels here."), /notes.xsb: no usable level/],
    [fileOf("walls.txt", "Mine\nrrr\n"), /walls.txt:2: /],
    [fileOf("<b>.zip", "PK\x03\x04\0\0"), /<b>.zip: it is neither/],
    [fileOf("vast.sok", Buffer.alloc(11e6)), /vast.sok: it has 11 MB.*10 MB/],
  ]
  for (const [file, message] of BAD) {
    await choose(page, file)
    await refused(page, message)
  }
  await assertAccessible(page)
  await page.getByRole("button", { name: /^Remove walls/ }).click()
  await refused(page, /needs at least/)
  assert.equal(await page.innerText("#items"), before)

  for (let count = 0; ; count++) {
    await choose(
      page,
      fileOf(
        `${count}.png`,
        await paint(2, 2, () => [count, 0, 0])
          .png()
          .toBuffer(),
      ),
    )
    await packed(page)
    if (await page.innerText("#editor-error")) break
    await add(page, count)
  }
  assert.match(await page.innerText("#editor-error"), /needs [\d.]+ KB more room/)
  const full = await titles(page)
  await page.locator('[name="label"]').press("Enter")
  await page.click("#editor-cancel")
  assert.deepEqual(await titles(page), full)
  assert.ok(parseFloat(await page.innerText("#room-left")) < 7.4)
})

/** Puts a list of content into the browser's storage. Each item's bytes come as an array. */
function storeInBrowser(page, arrangement) {
  return page.evaluate(async ({ items, ...rest }) => {
    const stored = { ...rest, items: items.map(item => ({ ...item, bytes: new Uint8Array(item.bytes) })) }
    const opening = indexedDB.open("pocket-arcade-content")
    await new Promise(resolve => (opening.onsuccess = resolve))
    const writing = opening.result.transaction("content", "readwrite")
    writing.objectStore("content").put(stored, "arrangement")
    await new Promise(resolve => (writing.oncomplete = resolve))
  }, arrangement)
}

test("the content that release 1.2.0 kept in a browser opens whole", async t => {
  const page = await open(t)
  const fixture = readFileSync(join(ROOT, "test", "fixtures", "page-content-1.2.0.json.gz"))
  await storeInBrowser(page, JSON.parse(gunzipSync(fixture)))
  await page.reload()
  await show(page)
  await page.getByRole("button", { name: "Put back 1-beacon" }).waitFor()
  const listed = await titles(page)
  for (const title of ["holiday", "Attic", "mine.txt"]) assert.ok(listed.includes(title), title)
  assert.equal(await page.innerText("#library-error"), "")
})

test("a stored list that no longer fits is not shared, and one that cannot be read is not written over", async t => {
  const page = await open(t)
  const items = Array.from({ length: 40 }, (_, i) => ({
    kind: "pictures",
    title: `mine ${i}`,
    hash: `${i}`,
    shipped: false,
    bytes: Array(7262).fill(i),
  }))
  await storeInBrowser(page, { items, removed: [], order: [] })
  await page.evaluate(() => (sessionStorage.unreadable = "once"))
  await page.addInitScript(() => {
    if (!sessionStorage.unreadable) return
    delete sessionStorage.unreadable
    IDBObjectStore.prototype.get = () => {
      throw new DOMException("The read failed.", "UnknownError")
    }
  })
  await page.reload()
  await page.locator("#board", { hasText: /./ }).waitFor()
  await show(page)
  await refused(page, "could not read your stored photos")
  await page.click("#items li [name=remove]")
  await refused(page, "will not store your changes")

  await page.reload()
  await page.getByText("no longer all fit, so").waitFor()
  // This server has no installer, whose boards the dialog asks for.
  await page.route("**/install/boards.json", route => route.fulfill({ json: [] }))
  await page.click("#share")
  await page.click("#save-copy")
  await page.locator("#copy-status", { hasText: /No copy was saved: .*no longer all fit/ }).waitFor()
})
