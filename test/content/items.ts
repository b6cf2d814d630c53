import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import { labelFonts } from "../../tools/compile/label-fonts.ts"
import { ROOT } from "../../tools/disk/paths.ts"
import { loadPackers } from "../../tools/project/game-tools.ts"
import { readStore } from "../../tools/virtual/store.ts"
import { scratch } from "../support/cli.ts"
import { loadFonts } from "../support/screen.ts"

export const packers = await loadPackers()
export const packerOf = kind => packers.find(packer => packer.kind === kind)

const TEXTS = { "walls.txt": "Mine\nrrrrrrrrrr\n\n", "attic.xsb": "Title: Attic\n\n#####\n#@$.#\n#####\n" }

export function fileOf(name) {
  const path = join(scratch(), name)
  writeFileSync(path, TEXTS[name])
  return path
}

const pack = async (kind, source) => (await packerOf(kind).pack(source, labelFonts(loadFonts().text))).item

export const ownWalls = (count = 1) =>
  pack("walls", { name: "mine.txt", hash: "a1", text: TEXTS["walls.txt"].repeat(count) })
export const ownPack = () => pack("levels", { name: "attic.xsb", hash: "b2", text: TEXTS["attic.xsb"] })

export function ownPhotos(count) {
  const rgb = n => Uint8Array.from({ length: 120 * 120 * 3 }, (_, i) => (i % (7 + n) ? 0 : 200))
  return Promise.all(
    Array.from({ length: count }, (_, n) =>
      pack("pictures", { name: `p${n}.png`, hash: `c${n}`, rgb: rgb(n) }),
    ),
  )
}

export function programOf(release) {
  const store = gunzipSync(readFileSync(join(ROOT, "test", "fixtures", `store-${release}.bin.gz`)))
  return readStore(new Uint8Array(store)).program
}
