// One Chromium for a test file, and pages that fail their test if they misbehave.
import assert from "node:assert/strict"
import { after, type TestContext } from "node:test"
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core"
import { sha256 } from "../../tools/disk/files.ts"
import { findChromium } from "../../tools/repo/setup/chromium.js"

let browser: Promise<Browser> | undefined
after(async () => (await browser)?.close())

function launch(): Promise<Browser> {
  const executablePath = findChromium()
  assert.ok(executablePath, "No Chromium was found. Run: node tools/repo/setup.js --tests")
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] })
}

/** A blank page with storage of its own. It must log no error, and ask for nothing outside `base`. */
export async function newPage(t: TestContext, base: string, options?: BrowserContextOptions): Promise<Page> {
  const context = await (await (browser ??= launch())).newContext(options)
  const page = await context.newPage()
  const isOwn = (url: string): boolean => [base, "blob:", "data:"].some(start => url.startsWith(start))
  const complaints: string[] = []
  page.on("pageerror", error => complaints.push(error.message))
  page.on(
    "console",
    message => message.type() === "error" && complaints.push(`${message.location().url}: ${message.text()}`),
  )
  page.on("request", request => isOwn(request.url()) || complaints.push(`asked for ${request.url()}`))
  // tsx wraps named functions in a helper, also those that are sent to the page.
  await context.addInitScript("globalThis.__name = f => f")
  t.after(async () => {
    await context.close()
    assert.deepEqual(complaints, [])
  })
  return page
}

/** The hash of the canvas's RGBA bytes. */
export async function canvasHash(page: Page): Promise<string> {
  const base64 = await page.evaluate(() => {
    const canvas = document.querySelector("canvas")!
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height)
    return btoa(Array.from(data, byte => String.fromCharCode(byte)).join(""))
  })
  return sha256(Buffer.from(base64, "base64"))
}

export async function waitForPicture(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas")
    const pixels = canvas?.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data
    return new Set(pixels && new Uint32Array(pixels.buffer)).size > 2
  })
}
