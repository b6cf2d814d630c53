// The refusals that docs/typescript.md gives no example of.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compile } from "../../tools/compile/compiler.ts"

/** Each line of a program, and the advice that it must get. A crash ends a compile, so they cannot all share one. */
const PROGRAMS = [
  [
    ['import { N } from "./n"'],
    ["const o = { N }", /shorthand/],
    ["const p = { get x() { return 1 } }", /no getters/],
    ["const r = /a/", /no regular expressions/],
  ],
  [
    ['import { Image } from "@devicescript/graphics"; const i = Image.alloc(8, 8, 4)'],
    ["i.blit(0, 0, 1, 1, i, 0, 0, 1, 1, false, false)", /spread an array/],
  ],
  [
    [
      `function f() { ${Array.from({ length: 300 }, (_, i) => `let v${i} = Math.random();`).join("")} }; f()`,
      /hundreds of variables/,
    ],
  ],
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
