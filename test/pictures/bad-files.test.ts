import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { UserError } from "../../tools/terminal/errors.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { loadPhoto } from "../support/photo.ts"
import { folder, paint, save, slopes } from "./samples.ts"

async function assertRefused(path: string, message: RegExp): Promise<void> {
  await assert.rejects(loadPhoto(path), (error: Error) => {
    assert.ok(error instanceof UserError, error.stack)
    assert.ok(error.message.startsWith(`${path}: `), error.message)
    assert.match(error.message, message)
    return true
  })
}

test("a missing file and a folder are refused", async () => {
  await assertRefused(join(folder, "absent.png"), /no such file.*Give the path of a PNG/)
  await assertRefused(folder, /it is a folder.*Give the path of a PNG/)
})

test("a file that is no image is refused", async () => {
  await assertRefused(save(""), /is empty\. Use a PNG, JPEG, HEIC, AVIF, WebP, TIFF or GIF/)
  await assertRefused(save("Shopping list"), /not an image\. Use a PNG/)
  await assertRefused(save("<html><svg></svg></html>"), /not an image/)
})

test("another format is named", async () => {
  await assertRefused(save("8BPS"), /Photoshop files are not supported\. Export it as PNG/)
  await assertRefused(save('<?xml version="1.0"?>\n<svg width="9" height="9"/>'), /SVG files/)
})

test("a JPEG with no picture in it, and a HEIC that is cut short, are refused", async () => {
  const jpeg = await paint(8, 8, slopes).jpeg().toBuffer()
  await assertRefused(save(jpeg.subarray(0, 100)), /JPEG file is cut short or damaged/)
  const heic = readFileSync(join(ROOT, "test", "fixtures", "photos", "p3-turned.heic"))
  for (const length of [16, 300, heic.length - 200])
    await assertRefused(save(heic.subarray(0, length)), /HEIC file is cut short or damaged/)
})

for (const format of ["png", "webp", "gif", "tiff", "avif"] as const)
  test(`a ${format} file that is cut short is refused`, async () => {
    for (const side of [100, 500]) {
      const whole = await paint(side, side, slopes)
        .toFormat(format, { effort: format === "avif" ? 0 : 1 })
        .toBuffer()
      for (const length of [16, whole.length * 0.5, whole.length * 0.9])
        await assertRefused(save(whole.subarray(0, length)), /cut short or damaged.*export it again/)
    }
  })

test("an image of too many pixels is refused by its header", async () => {
  const jpeg = await paint(8, 8, slopes).jpeg().toBuffer()
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc0))
  jpeg.writeUInt16BE(20000, frame + 5)
  jpeg.writeUInt16BE(30000, frame + 7)
  await assertRefused(save(jpeg), /30000x20000.*250 megapixels\. Scale it down/)
})
