// The runtime's two limits, and what stands against them.
import { IMAGE_LIMIT } from "../content/link.ts"
import { UserError } from "../terminal/errors.ts"
import type { Compiled } from "./compiler.ts"
import { fileAt, originsAt } from "./debug-info.ts"
import type { Room } from "./fit.ts"
import { FUNCTION_BYTES } from "./optimise/layout.ts"

/** Program counters are 16 bits wide, so all code must end below 65,536. */
const CODE_LIMIT = 65_535

export const BOARD_ROOM: Room = { bytes: IMAGE_LIMIT, order: ["anywhere"] }

export interface Sizes {
  codeUsed: number
  codeLeft: number
  imageUsed: number
  imageLeft: number
  /** Code bytes by folder, biggest first. */
  folders: [string, number][]
}

const folderOf = (path: string): string =>
  path.startsWith("src/") ? path.replace(/\/[^/]*$/, "") : "libraries"

export const count = (n: number): string => n.toLocaleString("en-US")

export function measure({ image, debug }: Compiled): Sizes {
  const view = new DataView(image.buffer, image.byteOffset)
  const codeUsed = view.getUint32(40, true) + view.getUint32(44, true)
  const folders = new Map<string, number>()
  const add = (offset: number | undefined, bytes: number): void => {
    const folder = offset === undefined ? "libraries" : folderOf(fileAt(debug, offset).path)
    folders.set(folder, (folders.get(folder) ?? 0) + bytes)
  }
  const { runs, origins, starts } = debug
  runs.forEach(({ pc, origin }, i) => add(origins[origin].offset, (runs[i + 1]?.pc ?? codeUsed) - pc))
  for (const start of starts) add(originsAt(debug, start + 1).at(-1)?.offset, FUNCTION_BYTES)
  add(undefined, codeUsed - [...folders.values()].reduce((sum, bytes) => sum + bytes, 0))
  return {
    codeUsed,
    codeLeft: CODE_LIMIT - codeUsed,
    imageUsed: image.length,
    imageLeft: IMAGE_LIMIT - image.length,
    folders: [...folders].sort((a, b) => b[1] - a[1]),
  }
}

export function table(rows: [string, number][]): string {
  return rows.map(([name, bytes]) => `${count(bytes).padStart(9)}  ${name}`).join("\n")
}

/** `data` gives the bytes of each kind of flash data, by a name that the user knows. */
export function checkLimits(
  { codeLeft, codeUsed, imageLeft, folders }: Sizes,
  data: [string, number][],
): void {
  if (codeLeft < 0)
    throw new UserError(
      `The code is ${count(-codeLeft)} bytes over the VM's limit of ${count(CODE_LIMIT)}. The biggest parts:\n` +
        `${table(folders.slice(0, 8))}\nTo make room, leave a game out with --games.`,
    )
  if (imageLeft < 0)
    throw new UserError(
      `The image is ${count(-imageLeft)} bytes over the ${count(IMAGE_LIMIT)} that flash holds. The biggest parts:\n` +
        table([...data, ["code", codeUsed] as [string, number]].sort((a, b) => b[1] - a[1]).slice(0, 8)),
    )
}
