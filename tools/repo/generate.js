// npm runs this whenever it has changed a checkout's node_modules, so that an editor and `npx devs build` work at once.
import { run } from "./setup/run.js"

// A mistake in a game must not fail the install: `play` shows the same mistake and waits for its fix.
if (!run(process.execPath, ["tools/bin.js", "assets"]))
  console.error("src/generated was not written. Once that is mended, run: npx pocket-arcade assets")
