// The dated backups on this computer, in one folder for each board.
import { existsSync } from "node:fs"
import { homedir } from "node:os"
import { join, resolve } from "node:path"
import { listFiles, readBytes, writeWhole } from "../files.ts"
import { recoverStore } from "../virtual/store-repair.ts"
import { readStore } from "../virtual/store.ts"

/** The user's folder for what cannot be made again. Unlike the cache, nothing clears it. */
function dataFolder(): string {
  const { POCKET_ARCADE_DATA, APPDATA, XDG_DATA_HOME } = process.env
  if (POCKET_ARCADE_DATA) return resolve(POCKET_ARCADE_DATA)
  if (process.platform === "win32" && APPDATA) return join(APPDATA, "pocket-arcade")
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "pocket-arcade")
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "pocket-arcade")
}

/** `owner` is a board's MAC, or a word for stores whose board is not known. */
export const archiveFolder = (owner: string): string =>
  join(dataFolder(), "backups", owner.replaceAll(":", "-"))

/** The finished saves, in a torn store too. */
export function countSaves(store: Uint8Array): number {
  const recovered = recoverStore(store)
  return recovered ? readStore(recovered.flash)!.records.size : 0
}

/** Keeps a store under today's date, and returns the path. The name tells if it is not worth restoring. */
export function archive(owner: string, store: Uint8Array, damaged = false): string {
  const note = damaged ? "-damaged" : countSaves(store) ? "" : "-no-saves"
  for (let ms = Date.now(); ; ms += 1000) {
    const date = new Date(ms).toISOString().slice(0, 19).replaceAll(":", "-")
    const path = join(archiveFolder(owner), `${date}Z${note}.bin`)
    if (existsSync(path)) continue
    writeWhole(path, store)
    return path
  }
}

/** The board's newest backup that has saves in it. */
export function newestBackup(mac: string): string | undefined {
  return listFiles(archiveFolder(mac))
    .filter(name => name.endsWith("Z.bin"))
    .map(name => join(archiveFolder(mac), name))
    .findLast(path => countSaves(readBytes(path)))
}

export function restoreCommand(path: string): string {
  return `pocket-arcade restore ${/[^\w./:-]/.test(path) ? `"${path}"` : path}`
}
