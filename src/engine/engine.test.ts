import { describe, expect, test } from "@devicescript/test"
import { field, recordBytes, syncFields } from "./fields"
import { lines, timeText } from "./format"
import { writeValue } from "../hardware/store"

const expectedError = { expectedError: true }

describe("engine", () => {
  test("fields of every width come back at every bit offset", () => {
    const values: number[] = []
    const sync = () => {
      for (let bits = 1; bits <= 25; bits++) values[bits] = field(values[bits], bits)
    }
    for (let bits = 1; bits <= 25; bits++) values[bits] = (1 << bits) - 1 - (bits >> 1)
    const wanted = values.join()
    const record = recordBytes.slice(0, syncFields(sync))
    expect(record.length).toBe(4 + 41)
    values.fill(0)
    values[0] = undefined
    syncFields(sync, record)
    expect(values.join()).toBe(wanted)
  })

  test(
    "a field over its limit is refused",
    () => {
      syncFields(() => field(0, 5, 17), hex`00 00 00 00 12`)
    },
    expectedError,
  )
  test(
    "a value one byte over the store's limit is refused",
    async () => await writeValue("key", Buffer.alloc(229)),
    expectedError,
  )
  test(
    "a key over 13 characters is refused",
    async () => await writeValue("fourteen chars", hex`00`),
    expectedError,
  )

  test("steps read as a time", () => {
    expect(timeText(49)).toBe("0:00")
    expect(timeText(3000 + 251, true)).toBe("1:05.02")
    expect(timeText(3000 * 100)).toBe("100:00")
  })

  test("items part at newlines", () => expect(lines("one\n\nthree").join("|")).toBe("one||three"))
})
