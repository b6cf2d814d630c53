// Each of ESLint's rules for src fires, on a small firmware made for it.
import assert from "node:assert/strict"
import { cpSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { ESLint } from "eslint"
import { writeWhole } from "../../tools/disk/files.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { scratch } from "../support/cli.ts"

const DECLARED =
  "declare let on: boolean, off: boolean, n: number, hex: any\ndeclare function f(x: unknown): void\n"
const STATEMENTS = [
  ["f(+on)", /into a number/],
  ["f(+(n > 1))", /into a number/],
  ["f(on | off)", /bitwise/],
  ["n ^= !n", /bitwise/],
  ["f(~on)", /bitwise/],
  ["if (on) if (off) f(1)", /whole body/],
  ["if (on) { if (off) f(1) }", /whole body/],
  ["f(hex`01 02`[n])", /table a name/],
  ["f((n = 1))", /inside an argument/],
  ["f(2 * (n += 1))", /inside an argument/],
  ["f(n & 1); f(+'1'); f(() => (n = 1)); f(() => { n = 1 })"],
  ["if (on) f(1); else if (off) f(2)"],
  ["if (on) { if (off) f(1); f(2) }"],
]
const IMPORTS = [
  ["device/a", "../generated/flash", /device imports only/],
  ["hardware/a", "../engine/canvas", /hardware imports only/],
  ["hardware/b", "../device/keys"],
  ["engine/a", "../hardware/panel", /engine imports only/],
  ["engine/b", "../generated/games", /engine imports only/],
  ["engine/below/a", "../../shell/menu", /engine imports only/],
  ["engine/below/b", "../../hardware/store"],
  ["shell/a", "../hardware/store", /shell imports only/],
  ["shell/b", "../generated/games"],
  ["games/one/a", "../two/view", /A game imports only/],
  ["games/one/b", "../../engine/below/b", /A game imports only/],
  ["games/one/c", "../../device/keys", /A game imports only/],
  ["games/one/rules", "../../engine/sound", /Rules take only.* not engine\/sound/],
  ["games/two/rules", "./board", /not games\/two\/board > games\/two\/view > engine\/canvas/],
  ["games/two/board", "./view"],
  ["games/two/view", "../../engine/canvas"],
  ["games/three/rules", "../../engine/fields"],
  ["engine/fields", "./canvas"],
  ["shell/x", "./y", /circle: shell\/x > shell\/y > shell\/z > shell\/x/],
  ["shell/y", "./z", /circle/],
  ["shell/z", "./x", /circle/],
]
const cases = [
  ...STATEMENTS.map(([code, wanted], i) => [code, `engine/case${i}`, DECLARED + code, wanted]),
  ...IMPORTS.map(([from, to, wanted]) => [`${from} importing ${to}`, from, `import "${to}"`, wanted]),
]

const cwd = scratch()
for (const [, module, text] of cases) writeWhole(join(cwd, "src", `${module}.ts`), text)
for (const name of ["tsconfig.json", "tsconfig.lint.json"])
  cpSync(join(ROOT, "src", name), join(cwd, "src", name))
const results = await new ESLint({
  cwd,
  overrideConfigFile: join(ROOT, "eslint.config.js"),
  overrideConfig: { languageOptions: { parserOptions: { tsconfigRootDir: cwd } } },
  ruleFilter: ({ ruleId }) => /^(firmware\/|no-restricted-syntax)/.test(ruleId),
}).lintFiles("src")

for (const [name, module, , wanted] of cases)
  test(`ESLint ${wanted ? "refuses" : "allows"} ${name}`, () => {
    const { messages } = results.find(({ filePath }) => filePath === join(cwd, "src", `${module}.ts`))
    const found = messages.map(({ message }) => message).join("\n")
    assert.match(found, wanted ?? /^$/)
  })
