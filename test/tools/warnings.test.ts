// Warnings of silent wrong answers. typescript-page.test.ts has the plain case of each.
import assert from "node:assert/strict"
import { mock, test } from "node:test"
import { buildFirmware } from "../../tools/compile/build.ts"
import { soak } from "../../tools/harness/soak/soak.ts"
import { forgetNotices, withNotices } from "../../tools/terminal/notices.ts"
import { Player, runtime } from "../support/player.ts"
import { runSnippets } from "../support/snippets.ts"

const warn = mock.method(console, "warn", () => {})

const IMAGES = `import { Image } from "@devicescript/graphics"
  const big = Image.alloc(8, 8, 4), tile = Image.alloc(8, 8, 4), mask = Image.alloc(8, 8, 1);`

const NONE = /^$/

/** Code, and the warnings that it must get from the build and from the run. */
const CASES = [
  ["let p = 0\np = (p + 0.25) % 4", /:2: .*the 0.25 here/, /:2: .*% got 0.25/],
  ["const STEP = 1.5; let n = 4; n %= STEP", /the 1.5 here/, /% got 1.5/],
  ["let n = 2 ** 32 + 1; console.log(n % 10)", NONE, /% got 4294967297/],
  ["let t = 9; console.log(Math.floor((t / 2) % 4), ((t + 0.5) % 4) | 0)"],
  ["let t = -9; console.log(Math.floor((t / 2) % 4))", NONE, /% got -4.5/],
  ["let n = 4; console.log((n * 0.5) % 2, 5.5 % 2, (n / 2) % 2)"],
  ["const HALF = 0.5; let n = 0; console.log(HALF || n)", /HALF !== 0/, /got 0.5/],
  ["let n = 1; if (n - 0.5) n++", /counts as false/, /got 0.5/],
  ["let v = -0.5; while (!v) v = 1", NONE, /got -0.5/],
  ["console.log([0.5].filter(v => v as any).length)", NONE, /in this call of .*filter.*got 0.5/],
  ['const HALF = 0.5; let s = "", u: number; if (HALF && 1) console.log(!s, !u, !(s + 0.5), u | 0)'],
  ["const a = [3, 2, 1]; console.log(Math.max(...a))", /Math.max takes exactly two/],
  ["const a: [number, number] = [3, 2]; console.log(Math.max(...a))"],
  ["export function f(a: number[]) { a.length-- }", /a.insert\(0, -a.length\)/],
  ["const snake = { length: 3, min: (a: number) => a }; snake.length = snake.min(4)"],
  ["const a = [1]; a.pop(); a[0] = 2; const b: number[] = []; b[2] = 1; b[3] = 1"],
  ["let n = 0; function g() { n++ }; function f() { g(); return 1 }; n -= f()", /n = n - /],
  ["class A { n = 0; f() { return ++this.n }; g() { this.n += this.f() } }; new A().g()", /changes this.n/],
  ["const o = { n: 0 }; function f(p: typeof o) { return (p.n = 1) }; o.n += f(o)", /changes o.n/],
  ["const o = { n: 0 }, q = { n: 0 }; function f(p: typeof o) { return (p.n = 1) }; o.n += f(q)"],
  ["let n = 1; function f(k: number) { k += n; return k }; n += f(n)"],
  ["function sum(n: number): number { let all = n; if (n > 0) all += sum(n - 1); return all }; sum(2)"],
  ['enum K { Up = 1 }; enum E { A = 0x1f, B = A << 1, C = K.Up }; enum S { D = "d" }'],
  [`${IMAGES} big.drawImage(tile, 0, 0)`, /2 rows in 8/, /2 rows in 8/],
  [
    `${IMAGES} const draw = (i: Image) => big.drawTransparentImage(i, 0, 0, 3); draw(tile)`,
    NONE,
    /2 rows in 8/,
  ],
  [`${IMAGES} big.drawTransparentImage(mask, 0, 0, 3); big.drawTransparentImage(mask, 0, 0)`],
  [`${IMAGES} export const f = () => tile.transposed()`, /outside the image/],
  [`${IMAGES} export const f = () => tile.rotated(90)`, /outside the image/],
  ["const piece = { rotated: () => 1, drawImage: () => 1 }; piece.rotated(); piece.drawImage()"],
  [`${IMAGES} big.fillRect(0, 0, 1, 1, [1][1])`, NONE, /undefined was used as a number/],
  [
    'import { expect } from "@devicescript/test"; export const f = () => expect(() => {}).not().toThrow()',
    /ignored/,
  ],
  [`console.log(hex\`${"00".repeat(57_345)}\`.length)`, /57,344 bytes/],
]

test("faults get their warnings, and their harmless likes get none, from the cache too", async () => {
  const snippets = CASES.map(([code]) => code)
  const { log, atBuild, atRun } = await runSnippets(snippets)
  assert.ok(log.includes("> 57345"), log.join("\n"))
  CASES.forEach(([code, built = NONE, ran = NONE], i) => {
    assert.match(atBuild[i], built, `${code.slice(0, 200)}: the build says "${atBuild[i]}"`)
    assert.match(atRun[i], ran, `${code.slice(0, 200)}: the run says "${atRun[i]}"`)
  })
  assert.deepEqual((await runSnippets(snippets)).atBuild, atBuild)
})

const PLANTED = `import { canvas, fill, paint, sheet, text } from "../../engine/canvas"
  import { Key, pressed } from "../../engine/input"
  const none: number[] = []
  export function planted() {
    if (pressed & Key.Up) paint(none[0])
    if (pressed & Key.Down) fill(0, none[0], 1, 1, 1)
    if (pressed & Key.Left) text("a", 0, 20, none[0])
    if (none.length > 0) paint(undefined)
    if (none.length > 0) canvas.drawTransparentImage(sheet(0), 0, 0)
    if (pressed & Key.Right) none.length = 0
    if (pressed & Key.Right) for (let i = 0; i < 99; i++) Buffer.alloc(999)
  }`
const CALL = `
  import { planted } from "../games/2048/planted"
  const { step } = game0
  game0.step = async () => {
    planted()
    return await step()
  }`

test("in a game, each line is warned of once, and an abort names the last line that ran", async () => {
  const lines = () => warn.mock.calls.map(call => /planted.ts:(\d+): warning/.exec(call.arguments[0])?.[1])
  forgetNotices()
  warn.mock.resetCalls()
  const firmware = await buildFirmware({
    games: ["2048"],
    edit(sources) {
      sources.set("src/games/2048/planted.ts", PLANTED)
      sources.set("src/generated/games.ts", sources.get("src/generated/games.ts") + CALL)
    },
  })
  assert.deepEqual(lines(), ["8", "9", "10"])
  const player = new Player(firmware).play("a wait:300 a wait:300 a wait:300 a wait:300 a wait:300")
  player.play("up wait:300 down wait:300 left wait:300 up wait:300")
  assert.deepEqual(lines().slice(3), ["5", "6", "7"])
  assert.match(warn.mock.calls[3].arguments[0], /in this call of paint, .*\n.*paint\(none\[0\]\)/)
  assert.throws(
    () => player.play("right wait:300"),
    /aborted\. This line ran last.*\n.*planted.ts:11\)?\n.*Buffer/,
  )
})

test("the five games get no warning, from the build or from random play", async () => {
  const [, notices] = await withNotices(async () =>
    soak(runtime, await buildFirmware(), { minutes: 2, seed: 1, slowdown: 1 }),
  )
  assert.deepEqual(notices, [])
})
