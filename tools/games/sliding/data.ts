import { parse } from "node:path"
import type { DataInput, GameData } from "../../compile/game-data.ts"
import { generateLabels } from "./labels.ts"
import { generatePhotos } from "./photos.ts"
import { generatePlans } from "./plan.ts"

export async function makeData({ files, font }: DataInput): Promise<GameData> {
  const { source, data: sizes } = await generatePhotos(files.picture)
  // Every picture takes the same room.
  const bytes = sizes.reduce((sum, [, size]) => sum + size, 0) / files.picture.length
  const items = files.picture.map(path => ({ kind: "picture", title: parse(path).name, path, bytes }))
  return { modules: { photos: source, plans: generatePlans(), labels: generateLabels(font) }, items, sizes }
}
