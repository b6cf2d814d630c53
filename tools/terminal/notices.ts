// Warnings from work whose result is cached. They are kept with it, so that a hit says them too.
import { AsyncLocalStorage } from "node:async_hooks"

export interface Notice {
  text: string
  /** It is said once in a command, however many builds give it. */
  once?: boolean
}

/** One list for each piece of work that is under way around the caller. */
const records = new AsyncLocalStorage<Notice[][]>()
const said = new Set<string>()

export function notify(notice: Notice): void {
  for (const record of records.getStore() ?? []) record.push(notice)
  if (notice.once && said.has(notice.text)) return
  if (notice.once) said.add(notice.text)
  console.warn(notice.text)
}

export function forgetNotices(): void {
  said.clear()
}

/** The result of `work`, with the notices that it gave. */
export async function withNotices<Value>(work: () => Promise<Value>): Promise<[Value, Notice[]]> {
  const notices: Notice[] = []
  return [await records.run([...(records.getStore() ?? []), notices], work), notices]
}
