import { describe, expect, test } from "@devicescript/test"
import { Device, useDevice } from "../device/device"
import { mark, markAll, markApart, markMove } from "./changes"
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

  test("that lie far apart, on any side, are sent apart", async () => {
    const sent = await sentAfter(() => {
      mark(10, 10, 8, 8)
      mark(80, 10, 8, 8)
      mark(80, 60, 8, 8)
      mark(10, 60, 8, 8)
      mark(10, 10, 8, 8)
    })
    expect(sent).toBe("10,10,8,8 80,10,8,8 80,60,8,8 10,60,8,8 10,10,8,8")
  })

  test("are sent as one while the pixels between them cost less than a window", async () => {
    const sentWithGap = async (gap: number) =>
      await sentAfter(() => {
        mark(0, 0, 20, 30)
        mark(20 + gap, 0, 20, 30)
      })
    expect(await sentWithGap(9)).toBe("0,0,49,30")
    expect(await sentWithGap(10)).toBe("0,0,20,30 30,0,20,30")
  })

  test("of a move cover both places: as one if they are near, whichever way it goes", async () => {
    expect(await sentAfter(() => markMove(10, 20, 13, 16, 4, 4))).toBe("10,16,7,8")
    expect(await sentAfter(() => markMove(13, 16, 10, 20, 4, 4))).toBe("10,16,7,8")
    expect(await sentAfter(() => markMove(10, 20, 90, 80, 4, 4))).toBe("10,20,4,4 90,80,4,4")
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
