import { describe, expect, test } from "@devicescript/test"
import { Device, useDevice } from "../device/device"
import { mark, markAll, markApart } from "./changes"
import { present } from "./core/present"

/** The rectangles that the marks made by `draw` send, each as x, y, width and height. */
async function sentAfter(draw: () => void) {
  const sent: string[] = []
  const device = {} as Device
  device.send = async (x, y, width, height) => {
    sent.push([x, y, width, height].join())
  }
  device.finish = async () => {}
  useDevice(device)
  draw()
  await present()
  return sent.join(" ")
}

describe("marks", () => {
  test("that touch are sent as one, and only once", async () => {
    const sent = await sentAfter(() => {
      mark(10, 10, 4, 4)
      mark(14, 8, 4, 4)
    })
    expect(sent).toBe("10,8,8,6")
    expect(await sentAfter(() => {})).toBe("")
  })

  test("that lie apart, on any side, are sent apart", async () => {
    const sent = await sentAfter(() => {
      mark(10, 10, 2, 2)
      mark(13, 10, 2, 2)
      mark(13, 14, 2, 2)
      mark(10, 14, 2, 2)
      mark(10, 10, 2, 2)
    })
    expect(sent).toBe("10,10,2,2 13,10,2,2 13,14,2,2 10,14,2,2 10,10,2,2")
  })

  test("grow to even rows", async () => expect(await sentAfter(() => mark(5, 3, 1, 2))).toBe("5,2,1,4"))

  test("are cut to the canvas, or dropped outside it", async () => {
    const sent = await sentAfter(() => {
      markApart(-3, -3, 2, 2)
      markApart(150, 110, 170, 130)
      markApart(160, 0, 170, 10)
      markApart(0, -9, 10, -2)
    })
    expect(sent).toBe("0,0,2,2 150,110,10,10")
  })

  test("give way to the whole canvas", async () => {
    const sent = await sentAfter(() => {
      markApart(1, 2, 3, 4)
      markAll()
      mark(5, 6, 7, 8)
    })
    expect(sent).toBe("0,0,160,120")
  })
})
