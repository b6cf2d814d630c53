import type { DataInput, GameData } from "../../compile/game-data.ts"
import { labelFonts } from "../../compile/label-fonts.ts"
import { readCollection } from "./levels/read.ts"
import { generateLevels } from "./pack.ts"

export async function makeData({ files, font }: DataInput): Promise<GameData> {
  const { source, data: sizes } = await generateLevels(files.levels, labelFonts(font))
  const items = files.levels.map((path, i) => {
    const [, bytes] = sizes[i]
    return { kind: "level pack", title: readCollection(path).title, path, bytes }
  })
  return { modules: { levels: source }, items, sizes }
}
