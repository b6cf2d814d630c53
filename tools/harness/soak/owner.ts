// What an owner does after a power cut, and what the cut has cost.
import { isDeepStrictEqual } from "node:util"
import { installProgram } from "../../virtual/store-edit.ts"
import { salvage } from "../../saves/salvage.ts"
import { holdsProgram, readStore, type Store } from "../../virtual/store.ts"
import { Vm } from "../../virtual/vm.ts"

export interface Aftermath {
  /** Healed: it runs after at most one dark boot. Repaired: `flash` brings back every finished save. */
  outcome: "healed" | "repaired" | "lost"
  /** The store to go on with. */
  flash: Uint8Array
  darkBoot: boolean
  /** The runtime mounted the torn log, so the board is not dark, but it cannot read one of its records. */
  mountedTorn: boolean
  /** Finished writes that were undone, and the play whose saves they held. */
  rollback: { writes: number; ms: number }
}

export class CutCounts {
  healed = 0
  repaired = 0
  lost = 0
  darkBoots = 0
  mountedTorn = 0
  largestRollback = { writes: 0, ms: 0 }

  add({ outcome, darkBoot, mountedTorn, rollback }: Aftermath): void {
    this[outcome]++
    if (outcome === "healed" && darkBoot) this.darkBoots++
    if (mountedTorn) this.mountedTorn++
    if (rollback.writes > this.largestRollback.writes) this.largestRollback = rollback
  }

  summary(): string {
    const { healed, repaired, lost, largestRollback } = this
    return (
      `${healed + repaired + lost} cuts inside flash operations: ` +
      `${healed} healed (${this.darkBoots} after a dark boot), ` +
      `${repaired} repaired (${this.mountedTorn} not dark, but with a record unreadable), ${lost} lost. ` +
      `Largest rollback: ${largestRollback.writes} writes, ${Math.round(largestRollback.ms / 1000)} s of play.`
    )
  }
}

/** The store after the runtime has started on it. It formats log 0 if it cannot mount the live one. */
export function mount(runtime: WebAssembly.Module, flash: Uint8Array): Uint8Array {
  const vm = new Vm(runtime, flash, { nowMs: () => 0, log: () => {} })
  vm.start()
  return vm.flash()
}

export class Owner {
  /** The saves after each finished write since the tools last wrote the store. */
  private history: { records: Store["records"]; atMs: number }[] = []

  constructor(
    private readonly runtime: WebAssembly.Module,
    private readonly image: Uint8Array,
  ) {}

  /** Notes what is saved now. It needs a call between any two writes. */
  note(flash: Uint8Array, atMs: number): void {
    const records = readStore(flash)?.records
    if (records && !isDeepStrictEqual(records, this.history.at(-1)?.records))
      this.history.push({ records, atMs })
  }

  /** After the tools have written the store, no cut may lead back to anything older. */
  startAfresh(flash: Uint8Array, atMs: number): void {
    this.history = []
    this.note(flash, atMs)
  }

  /** Takes up the store that a cut has led to. */
  goOn({ outcome, flash, rollback }: Aftermath, atMs: number): void {
    if (outcome === "repaired") this.startAfresh(flash, atMs)
    else this.history.length -= rollback.writes
  }

  /**
   * Switches on, and repairs the store if a second try would not run either.
   * `uncut` is the store had the operation finished, since a cut at its very end may come to the same.
   */
  recover(cut: Uint8Array, uncut: Uint8Array): Aftermath {
    const booted = mount(this.runtime, cut)
    const mounted = readStore(booted)
    const whole = !!mounted?.program && Buffer.compare(mounted.program, this.image) === 0
    const formatted = Buffer.compare(booted, cut) !== 0
    const recovered = whole ? undefined : salvage(booted)
    const flash = recovered ? installProgram(this.runtime, this.image, recovered.flash) : booted

    const records = (whole ? mounted : readStore(flash))?.records
    const isNewest = records && isDeepStrictEqual(records, readStore(uncut)?.records)
    const newest = this.history.length - 1
    const found = isNewest ? newest : this.history.findLastIndex(at => isDeepStrictEqual(at.records, records))
    const healed = whole && found >= 0
    const repaired = !!recovered && holdsProgram(recovered.flash, this.image) && found === newest
    const undone = healed ? this.history.slice(found + 1) : []
    return {
      outcome: healed ? "healed" : repaired ? "repaired" : "lost",
      flash,
      darkBoot: formatted,
      mountedTorn: !whole && !formatted,
      rollback: {
        writes: undone.length,
        ms: undone.length && undone.at(-1)!.atMs - this.history[found].atMs,
      },
    }
  }
}
