import type { Command } from "commander"
import { newGame } from "../maker/new-game.ts"
import { PROJECT_FILE } from "../project/project-file.ts"

export function addNew(program: Command): void {
  program
    .command("new")
    .description("start a game of your own in this folder, with art, a unit test and types for an editor")
    .argument("<name>", "its folder in src/games, such as snake")
    .action(async (name: string) => {
      const { title, id, files } = await newGame(name)
      console.log(`Wrote the game "${title}", with the id "${id}", and put it first in ${PROJECT_FILE}:`)
      for (const file of files) console.log(`  ${file}`)
      console.log("Next: `pocket-arcade play` plays it as you edit, and `pocket-arcade test` runs its tests.")
    })
}
