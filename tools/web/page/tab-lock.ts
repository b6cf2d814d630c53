// Which tab holds the handheld. The tabs talk through localStorage, and not with Web Locks, for two reasons:
// a site on plain HTTP has no locks, and a tab that sees the hand-over here also sees the saves made before it.
import { recall, remember, watch } from "./storage.ts"

/** The holder's entry when nobody holds the handheld. */
const FREE = "free"
/** A holder that is silent for this long has crashed, or is frozen, and stored its game when it was hidden. */
const ANSWER_MS = 2000

type Request = "answer" | "let go"

const freshId = (): string => Math.random().toString(36).slice(2)

export class TabLock {
  onGain?: () => void
  /** The last moment to store anything. */
  onLettingGo?: () => void
  onElsewhere?: () => void
  /** The handheld has been given up by another tab, or taken by any. */
  onVacancy?: (isFree: boolean) => void

  private readonly holderKey: string
  private readonly requestKey: string
  /** While this tab holds the handheld: the entry as it left it. */
  private own?: { entry: string | null }
  private waiting?: { request: Request; timer: number }

  constructor(boardId: string) {
    this.holderKey = `holder:${boardId}`
    this.requestKey = `request:${boardId}`
    watch(this.holderKey, () => this.holderChanged())
    watch(this.requestKey, request => request && this.answer(request))
  }

  /** It looks at the storage each time, since a tab that was frozen has not heard the news. */
  get isHeld(): boolean {
    const entry = recall(this.holderKey)
    return !!this.own && (entry === null || entry === this.own.entry)
  }

  /** Takes the handheld if no other tab has it. */
  open(): void {
    this.request("answer")
  }

  takeOver(): void {
    this.request("let go")
  }

  release(): void {
    this.stopWaiting()
    if (this.isHeld) {
      this.onLettingGo?.()
      remember(this.holderKey, FREE)
    }
    this.own = undefined
  }

  private get isFree(): boolean {
    return (recall(this.holderKey) ?? FREE) === FREE
  }

  private request(request: Request): void {
    this.stopWaiting()
    if (this.isHeld) return
    if (this.isFree) return this.gain()
    this.waiting = { request, timer: window.setTimeout(() => this.gain(), ANSWER_MS) }
    remember(this.requestKey, `${request} ${freshId()}`)
  }

  private answer(request: string): void {
    if (!this.isHeld) return
    if (request.startsWith("answer")) return this.sign()
    this.release()
    this.onElsewhere?.()
  }

  private holderChanged(): void {
    this.onVacancy?.(this.isFree)
    if (this.waiting && this.isFree) return this.gain()
    const isRefused = this.waiting?.request === "answer"
    const isOusted = this.own && !this.isHeld
    if (!isRefused && !isOusted) return
    this.release()
    this.onElsewhere?.()
  }

  private gain(): void {
    this.stopWaiting()
    this.sign()
    this.onVacancy?.(false)
    this.onGain?.()
  }

  private sign(): void {
    const entry = freshId()
    this.own = { entry: remember(this.holderKey, entry) ? entry : recall(this.holderKey) }
  }

  private stopWaiting(): void {
    clearTimeout(this.waiting?.timer)
    this.waiting = undefined
  }
}
