import type { LinkOptions } from "../flash/connect.ts"
import { backup } from "../flash/backup.ts"
import { withTerminal } from "../flash/terminal.ts"

export async function action(file: string, options: LinkOptions): Promise<void> {
  await withTerminal(false, terminal => backup(file, options, terminal))
}
