// ESLint's rules for src.
import type { Linter } from "eslint"
import { noBooleanArithmetic } from "./booleans.ts"
import { layers, noCycles, pureRules } from "./firmware-imports.ts"
import { TRICKS } from "./statements.ts"

export const firmware: Linter.Config = {
  files: ["src/**/*.ts"],
  languageOptions: { parserOptions: { project: "src/tsconfig.lint.json" } },
  plugins: {
    firmware: {
      rules: {
        "no-boolean-arithmetic": noBooleanArithmetic,
        layers,
        "pure-rules": pureRules,
        "no-cycles": noCycles,
      },
    },
  },
  rules: {
    "no-restricted-syntax": ["error", ...TRICKS],
    "firmware/no-boolean-arithmetic": "error",
    "firmware/layers": "error",
    "firmware/pure-rules": "error",
    "firmware/no-cycles": "error",
  },
}
