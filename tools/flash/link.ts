// One board at the end of a cable, reached through esptool.
import { existsSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { UserError } from "../terminal/errors.ts"
import { readBytes, writeWhole } from "../disk/files.ts"
import { CHIPS } from "../virtual/chips.ts"
import { STORE_BYTES } from "../virtual/store.ts"
import { spell, type Esptool } from "./esptool.ts"
import { explainFailure } from "./failures.ts"
import { hex, STORE_AT } from "./core/layout.ts"
import type { Link, Part } from "./core/session.ts"
import { runProgram, type Outcome } from "./process.ts"
import type { Terminal } from "./terminal.ts"

export interface Route {
  esptool: Esptool
  port: string
  baud: number
  /** How this board's bootloader is started by hand, if not in the usual way. */
  bootloader?: string
}

/** The run of esptool that ends a visit, and restarts the board as it leaves. */
export type LastStep = "verify-flash" | "write-flash"

/** esptool greets a chip at this rate, whatever --baud says. */
const GREETING_BAUD = 115_200

const lastMatch = (text: string, pattern: RegExp): RegExpExecArray | undefined =>
  [...text.slice(-400).matchAll(pattern)].at(-1)

const macIn = (output: string): string | undefined =>
  /^MAC: +((?:[\da-f]{2}:)+[\da-f]{2})\s/m.exec(output)?.[1]

export class EsptoolLink implements Link {
  chip = ""
  mac = ""
  revision?: number
  /** Set it when there has been time to swap the board. */
  isInDoubt = false
  /** The cable goes to the chip's own USB port and not to a bridge, or this esptool does not tell. */
  private mayBeNativeUsb = false
  /** Until the chip fails to answer, it is taken to be in its bootloader, which a reset might end for good. */
  private needsReset = false
  private reading?: Outcome
  private lastRun?: Outcome
  private readonly folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"))
  private readonly readFile = join(this.folder, "read.bin")

  constructor(
    private readonly route: Route,
    private readonly terminal: Terminal,
    private readonly lastStep: LastStep,
  ) {}

  async identify(): Promise<void> {
    if (!this.reading) await this.connect()
    else if (this.isInDoubt) this.check(await this.run(["read-mac"]))
    this.isInDoubt = false
  }

  /** It was read while connecting, and esptool checked the transfer against the chip's own MD5. */
  async readStore(): Promise<Uint8Array> {
    this.check(this.reading!)
    const store = new Uint8Array(existsSync(this.readFile) ? readBytes(this.readFile) : [])
    if (store.length !== STORE_BYTES)
      throw new UserError(
        `esptool read ${store.length} bytes, not ${STORE_BYTES}. Check the cable and try again.`,
      )
    return store
  }

  async holdsStore(bytes: Uint8Array): Promise<boolean> {
    const outcome = await this.run(["verify-flash", ...this.stage({ at: STORE_AT, bytes })])
    if (/digest mismatch/.test(outcome.output)) return false
    // A run whose work is done may still fail, at the restart.
    if (!/digest matched/.test(outcome.output)) this.check(outcome)
    return true
  }

  async write(parts: Part[]): Promise<void> {
    const outcome = await this.run(["write-flash", ...parts.flatMap(part => this.stage(part))], output => {
      const [, address, percent] = lastMatch(output, /Writing at (0x[\da-f]+)\D.*?([\d.]+) ?%/g) ?? []
      if (percent)
        this.terminal.progress(`Writing the ${+address < STORE_AT ? "runtime" : "store"}`, +percent)
    })
    if (outcome.output.match(/Hash of data verified/g)?.length !== parts.length) this.check(outcome)
  }

  /** Lets the board run again, if it was reached. Returns whether it may need its reset button for that. */
  async close(): Promise<boolean> {
    rmSync(this.folder, { recursive: true, force: true })
    if (!this.mac) return false
    const { ok } = this.lastRun ?? (await runProgram(this.commandLine(["read-mac"], true)))
    // esptool reports a restart that it cannot see. One over the chip's own USB port does not sample BOOT again.
    return !ok || !this.needsReset || this.mayBeNativeUsb
  }

  /** Every run says which chip it found, so the first one reads the store as well. */
  private async connect(): Promise<void> {
    this.reading = await this.run(["read-flash", hex(STORE_AT), hex(STORE_BYTES), this.readFile], output => {
      const percent = lastMatch(output, /([\d.]+) ?%/g)?.[1]
      if (percent) this.terminal.progress("Reading the saves", +percent)
    })
    const { output } = this.reading
    this.chip = /(?:Detecting chip type\.\.\.|Connected to) (ESP[\w-]+)/.exec(output)?.[1] ?? ""
    if (!this.chip || !this.mac) {
      this.check(this.reading)
      throw new UserError(`esptool did not say which chip is on ${this.route.port}:\n${output.trim()}`)
    }
    const revision = /^Chip (?:is|type:) .*\(revision v(\d+)\.(\d+)\)/m.exec(output)
    this.revision = revision ? 100 * +revision[1] + +revision[2] : undefined
    const isUntold = parseInt(this.route.esptool.version) === 4 && this.chip !== CHIPS.esp32.name
    this.mayBeNativeUsb = /^USB mode:/m.test(output) || isUntold
  }

  private stage({ at, bytes }: Part): string[] {
    const file = join(this.folder, `${hex(at)}.bin`)
    writeWhole(file, bytes)
    return [hex(at), file]
  }

  private commandLine([command, ...args]: string[], isLast: boolean): string[] {
    const { esptool, port, baud } = this.route
    // The stub of esptool 5.3 keeps a raised rate until the chip is reset, and would not hear the next greeting.
    const rate = this.needsReset || isLast ? baud : Math.min(baud, GREETING_BAUD)
    return [
      ...esptool.command,
      ...["--chip", "auto", "--port", port, "--baud", `${rate}`],
      ...(this.needsReset ? [] : ["--before", spell(esptool, "no-reset"), "--connect-attempts", "2"]),
      // The board stays in the stub between steps, so that no game can save behind our back.
      ...["--after", spell(esptool, isLast ? "hard-reset" : "no-reset-stub")],
      ...[spell(esptool, command), ...args],
    ]
  }

  private async run(args: string[], watch?: (output: string) => void): Promise<Outcome> {
    const isLast = args[0] === this.lastStep
    const outcome = await runProgram(this.commandLine(args, isLast), watch)
    const mac = macIn(outcome.output)
    if (!outcome.ok && !mac && !this.needsReset) {
      this.needsReset = true
      return this.run(args, watch)
    }
    if (isLast) this.lastRun = outcome
    this.mac ||= mac ?? ""
    if (mac && mac !== this.mac)
      throw new UserError(
        `The board on ${this.route.port} was ${this.mac} and is now ${mac}. Leave one plugged in and try again.`,
      )
    return outcome
  }

  private check({ ok, output }: Outcome): void {
    if (!ok) throw new UserError(explainFailure(output, this.route.port, this.route.bootloader))
  }
}
