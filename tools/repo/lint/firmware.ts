// ESLint's rules for src.
import type { Linter } from "eslint"
import { noBooleanArithmetic } from "./booleans.ts"
import { layers, noCycles, pureRules } from "./firmware-imports.ts"
import { TRICKS } from "./statements.ts"

const SEVERITY = "warn"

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
    "no-restricted-syntax": [SEVERITY, ...TRICKS],
    "firmware/no-boolean-arithmetic": SEVERITY,
    "firmware/layers": SEVERITY,
    "firmware/pure-rules": SEVERITY,
    "firmware/no-cycles": SEVERITY,
  },
}
