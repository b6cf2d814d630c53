import js from "@eslint/js"
import ts from "typescript-eslint"

/** Data flows one way: these folders may not import from those. */
const forbid = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
})

export default ts.config(
  { ignores: ["**/generated/", "**/*.art.ts", ".devicescript/", "build/"] },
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
  forbid(
    ["src/games/*/*.ts"],
    "^(?!\\./|\\.\\./\\.\\./(engine|generated)/|@devicescript/(graphics|test|core)$)",
    "A game imports only its own folder, the engine and its assets.",
  ),
  forbid(
    ["src/engine/*.ts"],
    "^\\.\\./(shell|games|boards)|^\\.\\./hardware/(?!store$)",
    "The engine knows no game, shell or board.",
  ),
  forbid(["src/hardware/*.ts"], "^\\.\\./(shell|games|boards)", "Hardware knows no game and no shell."),
  forbid(["tools/virtual/*.ts"], "^(?!\\./)", "The virtual handheld runs in Node and in the page alike."),
)
