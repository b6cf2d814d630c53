import { describe, expect, test } from "@devicescript/test"
import { atan2, cos, sin } from "./angles"
import { recordBytes, signedField, syncFields } from "./fields"
import { Box, overlaps } from "./overlap"
import { breathe, holds, roll, same } from "./testing"

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height })
const anyBox = () => box(roll(9) - 4, roll(9) - 4, 1 + roll(4), 1 + roll(4))

function sharesPixel(a: Box, b: Box) {
  for (let x = a.x; x < a.x + a.width; x++)
    for (let y = a.y; y < a.y + a.height; y++)
      if (x >= b.x && x < b.x + b.width && y >= b.y && y < b.y + b.height) return true
  return false
}

function errorOf(sync: () => void, stored?: Buffer) {
  try {
    syncFields(sync, stored)
  } catch (error) {
    return (error as Error).message.split(",")[0]
  }
  return "none"
}

describe("boxes", () => {
  test("that meet at an edge do not overlap, and a fraction further they do", () => {
    expect(overlaps(box(0, 0, 8, 8), box(8, 0, 8, 8))).toBe(false)
    expect(overlaps(box(0.25, 0, 8, 8), box(8, 0, 8, 8))).toBe(true)
  })

  test("overlap just when they share a pixel", async () => {
    for (let i = 0; i < 200; i++) {
      const a = anyBox()
      const b = anyBox()
      same(overlaps(a, b), sharesPixel(a, b), i)
      await breathe()
    }
  })
})

describe("angles", () => {
  test("are exact at the quarter turns", () => {
    for (let quarter = -8; quarter <= 8; quarter++) {
      same(sin((quarter * Math.PI) / 2), [0, 1, 0, -1][quarter & 3], quarter)
      same(cos((quarter * Math.PI) / 2), [1, 0, -1, 0][quarter & 3], quarter)
    }
    expect(atan2(0, 0)).toBe(0)
    expect(atan2(0, 3)).toBe(0)
    expect(atan2(0.5, 0)).toBe(Math.PI / 2)
    expect(atan2(0, -0.5)).toBe(Math.PI)
    expect(atan2(-3, 0)).toBe(-Math.PI / 2)
  })

  test("come back from their sine and cosine, which lie on the circle", async () => {
    for (let i = 0; i < 200; i++) {
      const angle = (roll(6283) - 3141) / 1000
      const x = cos(angle)
      const y = sin(angle)
      holds(Math.abs(x * x + y * y - 1) < 0.00002, angle)
      holds(Math.abs(atan2(y, x) - angle) < 0.00003, angle)
      await breathe()
    }
  })
})

describe("signed fields", () => {
  test("of every width bring back their least, their greatest and any between", async () => {
    for (let bits = 1; bits <= 25; bits++) {
      const half = 1 << (bits - 1)
      const values = [-half, half - 1, -1, 0, ((roll(32768) * 1021) % (2 * half)) - half]
      same(afterSaving(values, bits).join(), values.join(), bits)
      await breathe()
    }
  })

  test("refuse to save what does not fit, and to load what is beyond the limit", () => {
    expect(errorOf(() => signedField(8, 4))).toBe("8 does not fit in 4 bits with a sign")
    expect(errorOf(() => signedField(-9, 4))).toBe("-9 does not fit in 4 bits with a sign")
    expect(errorOf(() => signedField(-1.5, 4))).toBe("-1.5 does not fit in 4 bits with a sign")
    expect(errorOf(() => signedField(undefined, 4))).toBe("none")
    expect(errorOf(() => signedField(0.5, 4, 5), hex`00 00 00 00 0b`)).toBe("none")
    expect(errorOf(() => signedField(0, 4, 5), hex`00 00 00 00 0a`)).toBe(
      "-6 is beyond its field's limit of 5",
    )
  })
})

function afterSaving(values: number[], bits: number) {
  const copy = values.slice()
  const sync = () => {
    for (let i = 0; i < copy.length; i++) copy[i] = signedField(copy[i], bits)
  }
  const record = recordBytes.slice(0, syncFields(sync))
  copy.fill(77)
  syncFields(sync, record)
  return copy
}
