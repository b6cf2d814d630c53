import js from "@eslint/js"
import { tsImport } from "tsx/esm/api"
import ts from "typescript-eslint"

const { firmware } = await tsImport("./tools/repo/lint/firmware.ts", import.meta.url)
const { toolLayers } = await tsImport("./tools/repo/lint/tools.ts", import.meta.url)

export default ts.config(
  { ignores: ["**/generated/", "src/boards/", "**/*.art.ts", ".devicescript/", "build/", "test/fixtures/"] },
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
  toolLayers,
)
