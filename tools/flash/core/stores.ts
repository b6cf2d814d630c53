// Small facts about stores and their copies.
import { salvage } from "../../saves/salvage.ts"

/** Those that can be read, in a torn or damaged store too. */
export const countSaves = (store: Uint8Array): number => salvage(store)?.records.size ?? 0

/** The first name from now on that is not `taken`. It tells if the store is not worth restoring. */
export function backupName(store: Uint8Array, damaged: boolean, taken: (name: string) => boolean): string {
  const note = damaged ? "-damaged" : countSaves(store) ? "" : "-no-saves"
  for (let ms = Date.now(); ; ms += 1000) {
    const date = new Date(ms).toISOString().slice(0, 19).replaceAll(":", "-")
    const name = `${date}Z${note}.bin`
    if (!taken(name)) return name
  }
}

export const isWorthRestoring = (name: string): boolean => name.endsWith("Z.bin")
