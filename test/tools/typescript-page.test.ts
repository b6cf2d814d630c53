// Runs the examples of docs/typescript.md on Node and on the VM.
import assert from "node:assert/strict"
import { join } from "node:path"
import { mock, test } from "node:test"
import { runInNewContext } from "node:vm"
import { transformSync } from "esbuild"
import { compile } from "../../tools/compile/compiler.ts"
import { useCompilers } from "../../tools/compile/warm-compilers.ts"
import { readText } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { ENTRY } from "../optimiser/bare.ts"
import { pathOf, runSnippets, sourcesFor } from "../support/snippets.ts"

mock.method(console, "warn", () => {})

const codeIn = cell => /^`(.*)`$/.exec(cell ?? "")?.[1]

const tables = readText(join(ROOT, "docs/typescript.md")).match(/^\| Code .*(\n\|.*)+/gm)
const [wrong, different, refused] = tables.map(table => {
  const [heads, , ...rows] = table.split("\n").map(row => row.slice(2, -2).split(" | "))
  return rows.map(cells => {
    const cell = head => cells[heads.indexOf(head)]
    return {
      code: codeIn(cells[0]),
      node: cell("Node"),
      here: cell("Here"),
      instead: codeIn(cell("Write instead")),
    }
  })
})

/** The example, printing its last expression. */
function printing(code) {
  const [, statements = "", last] = /^(.*; )?(.*)$/.exec(code)
  return `${statements}console.log("" + (${last}))`
}

test("each example gives on Node what the page says", () => {
  for (const { code, node } of [...wrong, ...different, ...refused]) {
    const printed = []
    const script = transformSync(printing(code), { loader: "ts" }).code
    runInNewContext(script, { console: { log: text => printed.push(text) } })
    assert.deepEqual(printed, [node], code)
  }
})

test("on the VM, each wrong answer is the page's and is warned of, and each way round gives Node's with no warning", async () => {
  const cases = [
    ...[...wrong, ...refused].filter(row => row.instead).map(row => [row.instead, row.node, false]),
    ...different.map(row => [row.code, row.here, false]),
    ...wrong.map(row => [row.code, row.here, true]),
  ]
  const { log, atBuild, atRun } = await runSnippets(cases.map(([code]) => printing(code)))
  const printed = log.filter(line => line.startsWith("> ")).map(line => line.slice(2))
  assert.deepEqual(
    cases.map(([code], i) => [code, printed[i], /:1: warning: /.test(atBuild[i] + atRun[i])]),
    cases,
  )
})

test("each refused example is refused at its line, with advice and no false lead", async () => {
  // What fails on a warm compiler is compiled again for its message.
  useCompilers(undefined)
  const left = refused.map(({ code }) => printing(code))
  // A crash ends a compile, so it takes a few rounds.
  while (left.some(Boolean)) {
    const { message = "" } = await compile(sourcesFor(left), ENTRY).catch(error => error)
    assert.doesNotMatch(message, /Did you mean|target library/)
    const errors = message.split(/^(?=src)/m)
    const advised = [...left.keys()].filter(i =>
      errors.some(error => error.startsWith(`${pathOf(i)}(1,`) && /\n {2}[A-Z]/.test(error)),
    )
    assert.ok(advised.length, `no advice for ${left.filter(Boolean).join("\n")}\n${message}`)
    for (const i of advised) left[i] = undefined
  }
})
