import { describe, expect, test } from "@devicescript/test"
import { field, recordBytes, syncFields } from "./fields"
import { fillIn, lines, timeText } from "./format"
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

  test("a value that does not fit its field is an error, and one that just fits is not", () => {
    const errorOf = (value: number, most?: number) => {
      try {
        syncFields(() => field(value, 4, most))
      } catch (error) {
        return (error as Error).message
      }
      return "none"
    }
    expect(errorOf(15)).toBe("none")
    expect(errorOf(16)).toBe("16 does not fit in 4 bits, at bit 0 of the record's fields")
    expect(errorOf(-1).slice(0, 15)).toBe("-1 does not fit")
    expect(errorOf(1.5).slice(0, 16)).toBe("1.5 does not fit")
    expect(errorOf(10, 9).slice(0, 33)).toBe("10 is over its field's limit of 9")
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

  test("values take their places in a sentence, in any order and script", () => {
    expect(fillIn("{1} of {2}", 3, "many")).toBe("3 of many")
    expect(fillIn("共{2}关，第{1}关", 123456789, "五{1}")).toBe("共五{1}关，第123456789关")
    expect(fillIn("")).toBe("")
  })

  test("a text splits into its lines", () => expect(lines("one\n\nthree").join("|")).toBe("one||three"))
})
