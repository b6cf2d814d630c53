// The page's dialog of photos and levels, and its handheld, as a user works them.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { shown } from "../../tools/harness/screen.ts"
import { paint } from "../pictures/samples.ts"
import { Screen } from "../support/screen.ts"

export const CORNERS = [
  [200, 50, 50],
  [60, 160, 80],
  [50, 80, 160],
  [230, 210, 90],
]

/** Four coloured quarters, with the grain of a photo. */
export function quarters(width, height) {
  return paint(width, height, (x, y) =>
    CORNERS[(x < width / 2 ? 0 : 1) + (y < height / 2 ? 0 : 2)].map(
      value => value + ((x * 7 + y * 13) % 5) - 2,
    ),
  )
}

export const fileOf = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
})

export const choose = (page, ...files) => page.setInputFiles("#content-files", files)

/** Waits until the form has packed its file as it now stands. */
export async function packed(page) {
  await page.locator("#editor-add").waitFor()
  await page.locator("#editor-busy").waitFor({ state: "hidden" })
}

export async function add(page, title) {
  await packed(page)
  await page.click("#editor-add")
  await page.locator("#library-status", { hasText: `“${title}” is in` }).waitFor()
}

/** The titles in the list, without those that were taken out. */
export const titles = page => page.locator('#items li:has([name="remove"]) b').allTextContents()

async function pictureOf(page, id) {
  const { width, height, base64 } = await page.evaluate(id => {
    const canvas = document.getElementById(id)
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    return { width, height, base64: btoa(Array.from(data, byte => String.fromCharCode(byte)).join("")) }
  }, id)
  return { width, height, rgba: Buffer.from(base64, "base64") }
}

export async function preview(page) {
  await packed(page)
  return pictureOf(page, "crop-preview")
}

export const showsPhoto = (screen, { width, height, rgba }) =>
  Array.from({ length: width * height }).every(
    (_, i) => screen.at(i % width, Math.floor(i / width)) === shown(rgba.readUIntBE(4 * i, 3)),
  )

/** Presses keys until the page's handheld shows what `isThere` looks for. */
export async function pressUntil(page, key, isThere) {
  for (let tries = 0; !isThere(new Screen(await pictureOf(page, "screen"))); tries++) {
    assert.ok(tries < 40, `${key} did not lead to ${isThere}`)
    if (key) await page.keyboard.press(key, { delay: 60 })
    // By frames, since the handheld's time stands still between them on a busy computer.
    await page.evaluate(async () => {
      for (let i = 0; i < 24; i++) await new Promise(requestAnimationFrame)
    })
  }
}

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8")

/** The page passes axe's checks, and nothing in it is wider than the window. */
export async function assertAccessible(page) {
  await page.evaluate(axe)
  const { violations } = await page.evaluate(() => axe.run())
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    [],
  )
  const outside = await page.evaluate(() =>
    [...document.querySelectorAll("header button, #library *")]
      .filter(element => element.getBoundingClientRect().right > innerWidth)
      .map(element => element.outerHTML.slice(0, 80)),
  )
  assert.deepEqual(outside, [])
}
