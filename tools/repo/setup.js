// Makes a fresh checkout ready for `npm start`, and with --tests for `npm test`.
// It runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { ensureChromium } from "./setup/chromium.js"
import { ensurePackages } from "./setup/packages.js"

try {
  const args = process.argv.slice(2)
  const unknown = args.find(arg => arg !== "--tests")
  if (unknown) throw new Error(`Unknown option ${unknown}. Usage: node tools/repo/setup.js [--tests]`)
  ensurePackages()
  if (args.includes("--tests")) ensureChromium()
} catch (error) {
  console.error(/** @type {Error} */ (error).message)
  process.exitCode = 1
}
