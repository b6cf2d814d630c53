// The chosen files as items. Each is packed and cached by itself, so that a change costs one file's work.
import type { Item } from "../content/item.ts"
import { cached } from "../disk/cache.ts"
import { statedEncoding } from "../disk/encoding.ts"
import { readText } from "../disk/files.ts"
import { fileFingerprint, toolsFingerprint } from "../disk/fingerprints.ts"
import { CONTENT_KINDS } from "../project/content-kinds.ts"
import { loadGameParts, packersByGame } from "../project/game-tools.ts"
import type { Project } from "../project/project.ts"
import { parseFonts } from "./art/font.ts"
import { chooseContent, type ContentChoice, type PackedItem } from "./content.ts"
import type { DataPart } from "./game-data.ts"
import { labelFonts } from "./label-fonts.ts"

function readCached(project: Project, game: string, path: string): Promise<Item> {
  const font = project.get("src/engine/font.txt")!
  return cached(
    () => ["item", toolsFingerprint(), statedEncoding(), game, path, [path, font].map(fileFingerprint)],
    async () => {
      const part = (await loadGameParts<DataPart>("data", [game])).get(game)!
      return part.readItem!(path, labelFonts(parseFonts(readText(font), font).text))
    },
  )
}

/** The content of `games`, in their order. */
export async function readItems(
  project: Project,
  games: string[],
  choice: ContentChoice,
): Promise<PackedItem[]> {
  const files = chooseContent(project, games, choice)
  const items: PackedItem[] = []
  for (const [game, packer] of await packersByGame(games)) {
    const chosenAs = CONTENT_KINDS.find(({ key }) => key === packer.kind)!
    const paths = files[chosenAs.name]
    packer.checkCount?.(paths.length)
    const firstOwn = paths.length - (choice.content?.[chosenAs.name]?.length ?? 0)
    const part = (await loadGameParts<DataPart>("data", [game])).get(game)!
    const earlier: Item[] = []
    // One at a time, since a decoded photo may take hundreds of megabytes.
    for (const [index, path] of paths.entries()) {
      const item = { ...(await readCached(project, game, path)), shipped: index < firstOwn }
      part.checkItem?.(path, item, earlier)
      earlier.push(item)
      const { title, shipped, bytes } = item
      items.push({ kind: packer.noun, title, path, shipped, bytes: bytes.length, chosenAs, item })
    }
  }
  return items
}
