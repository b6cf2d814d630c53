// The page as one file again, made in the browser from its own files. Saves are in none of them.
import { toBase64 } from "./base64.ts"
import { get, getBytes } from "./get.ts"
import { asOneFile } from "./one-file.ts"
import { boardFile, chipFile, jsonBytes, MANIFEST_FILE, OFFERS_FILE } from "./protocol.ts"
import type { Manifest, Offer, PageFiles } from "./protocol.ts"

export interface Copy {
  file: Blob
  /** The boards that it cannot install on. */
  lacking: Offer[]
}

/** `image` is what the copy's handheld starts with. `play` builds each board as it is asked for, which is slow. */
export async function copyOfPage(image: Uint8Array, report: (part: number) => void): Promise<Copy> {
  const manifest: Manifest = await (await get(MANIFEST_FILE)).json()
  const offers: Offer[] = await (await get(OFFERS_FILE)).json()
  const files: PageFiles = new Map()
  const asked = new Map<string, Promise<unknown>>()
  function add(path: string): Promise<unknown> {
    const adding = asked.get(path) ?? getBytes(path).then(bytes => files.set(path, bytes))
    asked.set(path, adding)
    return adding
  }

  await Promise.all(manifest.files.map(add))
  for (const [done, offer] of offers.entries()) {
    report(done / offers.length)
    if (offer.missing) continue
    try {
      await add(chipFile(offer.wiring.chip))
      await add(boardFile(offer.wiring.id))
    } catch {
      offer.missing = "This copy was saved without this board's firmware. Install with this command:"
    }
  }
  const firmware = { ...manifest.firmware!, image: toBase64(image) }
  files.set(MANIFEST_FILE, jsonBytes({ ...manifest, liveReload: false, firmware } satisfies Manifest))
  files.set(OFFERS_FILE, jsonBytes(offers))
  return {
    file: new Blob([await asOneFile(files)], { type: "text/html" }),
    lacking: offers.filter(({ missing }) => missing),
  }
}
