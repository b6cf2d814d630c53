// `npm run test:rules`. Its arguments are words to look for in the test files' paths.
import { UserError } from "../../errors.ts"
import { testRules } from "./report.ts"

try {
  if (!(await testRules(process.argv.slice(2), console.log))) process.exitCode = 1
} catch (error) {
  if (!(error instanceof UserError)) throw error
  console.error(error.message)
  process.exitCode = 1
}
