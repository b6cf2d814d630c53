import assert from "node:assert/strict"
import { test } from "node:test"
import sharp from "sharp"
import { sha256 } from "../../tools/disk/files.ts"
import { newPage, waitForPicture } from "./browser.ts"
import { newTwin, Rig, START_GAME } from "./rig.ts"
import { hostSite } from "./site.ts"

declare const tones: { type: string; hertz: number }[]

test("it boots on the browser's own clock, and fits every window in whole pixels", async t => {
  const url = await hostSite()
  const ratio = 2.625
  const page = await newPage(t, url, { viewport: { width: 412, height: 780 }, deviceScaleFactor: ratio })
  await page.goto(url)
  await waitForPicture(page)
  for (const [width, height] of [
    [320, 560],
    [780, 340],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height })
    await page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))))
    const device = (await page.locator("#device").boundingBox())!
    assert.ok(device.x >= 0 && device.x + device.width <= width, `too wide for ${width}x${height}`)
    assert.ok(device.y >= 0 && device.y + device.height <= height, `too tall for ${width}x${height}`)
    const isCut = await page.locator("h1").evaluate(title => title.scrollWidth > title.clientWidth)
    assert.ok(!isCut, `the title is cut at ${width}x${height}`)
    const scale = await page
      .locator("canvas")
      .evaluate((c: HTMLCanvasElement) => c.getBoundingClientRect().width / c.width)
    assert.ok(Math.abs(scale * ratio - Math.round(scale * ratio)) < 0.002, `a scale of ${scale * ratio}`)
  }
})

test("device time keeps pace with the wall clock, but does not make up for a long stall", () => {
  const machine = newTwin()
  const handheld = machine.handheld!
  const startMs = handheld.nowMs
  for (let frame = 0; frame < 200; frame++) machine.advance(7)
  assert.ok(Math.abs(handheld.nowMs - startMs - 1400) < 100)
  machine.advance(60_000)
  assert.ok(handheld.nowMs - startMs < 1700)
})

test("the buzzer's tones are played as square waves, until the page is muted", async t => {
  const rig = await Rig.open(t, {}, () => {
    const { start } = OscillatorNode.prototype
    Object.assign(window, { tones: [] })
    OscillatorNode.prototype.start = function (when) {
      tones.push({ type: this.type, hertz: Math.round(this.frequency.value) })
      start.call(this, when)
    }
  })
  const heard = (): Promise<typeof tones> => rig.page.evaluate(() => tones.splice(0))
  const expected: typeof tones = []
  await rig.tap(...START_GAME)
  await rig.pass(1000)
  await heard()
  rig.twin.onTone = ({ hertz }) => expected.push({ type: "square", hertz: Math.round(hertz) })
  await rig.tap("left", "up", "right", "down")
  assert.ok(expected.length > 0)
  assert.deepEqual(await heard(), expected.splice(0))

  await rig.page.getByRole("button", { name: "Mute" }).click()
  await rig.tap("left", "up", "right", "down")
  assert.ok(expected.length > 0)
  assert.deepEqual(await heard(), [])

  await rig.page.reload()
  await rig.page.getByRole("button", { name: "Mute", pressed: true }).waitFor()
})

test("the screenshot is a PNG of the screen, and its button leaves Enter to the game", async t => {
  const rig = await Rig.open(t)
  const [download] = await Promise.all([
    rig.page.waitForEvent("download"),
    rig.page.getByRole("button", { name: "Screenshot" }).click(),
  ])
  assert.match(download.suggestedFilename(), /^pocket-arcade-.*\.png$/)
  const image = sharp(await download.path())
  assert.equal((await image.metadata()).format, "png")
  assert.equal(sha256(await image.ensureAlpha().raw().toBuffer()), await rig.check("the welcome screen"))
  await rig.page.keyboard.press("Enter")
  rig.twin.hold(new Set(["a"]))
  await rig.pass(400)
  await rig.check("after Enter")

  const mute = rig.page.getByRole("button", { name: "Mute" })
  await mute.focus()
  await rig.page.keyboard.press("Space")
  for (const code of ["Space", "Enter"]) {
    await rig.page.keyboard.press(code)
    rig.twin.hold(new Set(["a"]))
    await rig.pass(400)
    await rig.check(`${code} goes to the game again, and confirms`)
  }
  assert.equal(await mute.getAttribute("aria-pressed"), "true")
})

test("the dimmest screen stays readable, and a sleeping one says how to wake it", async t => {
  const rig = await Rig.open(t)
  await rig.tap("a", "down", "right", "right", "a", "down", "down", "a")
  assert.ok(rig.twin.handheld!.backlight < 0.07)
  const brightest = await rig.page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height)
    return data.reduce((most, byte, i) => (i % 4 === 3 ? most : Math.max(most, byte)), 0)
  })
  assert.ok(brightest > 170 && brightest < 200, `white is ${brightest}`)

  const hint = rig.page.getByText("tap here to wake it")
  assert.ok(await hint.isHidden())
  await rig.pass(122_000)
  assert.ok(await hint.isVisible())
  await rig.page.locator("canvas").click()
  await rig.pass(500)
  assert.ok(await hint.isHidden())
})

test("a board with no Menu button shows the chord in its place, and Esc pauses it", async t => {
  const url = await hostSite("xiaomiao")
  const page = await newPage(t, url)
  await page.goto(url)
  await page.locator("#device").getByText("hold A+B").waitFor()
  assert.equal(await page.getByRole("button", { name: "Menu" }).count(), 0)

  for (const code of ["Enter", "Enter", "Enter", "KeyZ", "ArrowLeft", "ArrowUp"])
    await page.keyboard.press(code, { delay: 200 })
  const stored = () => page.evaluate(() => localStorage.getItem("pocket-arcade:saves:xiaomiao"))
  assert.doesNotMatch((await stored()) ?? "", /"2048"/)
  await page.keyboard.press("Escape")
  assert.match((await stored())!, /"2048"/)
})

test("a tab learns that the other has closed, and takes over from a crashed one when it is shown", async t => {
  const { page } = await Rig.open(t)
  const second = await page.context().newPage()
  await second.goto(page.url())
  await second.getByText("open in another tab").waitFor()
  await page.goto("about:blank")
  await second.getByText("The other tab has closed").waitFor()
  assert.ok(await second.getByText("open in another tab").isHidden())

  await second.evaluate(() => {
    localStorage.setItem("pocket-arcade:holder:devkit_st7735", "crashed")
    document.dispatchEvent(new Event("visibilitychange"))
  })
  await second.getByRole("switch", { checked: true }).waitFor()
})

test("Esc does not close the Install dialog while it is at work, however often it is pressed", async t => {
  const { page } = await Rig.open(t, {}, () => {
    const requestPort = () => new Promise((_, reject) => Object.assign(window, { giveUp: reject }))
    Object.defineProperty(navigator, "serial", { value: { requestPort } })
  })
  await page.click("#install")
  await page.click("#saves-from-board")
  for (let i = 0; i < 4; i++) await page.keyboard.press("Escape")
  assert.ok(await page.isVisible("#installer"))
  await page.evaluate("giveUp(new Error('No port.'))")
  await page.getByText("No port.").waitFor()
  await page.keyboard.press("Escape")
  assert.ok(await page.isHidden("#installer"))
})
