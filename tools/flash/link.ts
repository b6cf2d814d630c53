// One board at the end of a cable, reached through esptool.
import { existsSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { UserError } from "../errors.ts"
import { readBytes, writeWhole } from "../files.ts"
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
}

const lastMatch = (text: string, pattern: RegExp): RegExpExecArray | undefined =>
  [...text.slice(-400).matchAll(pattern)].at(-1)

export class EsptoolLink implements Link {
  chip = ""
  mac = ""
  revision?: number
  /** The cable goes to the chip's own USB port and not to a bridge, or this esptool does not tell. */
  mayBeNativeUsb = false
  private readonly folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"))

  constructor(
    private readonly route: Route,
    private readonly terminal: Terminal,
  ) {}

  async identify(): Promise<void> {
    const output = await this.run(["read-mac"])
    this.chip = /(?:Detecting chip type\.\.\.|Connected to) (ESP[\w-]+)/.exec(output)?.[1] ?? ""
    if (!this.chip || !this.mac)
      throw new UserError(`esptool did not say which chip is on ${this.route.port}:\n${output.trim()}`)
    const revision = /^Chip (?:is|type:) .*\(revision v(\d+)\.(\d+)\)/m.exec(output)
    this.revision = revision ? 100 * +revision[1] + +revision[2] : undefined
    this.mayBeNativeUsb = /^USB mode:/m.test(output) || parseInt(this.route.esptool.version) === 4
  }

  /** esptool checks the transfer against the chip's own MD5. */
  async readStore(step: string): Promise<Uint8Array> {
    const file = join(this.folder, "read.bin")
    rmSync(file, { force: true })
    await this.run(["read-flash", hex(STORE_AT), hex(STORE_BYTES), file], output => {
      const percent = lastMatch(output, /([\d.]+) ?%/g)?.[1]
      if (percent) this.terminal.progress(step, +percent)
    })
    const store = new Uint8Array(existsSync(file) ? readBytes(file) : [])
    if (store.length !== STORE_BYTES)
      throw new UserError(
        `esptool read ${store.length} bytes, not ${STORE_BYTES}. Check the cable and try again.`,
      )
    return store
  }

  async holdsStore(bytes: Uint8Array): Promise<boolean> {
    const { ok, output } = await this.attempt(["verify-flash", ...this.stage({ at: STORE_AT, bytes })])
    if (ok || /digest mismatch/.test(output)) return ok
    throw new UserError(explainFailure(output, this.route.port))
  }

  async write(parts: Part[]): Promise<void> {
    await this.run(["write-flash", ...parts.flatMap(part => this.stage(part))], output => {
      const [, address, percent] = lastMatch(output, /Writing at (0x[\da-f]+)\D.*?([\d.]+) ?%/g) ?? []
      if (percent)
        this.terminal.progress(`Writing the ${+address < STORE_AT ? "runtime" : "store"}`, +percent)
    })
  }

  /** Lets the board run again, if it can be reached. Returns whether it restarted. */
  async close(): Promise<boolean> {
    rmSync(this.folder, { recursive: true, force: true })
    return !!this.mac && (await runProgram(this.commandLine(["read-mac"], "hard-reset"))).ok
  }

  private stage({ at, bytes }: Part): string[] {
    const file = join(this.folder, `${hex(at)}.bin`)
    writeWhole(file, bytes)
    return [hex(at), file]
  }

  private commandLine([command, ...args]: string[], after: string): string[] {
    const { esptool, port, baud } = this.route
    const options = ["--chip", "auto", "--port", port, "--baud", `${baud}`, "--after", spell(esptool, after)]
    return [...esptool.command, ...options, spell(esptool, command), ...args]
  }

  private async attempt(args: string[], watch?: (output: string) => void): Promise<Outcome> {
    // The board stays in its bootloader between steps, so that no game can save behind our back.
    const outcome = await runProgram(this.commandLine(args, "no-reset"), watch)
    const mac = /^MAC: +((?:[\da-f]{2}:)+[\da-f]{2})\s/m.exec(outcome.output)?.[1]
    this.mac ||= mac ?? ""
    if (mac && mac !== this.mac)
      throw new UserError(
        `The board on ${this.route.port} was ${this.mac} and is now ${mac}. Leave one plugged in and try again.`,
      )
    return outcome
  }

  private async run(args: string[], watch?: (output: string) => void): Promise<string> {
    const { ok, output } = await this.attempt(args, watch)
    if (!ok) throw new UserError(explainFailure(output, this.route.port))
    return output
  }
}
