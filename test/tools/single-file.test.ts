import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { action } from "../../tools/cli/site.ts"
import { withManifest } from "../../tools/content/manifest.ts"
import { toBase64 } from "../../tools/web/page/base64.ts"
import { asOneFile } from "../../tools/web/page/one-file.ts"
import { INDEX_FILE, jsonBytes, MANIFEST_FILE } from "../../tools/web/page/protocol.ts"
import { scratch } from "../support/cli.ts"

test("site --single refuses to replace a saved copy with content of its own, and no other page", async () => {
  const single = join(scratch(), "page.html")
  async function replace(isCopy, own, refusal) {
    const image = toBase64(
      withManifest(new Uint8Array(), [{ kind: "picture", title: "cat", hash: "1", own }]),
    )
    const page = await asOneFile(
      new Map([
        [INDEX_FILE, Buffer.from("<body></body>")],
        [MANIFEST_FILE, jsonBytes({ isCopy, firmware: { image } })],
      ]),
    )
    writeFileSync(single, page)
    // The unknown board stops a page that may be replaced before its build.
    await assert.rejects(action(undefined, { single, board: "no_such_board" }), refusal)
    assert.equal(readFileSync(single, "utf8"), page)
  }
  await replace(true, true, /page.html: this copy .* the picture "cat", which would be lost/)
  await replace(true, undefined, /no_such_board/)
  await replace(undefined, true, /no_such_board/)
})
