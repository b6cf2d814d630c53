import assert from "node:assert/strict"
import { test } from "node:test"
import type { Page } from "playwright-core"
import { Contacts } from "../../tools/web/page/input/contacts.ts"
import type { Key } from "../../tools/virtual/board.ts"
import { CODES, Rig, START_GAME } from "./rig.ts"

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true }
const EVERY_KEY: Key[] = [...START_GAME, "left", "up", "right", "down", "b", "menu"]

declare const pad: { axes: number[]; buttons: { pressed: boolean }[] }

function plugInGamepad(): void {
  const pad = { index: 1, axes: [0.1, -0.2], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) }
  Object.assign(window, { pad })
  Object.assign(navigator, { getGamepads: () => [null, pad] })
}

async function centre(page: Page, key: Key): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await page.locator(`[data-key=${key}]`).boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

async function playEveryKey(rig: Rig, set: (key: Key, down: boolean) => Promise<unknown>): Promise<void> {
  const pictures = new Set<string>()
  for (const key of EVERY_KEY) {
    await set(key, true)
    await rig.pass(100, key)
    await set(key, false)
    await rig.pass(300)
    pictures.add(await rig.check(`after ${key}`))
  }
  // An undo brings an earlier picture back, and a move may be blocked.
  assert.ok(pictures.size >= EVERY_KEY.length - 3, `only ${pictures.size} different pictures`)
}

const LETTERS = {
  up: "KeyW",
  down: "KeyS",
  left: "KeyA",
  right: "KeyD",
  a: "Space",
  b: "Backspace",
  menu: "Enter",
}
for (const [name, codes] of Object.entries({ arrows: CODES, WASD: LETTERS }))
  test(`the keyboard plays, with ${name}`, async t => {
    const rig = await Rig.open(t)
    await playEveryKey(rig, (key, down) => rig.page.keyboard[down ? "down" : "up"](codes[key]))
  })

test("the mouse plays", async t => {
  const rig = await Rig.open(t)
  await playEveryKey(rig, async (key, down) => {
    const { x, y } = await centre(rig.page, key)
    if (down) await rig.page.mouse.move(x, y)
    await rig.page.mouse[down ? "down" : "up"]()
  })
})

test("fingers play, and a thumb rolls across the D-pad while another holds A", async t => {
  const rig = await Rig.open(t, PHONE)
  const session = await rig.page.context().newCDPSession(rig.page)
  async function touch(type: "touchStart" | "touchMove" | "touchEnd", ...keys: Key[]): Promise<void> {
    const touchPoints = await Promise.all(
      keys.map(async (key, id) => ({ id, ...(await centre(rig.page, key)) })),
    )
    await session.send("Input.dispatchTouchEvent", { type, touchPoints })
  }
  await playEveryKey(rig, (key, down) => (down ? touch("touchStart", key) : touch("touchEnd")))

  await touch("touchStart", "left", "a")
  assert.deepEqual(await rig.heldKeys(), ["a", "left"])
  await touch("touchMove", "up", "a")
  await rig.page.locator("[data-key=up].held").waitFor()
  assert.deepEqual(await rig.heldKeys(), ["a", "up"])
  await touch("touchEnd")
  assert.deepEqual(await rig.heldKeys(), [])
})

test("a tap on the screen is A, and a swipe is the D-pad", async t => {
  const rig = await Rig.open(t, PHONE)
  const session = await rig.page.context().newCDPSession(rig.page)
  const { x, y } = (await rig.page.locator("canvas").boundingBox())!
  const strokes = { a: [3, 2], left: [-50, 9], up: [9, -50], right: [50, 0], down: [0, 50] }
  for (const key of [...START_GAME, "left", "up", "right", "down"] as (keyof typeof strokes)[]) {
    const [dx, dy] = strokes[key]
    const at = (dx: number, dy: number) => [{ x: x + 80 + dx, y: y + 64 + dy }]
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0, 0) })
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(dx, dy) })
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
    rig.twin.hold(new Set([key]))
    await rig.pass(400)
    await rig.check(`after ${key}`)
  }
})

test("letters that are keys of the handheld are text in name entry", async t => {
  const rig = await Rig.open(t)
  await rig.tap("a", "right")
  for (let i = 0; i < 9 && !rig.twin.scene.playing; i++) await rig.tap("a")
  for (let i = 0; i < 60 && rig.twin.scene.playing; i++) await rig.tap("up")
  await rig.tap("a")
  assert.ok(await rig.page.getByText("Type a name").isVisible())
  assert.ok(await rig.page.getByText("Enter Done").isVisible())
  for (const key of ["w", "a", "x", "Backspace", " ", "z"]) {
    await rig.page.keyboard.press(key)
    rig.twin.type(key)
  }
  await rig.pass(300)
  assert.deepEqual(rig.twin.scene.name!.letters, [23, 1, 0, 26, 0])
  await rig.check("WA Z")
  await rig.page.keyboard.press("Enter")
  await rig.pass(400)
  assert.ok(await rig.page.getByText("Type a name").isHidden())
  assert.ok(await rig.page.getByText("Enter Done").isHidden())
})

test("a gamepad plays, with its buttons and its stick", async t => {
  const rig = await Rig.open(t, {}, plugInGamepad)
  const buttons = { a: 0, b: 1, menu: 9, up: 12, down: 13, left: 14, right: 15 }
  await playEveryKey(rig, (key, pressed) =>
    rig.page.evaluate(({ index, pressed }) => (pad.buttons[index].pressed = pressed), {
      index: buttons[key],
      pressed,
    }),
  )
  const tilts: [number[], Key[]][] = [
    [[0.2, 0.9], ["down"]],
    [[-1, 0.3], ["left"]],
    [[0.2, 0.1], []],
  ]
  for (const [axes, keys] of tilts) {
    await rig.page.evaluate(axes => (pad.axes = axes), axes)
    await rig.pass(100, ...keys)
    assert.deepEqual(await rig.heldKeys(), keys)
    await rig.check(`with the stick at ${axes}`)
  }
})

test("a key is down until its last source lets go or the focus leaves, and shortcuts pass by", async t => {
  const rig = await Rig.open(t, {}, plugInGamepad)
  const { keyboard } = rig.page
  await keyboard.press("Control+KeyZ")
  await rig.pass(300)
  await rig.check("a shortcut is no press")

  await keyboard.down("ArrowDown")
  await keyboard.press("KeyS")
  await rig.page.evaluate(() => (pad.buttons[14].pressed = true))
  await rig.pass(100, "down", "left")
  assert.deepEqual(await rig.heldKeys(), ["down", "left"])

  await rig.page.evaluate(() => dispatchEvent(new Event("blur")))
  rig.twin.pause()
  await rig.pass(300)
  assert.deepEqual(await rig.heldKeys(), [])
  await rig.tap(...START_GAME)
  await rig.pass(1000)
  await rig.check("after the focus has left")
})

test("two taps within one browser frame stay two presses", async t => {
  const edges: [boolean, number][] = []
  const contacts = new Contacts({
    nowMs: 500,
    setKey: (_, closed, afterMs) => edges.push([closed, afterMs!]),
  })
  for (const keys of [["a"], [], ["a"], []] as Key[][]) contacts.set(new Set(keys))
  assert.deepEqual(
    edges.map(([closed]) => closed),
    [true, false, true, false],
  )
  for (let i = 1; i < edges.length; i++) assert.ok(edges[i][1] - edges[i - 1][1] >= 30)

  const rig = await Rig.open(t)
  const pictures = [await rig.check("before any tap")]
  await rig.tap("a")
  pictures.push(await rig.check("after a tap of no length"))
  assert.notEqual(pictures[0], pictures[1])
})
