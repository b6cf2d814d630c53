import type { LinkOptions } from "../flash/connect.ts"
import { restore } from "../flash/restore.ts"
import { withTerminal } from "../flash/terminal.ts"

export async function action(file: string, options: LinkOptions & { yes?: boolean }): Promise<void> {
  await withTerminal(options.yes, terminal => restore(file, options, terminal))
}
