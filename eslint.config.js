import js from "@eslint/js"
import { tsImport } from "tsx/esm/api"
import ts from "typescript-eslint"

const { firmware } = await tsImport("./tools/repo/lint/firmware.ts", import.meta.url)

/** Data flows one way: these folders may not import from those. */
const forbid = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
})

export default ts.config(
  { ignores: ["**/generated/", "**/*.art.ts", ".devicescript/", "build/", "test/fixtures/"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
  },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    ignores: ["**/*.test.ts", "**/test-*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  firmware,
  forbid(["tools/virtual/*.ts"], "^(?!\\./)", "The virtual handheld runs in Node and in the page alike."),
)
