// The page as one file again, made in the browser from its own files. Saves are in none of them.
import pMap from "p-map"
import { withRoomFor } from "../../../content/give-way.ts"
import { contentOf, linkContent, withContent } from "../../../content/link.ts"
import { fromBase64, toBase64 } from "../base64.ts"
import { PACKERS } from "../content/intakes.ts"
import { get, getBytes } from "../get.ts"
import { asOneFile } from "../one-file.ts"
import {
  boardFile,
  BUILD_FILE,
  chipFile,
  DEBUG_FILE,
  inLanguage,
  jsonBytes,
  MANIFEST_FILE,
  OFFERS_FILE,
} from "../protocol.ts"
import type { BoardBuild, Manifest, Offer, PageFiles, Variant } from "../protocol.ts"
import { mark } from "../../../terminal/words.ts"

export interface Copy {
  file: Blob
  /** The boards that it cannot install on. */
  lacking: Offer[]
}

/** `image` is what the copy's handheld starts with. `play` builds each board as it is asked for, which is slow. */
export async function copyOfPage(image: Uint8Array, report: (part: number) => void): Promise<Copy> {
  const manifest: Manifest = await (await get(MANIFEST_FILE)).json()
  const files: PageFiles = new Map()
  const items = contentOf(image, PACKERS)
  const add = async (path: string): Promise<unknown> => files.set(path, await getBytes(path))

  /** Every image gets the page's content, so that a photo that was taken out is nowhere in the copy. */
  async function addBoard(path: string): Promise<void> {
    const build: BoardBuild = await (await get(path)).json()
    const linked = linkContent(fromBase64(build.image), items, PACKERS)
    files.set(path, jsonBytes({ ...build, image: toBase64(linked) } satisfies BoardBuild))
  }

  /** One that is played must fit as it is, and a language's program may be larger than the page's own. */
  function playable<Build extends BoardBuild>(build: Build): Build {
    const bare = fromBase64(build.image)
    const fitted = withRoomFor(bare, items, PACKERS)?.image ?? withContent(bare, items, PACKERS)
    return { ...build, image: toBase64(fitted) }
  }

  async function addLanguage(variant: Variant): Promise<void> {
    const build = playable(await (await get(inLanguage(BUILD_FILE, variant))).json())
    await add(inLanguage(DEBUG_FILE, variant))
    files.set(inLanguage(BUILD_FILE, variant), jsonBytes(build))
  }

  await Promise.all(manifest.files.map(add))
  // A language, runtime or board that cannot be had is left out, as `site` leaves it.
  const others = manifest.languages.slice(1)
  await Promise.allSettled(others.map(addLanguage))
  const variants = [undefined, ...others.filter(variant => files.has(inLanguage(BUILD_FILE, variant)))]
  const lists: Offer[][] = await Promise.all(
    variants.map(async variant => (await get(inLanguage(OFFERS_FILE, variant))).json()),
  )
  const offered = variants.flatMap((variant, i) =>
    lists[i].filter(({ missing }) => !missing).map(offer => ({ offer, variant })),
  )
  const chips = new Set(offered.map(({ offer }) => offer.wiring.chip))
  await Promise.allSettled([...chips].map(chip => add(chipFile(chip))))
  let done = 0
  async function include({ offer, variant }: { offer: Offer; variant: Variant }): Promise<void> {
    const path = inLanguage(boardFile(offer.wiring.id), variant)
    if (files.has(chipFile(offer.wiring.chip))) await addBoard(path).catch(() => {})
    if (!files.has(path))
      offer.missing = mark("This copy was saved without this board's firmware. Install with this command:")
    report(++done / offered.length)
  }
  await pMap(offered, include, { concurrency: 2 })

  const firmware = playable(manifest.firmware!)
  files.set(
    MANIFEST_FILE,
    jsonBytes({ ...manifest, liveReload: false, isCopy: true, firmware } satisfies Manifest),
  )
  variants.forEach((variant, i) => files.set(inLanguage(OFFERS_FILE, variant), jsonBytes(lists[i])))
  return {
    file: new Blob([await asOneFile(files)], { type: "text/html" }),
    lacking: lists[0].filter((_, board) => lists.some(offers => offers[board].missing)),
  }
}
