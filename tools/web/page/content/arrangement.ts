// What the user has done to a build's content. It is kept as changes, so that it suits any board and any rebuild.
import type { Item } from "../../../content/item.ts"

export interface Arrangement {
  /** Those that were added, and the build's own under a new title. */
  items: Item[]
  /** Ids of the build's own. */
  removed: string[]
  /** Ids. An item that is not named here goes after those that are. */
  order: string[]
}

export const UNCHANGED: Arrangement = { items: [], removed: [], order: [] }

export const idOf = ({ kind, hash }: Item): string => `${kind}/${hash}`

export function arranged(built: Item[], { items, removed, order }: Arrangement): Item[] {
  const kept = built.filter(item => !removed.includes(idOf(item)))
  const byId = new Map([...kept, ...items].map(item => [idOf(item), item]))
  const ids = new Set([...order, ...byId.keys()])
  return [...ids].flatMap(id => byId.get(id) ?? [])
}

/** The changes that make `wanted` of `built`. What `earlier` removed from another build stays removed. */
export function arrangementOf(built: Item[], wanted: Item[], earlier: Arrangement): Arrangement {
  const order = wanted.map(idOf)
  const removed = new Set([...earlier.removed, ...built.map(idOf)])
  return {
    items: wanted.filter(item => !built.includes(item)),
    removed: [...removed].filter(id => !order.includes(id)),
    order,
  }
}
