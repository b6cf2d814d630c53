import { parse } from "node:path"
import type { DataInput, GameData } from "../../compile/game-data.ts"
import { generateLabels } from "./labels.ts"
import { generatePhotos } from "./photos.ts"
import { generatePlans } from "./plan.ts"

export async function makeData({ files, blob, font }: DataInput): Promise<GameData> {
  const { source, sizes: bytes } = await generatePhotos(files.picture, blob.isCompact)
  const items = files.picture.map((path, i) => ({
    kind: "picture",
    title: parse(path).name,
    path,
    bytes: bytes[i],
  }))
  const total = bytes.reduce((sum, size) => sum + size, 0)
  const sizes: GameData["sizes"] = [[`${items.length} pictures, at 7,250 bytes each`, total]]
  return { modules: { photos: source, plans: generatePlans(), labels: generateLabels(font) }, items, sizes }
}
