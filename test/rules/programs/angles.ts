// Prints sines, cosines and angles, which ../angles.test.ts compares with Node's.
import { describe, test } from "@devicescript/test"
import { atan2, cos, sin } from "../../../src/engine/angles"
import { breathe, roll } from "../../../src/engine/testing"

describe("angles", () => {
  test("are printed", async () => {
    for (let i = -1000; i < 1000; i++) {
      const angle = (i & 3) === 0 ? i * 1001.5 : i / 128
      const x = (roll(801) - 400) / 8
      const y = (roll(801) - 400) / 8
      console.log("angles " + [angle, sin(angle), cos(angle), y, x, atan2(y, x)].join())
      await breathe()
    }
  })
})
