// The handheld with a power switch, running against the wall clock.
import { ignoredRecord } from "../../compile/explain-runtime.ts"
import type { Records } from "../../saves/check.ts"
import type { Key, Wiring } from "../../virtual/board.ts"
import { Handheld } from "../../virtual/handheld.ts"
import type { Mishap } from "../../virtual/mishap.ts"
import type { Tone } from "../../virtual/services.ts"
import { readStore } from "../../virtual/store.ts"
import { installProgram, writeRecords } from "../../virtual/store-edit.ts"
import { Contacts } from "./input/contacts.ts"
import { Typist } from "./typist.ts"
import { Operator } from "./operator.ts"
import { Scene } from "./scene.ts"

export interface Parts {
  runtime: WebAssembly.Module
  wiring: Wiring
  image: Uint8Array
  config: Uint8Array
  slowdown?: number
}

/** After a longer stall the lost time is dropped, so that a game never races ahead of the player. */
const MAX_CATCH_UP_MS = 100
const MAX_BOOT_MS = 5000

export class Machine {
  /** Absent while the power is off. */
  handheld?: Handheld
  scene = new Scene()
  onPower?: (on: boolean) => void
  onTone?: (tone: Tone) => void
  onSave?: (records: Records) => void
  onFault?: (error: Error) => void
  onMishap?: (mishap: Mishap) => void
  onIgnoredRecord?: (report: string) => void

  private fresh: Uint8Array
  private flashAtRest: Uint8Array
  private contacts?: Contacts
  private operator?: Operator
  private typist?: Typist
  /** Tones of time that is skipped are not played. */
  private skipping = false
  private held: ReadonlySet<Key> = new Set()
  private owedMs = 0
  private unsaved = false

  constructor(private parts: Parts) {
    this.flashAtRest = this.fresh = installProgram(parts.runtime, parts.image)
  }

  flash(): Uint8Array {
    return this.handheld?.flash() ?? this.flashAtRest
  }

  /** Cuts the power and replaces the saves. If they do not fit, it throws and changes nothing. */
  load(records: Records): void {
    const flash = writeRecords(this.parts.runtime, this.fresh, records)
    this.powerOff()
    this.flashAtRest = flash
  }

  /** Runs another image from now on, with the saves as they are. */
  install(image: Uint8Array): void {
    const { runtime } = this.parts
    const wasOn = !!this.handheld
    const fresh = installProgram(runtime, image)
    if (wasOn) this.shutDown()
    this.flashAtRest = installProgram(runtime, image, this.flashAtRest)
    this.fresh = fresh
    this.parts = { ...this.parts, image }
    if (wasOn) this.powerOn()
  }

  powerOn(seed: number = crypto.getRandomValues(new Uint32Array(1))[0]): void {
    this.guarded(() => {
      const handheld = (this.handheld = new Handheld({
        ...this.parts,
        flash: this.flash(),
        seed,
        lenient: true,
        clipsWindows: true,
      }))
      handheld.onTone = tone => this.skipping || this.onTone?.(tone)
      handheld.onError = report => this.onFault?.(new Error(report))
      handheld.onMishap = mishap => this.onMishap?.(mishap)
      handheld.onFlashWrite = () => (this.unsaved = true)
      this.contacts = new Contacts(handheld)
      this.contacts.set(this.held)
      const scene = (this.scene = new Scene())
      handheld.onLog = line => {
        scene.read(line)
        const ignored = ignoredRecord(line)
        if (ignored) this.onIgnoredRecord?.(ignored)
      }
      this.operator = new Operator(handheld, this.contacts, scene)
      this.typist = new Typist(this.operator)
      this.owedMs = 0
      this.onPower?.(true)
      // Nobody needs to sit through the dark part of the boot.
      while (!(handheld.panel.showing && handheld.backlight) && handheld.nowMs < MAX_BOOT_MS) handheld.run(20)
    })
  }

  powerOff(): void {
    this.flashAtRest = this.flash()
    this.handheld = this.contacts = this.operator = this.typist = undefined
    this.scene = new Scene()
    this.onPower?.(false)
  }

  /** Switches off with nothing lost. */
  shutDown(): void {
    this.skip(() => this.operator?.finish())
    this.powerOff()
  }

  /** Pauses, and returns once all that the player did is stored. */
  pause(): void {
    this.skip(() => this.operator?.pause())
  }

  get isTyping(): boolean {
    return !!this.typist?.isTyping
  }

  /** Takes a character, or "Backspace", in name entry. */
  type(key: string): void {
    this.skip(() => (key === "Backspace" ? this.typist?.erase() : this.typist?.type(key)))
  }

  hold(keys: ReadonlySet<Key>): void {
    this.held = keys
    this.contacts?.set(keys)
  }

  /** Lets `wallMs` pass. A run may overshoot, and the next ones then wait for the wall clock. */
  advance(wallMs: number): void {
    const { handheld } = this
    this.owedMs = Math.min(this.owedMs + wallMs, MAX_CATCH_UP_MS)
    if (!handheld || this.owedMs <= 0) return
    this.guarded(() => {
      const startMs = handheld.nowMs
      handheld.run(this.owedMs)
      this.owedMs -= handheld.nowMs - startMs
    })
  }

  private skip(work: () => void): void {
    this.skipping = true
    this.guarded(work)
    this.skipping = false
  }

  private guarded(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.powerOff()
      this.onFault?.(error as Error)
    }
    const store = this.unsaved && readStore(this.flash())
    this.unsaved = false
    if (store) this.onSave?.(store.records)
  }
}
