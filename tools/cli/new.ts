import { newGame } from "../maker/new-game.ts"
import { PROJECT_FILE } from "../project/project-file.ts"

export async function action(name: string, { template }: { template: string }): Promise<void> {
  const { title, id, files } = await newGame(name, template)
  console.log(`Wrote the game "${title}", with the id "${id}", and put it first in ${PROJECT_FILE}:`)
  for (const file of files) console.log(`  ${file}`)
  console.log("Next: `pocket-arcade play` plays it as you edit, and `pocket-arcade test` runs its tests.")
  console.log(`To share it, \`npm pack ./src/games/${name}\` makes one file of it.`)
}
