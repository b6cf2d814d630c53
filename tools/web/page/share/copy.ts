// The page as one file again, made in the browser from its own files. Saves are in none of them.
import pMap from "p-map"
import { contentOf, linkContent } from "../../../content/link.ts"
import { fromBase64, toBase64 } from "../base64.ts"
import { PACKERS } from "../content/intakes.ts"
import { get, getBytes } from "../get.ts"
import { asOneFile } from "../one-file.ts"
import { boardFile, chipFile, jsonBytes, MANIFEST_FILE, OFFERS_FILE } from "../protocol.ts"
import type { BoardBuild, Manifest, Offer, PageFiles } from "../protocol.ts"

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
  const items = contentOf(image, PACKERS)
  const add = async (path: string): Promise<unknown> => files.set(path, await getBytes(path))

  /** Every board gets the page's content, so that a photo that was taken out is nowhere in the copy. */
  async function addBoard(id: string): Promise<void> {
    const build: BoardBuild = await (await get(boardFile(id))).json()
    const linked = linkContent(fromBase64(build.image), items, PACKERS)
    files.set(boardFile(id), jsonBytes({ ...build, image: toBase64(linked) } satisfies BoardBuild))
  }

  const offered = offers.filter(({ missing }) => !missing)
  const chips = new Set(offered.map(({ wiring }) => wiring.chip))
  await Promise.all(manifest.files.map(add))
  // A board whose runtime or build cannot be had is left out, as `site` leaves it.
  await Promise.allSettled([...chips].map(chip => add(chipFile(chip))))
  let done = 0
  async function include(offer: Offer): Promise<void> {
    const { id, chip } = offer.wiring
    if (files.has(chipFile(chip))) await addBoard(id).catch(() => {})
    if (!files.has(boardFile(id)))
      offer.missing = "This copy was saved without this board's firmware. Install with this command:"
    report(++done / offered.length)
  }
  await pMap(offered, include, { concurrency: 2 })

  const firmware = { ...manifest.firmware!, image: toBase64(image) }
  files.set(MANIFEST_FILE, jsonBytes({ ...manifest, liveReload: false, firmware } satisfies Manifest))
  files.set(OFFERS_FILE, jsonBytes(offers))
  return {
    file: new Blob([await asOneFile(files)], { type: "text/html" }),
    lacking: offers.filter(({ missing }) => missing),
  }
}
