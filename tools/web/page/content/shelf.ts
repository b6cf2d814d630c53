// The content of the page's handheld, and the user's changes to it, which the browser keeps in IndexedDB.
import { createStore, get, set } from "idb-keyval"
import { ContentError } from "../../../content/errors.ts"
import type { Item } from "../../../content/item.ts"
import { contentOf, linkContent, packersOf, roomLeft, withContent } from "../../../content/link.ts"
import { remember, watch } from "../storage.ts"
import { arranged, arrangementOf, idOf, UNCHANGED, type Arrangement } from "./arrangement.ts"
import { PACKERS } from "./intakes.ts"

const store = createStore("pocket-arcade-content", "content")
const KEY = "arrangement"
/** In localStorage, whose changes other tabs hear of. */
const SIGNAL = "content-changed"

export class Shelf {
  /** What the handheld is to run. */
  image: Uint8Array
  /** The last read failed, so the browser may hold content that is not listed. */
  isUnread = false
  onImage?: () => void
  onChange?: () => void
  /** Those that the build's games take. */
  readonly kinds: string[]
  private readonly built: Item[]
  private arrangement = UNCHANGED
  private readonly known: Map<string, Item>

  constructor(private readonly builtImage: Uint8Array) {
    this.image = builtImage
    this.built = contentOf(builtImage, PACKERS)
    this.kinds = packersOf(builtImage, PACKERS).map(({ kind }) => kind)
    this.known = new Map(this.built.map(item => [idOf(item), item]))
    watch(SIGNAL, () => void this.load())
  }

  get items(): Item[] {
    return arranged(this.built, this.arrangement).filter(({ kind }) => this.kinds.includes(kind))
  }

  /** What can be put back: the build's own, and what the user took out since the page was opened. */
  get removed(): Item[] {
    return [...this.known.values()].filter(item => this.kinds.includes(item.kind) && !this.holds(item))
  }

  /** The bytes that `items` leave free, or below zero the bytes too many. Throws if a game cannot take them. */
  roomWith(items: Item[]): number {
    return roomLeft(linkContent(this.builtImage, items, PACKERS))
  }

  fits(items: Item[]): boolean {
    try {
      return this.roomWith(items) >= 0
    } catch (error) {
      if (error instanceof ContentError) return false
      throw error
    }
  }

  /** The item that is in and was made of the same file. */
  holds(item: Item): Item | undefined {
    return this.items.find(other => idOf(other) === idOf(item))
  }

  async load(): Promise<void> {
    let stored: Arrangement | undefined
    try {
      stored = await get<Arrangement>(KEY, store)
      this.isUnread = false
    } catch {
      this.isUnread = true
    }
    if (stored) this.adopt(stored)
  }

  /** Throws, and changes nothing, if `wanted` does not fit. Says whether the browser will remember it. */
  async change(wanted: Item[]): Promise<boolean> {
    // A list that a rebuild has made too long may take several removals to mend.
    const isMending = !this.fits(this.items) && wanted.length < this.items.length
    if (!isMending) withContent(this.builtImage, wanted, PACKERS)
    // What is for a game that this build lacks waits for one that has it.
    const waiting = this.arrangement.items.filter(({ kind }) => !this.kinds.includes(kind))
    const arrangement = arrangementOf(this.built, [...wanted, ...waiting], this.arrangement)
    // What could not be read must not be written over.
    const isKept =
      !this.isUnread &&
      (await set(KEY, arrangement, store).then(
        () => true,
        () => false,
      ))
    this.adopt(arrangement)
    remember(SIGNAL, String(Math.random()))
    return isKept
  }

  private adopt(arrangement: Arrangement): void {
    this.arrangement = arrangement
    for (const item of arrangement.items) this.known.set(idOf(item), item)
    // Otherwise the list shows why, and the handheld keeps what it had.
    if (this.fits(this.items)) {
      this.image = withContent(this.builtImage, this.items, PACKERS)
      this.onImage?.()
    }
    this.onChange?.()
  }
}
