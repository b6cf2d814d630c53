import assert from "node:assert/strict"
import { test } from "node:test"
import { compile } from "../../tools/compile/compiler.ts"
import { silentFaults } from "../../tools/compile/explain-compiler.ts"

/** Each line of a program, and the advice that it must get. A crash ends a compile, so they cannot all share one. */
const PROGRAMS = [
  [
    ['import { N } from "./n"; let a = 1, b = 2'],
    ["const o = { N }", /shorthand/],
    ["const p = { get x() { return 1 } }", /no getters/],
    ["do { a++ } while (a < 3)", /no do loop/],
    [";[a, b] = [b, a]", /no destructuring assignment/],
    ["for (const [c, d] of [[1, 2]]) a = c + d", /cannot destructure/],
    ["for (let i = 0; i < 2; i++) [1].forEach(() => console.log(i))", /closure cannot/],
    ["console.log(Math.sin(a))", /no trigonometry/],
    ["console.log(a.toString())", /no methods/],
    ["const t = new Uint8Array(3)", /no typed arrays/],
  ],
  [
    ['import { Image } from "@devicescript/graphics"; const i = Image.alloc(8, 8, 4)'],
    ["i.blit(0, 0, 1, 1, i, 0, 0, 1, 1, false, false)", /spread an array/],
  ],
  [["function f(a: number): number"], ["function f(a: any) { return 1 }; f(1)", /overloads/]],
  [[`console.log(hex\`${"00".repeat(62_000)}\`)`, /62,000 bytes.*Split/]],
]

for (const program of PROGRAMS)
  test(`the compiler's faults get their line and their way round: ${program.at(-1)[1].source}`, async () => {
    const sources = new Map([
      ["src/main.ts", program.map(([line]) => line).join("\n")],
      ["src/n.ts", "export const N = 3"],
      ["devsconfig.json", "{}"],
      ["package.json", "{}"],
    ])
    const { message } = await compile(sources, "src/main.ts").catch(error => error)
    assert.doesNotMatch(message, /devicescript-cli/)
    const errors = message.split(/^src.main\.ts[(:]/m)
    program.forEach(([, advice], index) => {
      const atLine = errors.filter(error => parseInt(error) === index + 1).join()
      if (advice) assert.match(atLine, advice, `${advice} is not in: ${message}`)
    })
  })

test("silent faults get a warning, and their harmless likes get none", () => {
  const warnings = (...lines) =>
    silentFaults(new Map([["src/games/g/a.ts", lines.join("\n")]]), ["g"]).join("\n")
  const graphics = 'import { Image } from "@devicescript/graphics"'
  assert.match(
    warnings("enum E {", "  A = 1,", "  B = N + 1,", "}"),
    /^src\/games\/g\/a.ts:3: .* B is set from N,/,
  )
  assert.match(
    warnings(graphics, "a.drawImage(b, 0, 0)", "a.rotated(90)"),
    /:2: .*2 rows in 8.*\n.*:3: .*bounds/,
  )
  assert.equal(
    warnings('enum E { A = 0x1f, B = A << 1, C = Key.Up, D = "d" /* = N */ }', "piece.rotated(1)"),
    "",
  )
})
