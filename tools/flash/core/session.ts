// What the install logic needs from its surroundings. The command line and the page each supply all of it.
import type { GameNames } from "../../saves/naming.ts"

export interface Part {
  at: number
  bytes: Uint8Array
}

/** One board at the end of a cable, held in its bootloader. Every failure is a UserError. */
export interface Link {
  /** As Espressif writes it: "ESP32-C3". */
  readonly chip: string
  readonly mac: string
  /** v1.2 is 102. The first releases of esptool 4 do not print it in full. */
  readonly revision?: number
  /** Learns which board this is or, after the first time, makes sure that it is still the same. */
  identify(): Promise<void>
  readStore(): Promise<Uint8Array>
  /** Has the chip read its store once more, and says whether it found these bytes. */
  holdsStore(bytes: Uint8Array): Promise<boolean>
  /** Checks each part against the chip's own MD5. It is the last step: the board may restart after it. */
  write(parts: Part[]): Promise<void>
}

/** A note kept for as long as a board's store is being rewritten. It outlives a pulled cable. */
export interface Journal {
  /** The store with the board's saves, to go back to. */
  good: Uint8Array
  /** What was in flash as the write began. It differs from `good` if an earlier write was cut off too. */
  before: Uint8Array
  after: Uint8Array
}

/** Where each board's dated backups and its journal are kept. */
export interface Archive {
  /** Returns the name by which the user finds the copy. */
  keep(mac: string, store: Uint8Array, damaged?: boolean): Promise<string>
  /** The name of the board's newest backup that has saves in it. */
  newest(mac: string): Promise<string | undefined>
  openJournal(mac: string, journal: Journal): Promise<void>
  readJournal(mac: string): Promise<Journal | undefined>
  closeJournal(mac: string): Promise<void>
}

export interface Dialogue {
  say(line: string): void
  progress(step: string, percent: number): void
  /** Returns only if the user agrees. */
  confirm(question: string): Promise<void>
  /** Whether the user wants what is offered. It throws if they stop instead. `byDefault` is a terminal's Enter. */
  offer?(question: string, byDefault: boolean): Promise<boolean>
  /** Somebody is there to answer. */
  canAsk?: boolean
  /** How to keep what an update would remove, for a user who has no project file. */
  howToKeep?: string
}

/** Whole sentences that tell the user where things are and what to do next: a command, or a button to press. */
export interface Advice {
  copyIsKept: string
  savesAreSafe: string
  /** For a board that has lost its saves. */
  bringBack(backup: string): string
  /** For one that has saved since a write was cut off. */
  goBack(backup: string): string
  install: string
  /** For a board with saves and no program. */
  addProgram: string
  finishWrite: string
  otherRuntime: string
}

export interface Session {
  link: Link
  archive: Archive
  dialogue: Dialogue
  advice: Advice
  games: GameNames[]
}
