// The dated backups and the journal on this computer, in one folder for each board.
import { existsSync, rmSync } from "node:fs"
import { homedir } from "node:os"
import { join, resolve } from "node:path"
import { gunzipSync, gzipSync } from "node:zlib"
import { UserError } from "../terminal/errors.ts"
import { listFiles, readBytes, writeWhole } from "../disk/files.ts"
import { readStoreFile } from "../saves/store-file.ts"
import { word } from "../saves/wording.ts"
import { STORE_BYTES } from "../virtual/store.ts"
import type { Archive, Journal } from "./core/session.ts"
import { backupName, countSaves, isWorthRestoring } from "./core/stores.ts"

/** The user's folder for what cannot be made again. Unlike the cache, nothing clears it. */
function dataFolder(): string {
  const { POCKET_ARCADE_DATA, APPDATA, XDG_DATA_HOME } = process.env
  if (POCKET_ARCADE_DATA) return resolve(POCKET_ARCADE_DATA)
  if (process.platform === "win32" && APPDATA) return join(APPDATA, "pocket-arcade")
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "pocket-arcade")
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "pocket-arcade")
}

/** `owner` is a board's MAC, or a word for stores whose board is not known. */
const archiveFolder = (owner: string): string => join(dataFolder(), "backups", owner.replaceAll(":", "-"))

/** Keeps a store under today's date, and returns the path. */
export function keepBackup(owner: string, store: Uint8Array, damaged = false): string {
  const folder = archiveFolder(owner)
  const path = join(
    folder,
    backupName(store, damaged, name => existsSync(join(folder, name))),
  )
  writeWhole(path, store)
  return path
}

/** The store in a file that is about to be written over. A damaged one is mended, and kept as it was too. */
export function takeOverStoreFile(path: string, say: (line: string) => void): Uint8Array {
  const { flash, flaw, raw } = readStoreFile(path, say)
  if (flaw === "damaged") {
    say(word("damagedFile", { file: path }))
    say(`What ${path} held before is now in ${keepBackup("replaced", raw, true)}`)
  }
  return flash
}

function newestBackup(mac: string): string | undefined {
  return listFiles(archiveFolder(mac))
    .filter(isWorthRestoring)
    .map(name => join(archiveFolder(mac), name))
    .findLast(path => countSaves(readBytes(path)))
}

const journalPath = (mac: string): string => join(archiveFolder(mac), "unfinished-write")

function readJournal(mac: string): Journal | undefined {
  const path = journalPath(mac)
  if (!existsSync(path)) return undefined
  const packed = readBytes(path)
  try {
    const all = gunzipSync(packed)
    if (all.length !== 3 * STORE_BYTES) throw new RangeError()
    const [good, before, after] = [0, 1, 2].map(
      i => new Uint8Array(all.subarray(i * STORE_BYTES, (i + 1) * STORE_BYTES)),
    )
    return { good, before, after }
  } catch {
    throw new UserError(
      `${path}: this note of an unfinished write is damaged. Delete it and try again.\n` +
        "If saves are missing after that, restore the newest backup in the same folder.",
    )
  }
}

export const fileArchive: Archive = {
  keep: async (mac, store, damaged) => keepBackup(mac, store, damaged),
  newest: async mac => newestBackup(mac),
  // Gzip brings a checksum.
  openJournal: async (mac, { good, before, after }) =>
    writeWhole(journalPath(mac), gzipSync(Buffer.concat([good, before, after]))),
  readJournal: async mac => readJournal(mac),
  closeJournal: async mac => rmSync(journalPath(mac), { force: true }),
}
