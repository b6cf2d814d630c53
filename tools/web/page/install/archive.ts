// The dated backups of the page and of each board, and each board's journal, in the browser's IndexedDB.
import { createStore, del, get, keys, set } from "idb-keyval"
import { UserError } from "../../../terminal/errors.ts"
import type { Archive, Journal } from "../../../flash/core/session.ts"
import { backupName, isWorthRestoring } from "../../../flash/core/stores.ts"
import { t } from "../../../terminal/words.ts"

/** Backups are under MAC/DATE.bin, and journals under MAC/unfinished-write. */
const shelf = createStore("pocket-arcade", "backups")
const journalKey = (mac: string): string => `${mac}/unfinished-write`

/** Stands for the MAC in the backups of the page's own saves. */
const PAGE = "page"

export const partsOf = (key: string): string[] => key.split("/")
export const isOfPage = (key: string): boolean => partsOf(key)[0] === PAGE
export const keepPageBackup = (store: Uint8Array): Promise<string> => browserArchive.keep(PAGE, store)

/** Nothing is written to a board whose saves cannot be kept first. */
async function stored<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    throw new UserError(
      t("This browser cannot keep a backup: {cause}\nAllow this site to store data, and try again.", {
        cause: (error as Error).message,
      }),
    )
  }
}

/** The keys of all backups, newest first. */
export async function listBackups(): Promise<string[]> {
  const all = await stored(() => keys<string>(shelf))
  return all.filter(key => key.endsWith(".bin")).sort((a, b) => partsOf(b)[1].localeCompare(partsOf(a)[1]))
}

export const readBackup = async (key: string): Promise<Uint8Array> => (await stored(() => get(key, shelf)))!

export const browserArchive: Archive = {
  async keep(mac, store, damaged = false) {
    const taken = await listBackups()
    const name = backupName(store, damaged, name => taken.includes(`${mac}/${name}`))
    await stored(() => set(`${mac}/${name}`, store, shelf))
    return name
  },
  async newest(mac) {
    const backups = (await listBackups()).map(partsOf)
    return backups.find(([owner, name]) => owner === mac && isWorthRestoring(name))?.[1]
  },
  openJournal: (mac, journal) => stored(() => set(journalKey(mac), journal, shelf)),
  readJournal: mac => stored(() => get<Journal>(journalKey(mac), shelf)),
  closeJournal: mac => stored(() => del(journalKey(mac), shelf)),
}
