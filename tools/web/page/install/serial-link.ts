// One board at the end of a cable, reached through esptool-js on Web Serial.
/// <reference types="w3c-web-serial" />
import { md5 } from "@noble/hashes/legacy.js"
import { bytesToHex } from "@noble/hashes/utils.js"
import type { ESPLoader } from "esptool-js"
import { UserError } from "../../../terminal/errors.ts"
import { bootloaderAdvice, NOT_AS_WRITTEN } from "../../../flash/core/advice.ts"
import { STORE_AT } from "../../../flash/core/layout.ts"
import type { Dialogue, Link, Part } from "../../../flash/core/session.ts"
import { CHIPS } from "../../../virtual/chips.ts"
import { STORE_BYTES } from "../../../virtual/store.ts"
import { scriptUrl } from "../get.ts"
import { ESPTOOL_FILE } from "../protocol.ts"
import { isLocked, readRevision } from "./fuses.ts"
import { mark, t } from "../../../terminal/words.ts"

export interface Route {
  port: SerialPort
  /** How the chosen board's bootloader is started by hand, if not in the usual way. */
  bootloader?: string
}

const READ_TIMEOUT_MS = 5000
/** The stub sends the whole store without waiting, and Web Serial's own buffer has 255 bytes. */
const BUFFER_BYTES = 4 * STORE_BYTES
/** esptool-js's own hard reset lets go of RTS without having pulled it, which resets nothing. */
const RESTART = "D0|R1|W100|R0"
const CLOSE_LIMIT_MS = 2000
const QUIET = { clean() {}, write() {}, writeLine() {} }

const UNPLUGGED = mark("The cable came out, or the board lost power. Plug it in again.")
const LOCKED = mark("This chip is locked by secure boot or flash encryption. Use another board.")

const digest = (bytes: Uint8Array): string => bytesToHex(md5(bytes))

function explain({ message }: Error, bootloader?: string): string {
  if (/Failed to open|already open/i.test(message))
    return t(
      "The port cannot be opened. Close whatever has it open, such as a serial monitor or another tab.\n" +
        'On Linux, run "sudo usermod -aG dialout $USER", then log out and in again.',
    )
  if (/Failed to connect/.test(message))
    return t("No ESP32 answers on this port. {advice}", { advice: bootloaderAdvice(bootloader) })
  if (/MD5 of file does not match/.test(message)) return t(NOT_AS_WRITTEN)
  return t(
    "The link to the board failed. Check the cable and plug it in again; if this keeps happening, " +
      'tick "Slow link" under Options.\n(esptool-js: {cause})',
    { cause: message },
  )
}

export class SerialLink implements Link {
  chip = ""
  mac = ""
  revision?: number
  private wasInBootloader = false
  private isUnplugged = false
  private readonly unplugged: Promise<never>

  private constructor(
    private readonly route: Route,
    private readonly loader: ESPLoader,
    private readonly dialogue: Dialogue,
  ) {
    this.unplugged = new Promise((_, reject) => {
      route.port.ondisconnect = () => {
        this.isUnplugged = true
        reject(new UserError(t(UNPLUGGED)))
      }
    })
    // The cable may as well come out when nothing is waiting.
    this.unplugged.catch(() => {})
  }

  static async on(route: Route, baudrate: number, dialogue: Dialogue): Promise<SerialLink> {
    const { ESPLoader, Transport }: typeof import("esptool-js") = await import(await scriptUrl(ESPTOOL_FILE))
    const serialOptions = { bufferSize: BUFFER_BYTES }
    const loader = new ESPLoader({
      transport: new Transport(route.port),
      baudrate,
      serialOptions,
      terminal: QUIET,
    })
    loader.FLASH_READ_TIMEOUT = READ_TIMEOUT_MS
    return new SerialLink(route, loader, dialogue)
  }

  identify(): Promise<void> {
    const { loader } = this
    return this.attempt(async () => {
      if (!this.mac) await this.connect()
      const mac = await loader.chip.readMac(loader)
      this.mac ||= mac
      if (mac !== this.mac)
        throw new UserError(
          t("The board was {before} and is now {now}. Leave one plugged in and try again.", {
            before: this.mac,
            now: mac,
          }),
        )
    })
  }

  readStore(): Promise<Uint8Array> {
    const report = (_: Uint8Array, read: number): void =>
      this.dialogue.progress(t("Reading the saves"), (100 * read) / STORE_BYTES)
    return this.attempt(async () => {
      const store = await this.loader.readFlash(STORE_AT, STORE_BYTES, report)
      // The stub ends with the MD5 of what it sent, which esptool-js leaves unread.
      const sent = await this.loader.transport.read(READ_TIMEOUT_MS)
      if (bytesToHex(sent) !== digest(store)) throw new Error(t("the data changed on its way"))
      return store
    })
  }

  holdsStore(bytes: Uint8Array): Promise<boolean> {
    return this.attempt(async () => (await this.loader.flashMd5sum(STORE_AT, STORE_BYTES)) === digest(bytes))
  }

  write(parts: Part[]): Promise<void> {
    return this.attempt(async () => {
      await this.loader.writeFlash({
        fileArray: parts.map(({ at, bytes }) => ({ address: at, data: bytes })),
        flashSize: "keep",
        flashMode: "keep",
        flashFreq: "keep",
        eraseAll: false,
        compress: true,
        calculateMD5Hash: digest,
        reportProgress: (index, written, total) => {
          const step = t(parts[index].at < STORE_AT ? "Writing the runtime" : "Writing the store")
          this.dialogue.progress(step, (100 * written) / total)
        },
      })
    })
  }

  /** Lets the board run again, if it can be reached, and frees the port. Returns whether it may need its reset button. */
  async close(): Promise<boolean> {
    const restart = this.attempt(() => this.loader.after("custom_reset", false, RESTART))
    const [{ status }] = await Promise.allSettled([restart])
    // After a failed write esptool-js waits for ever on its own lock.
    const limit = new Promise(resolve => setTimeout(resolve, CLOSE_LIMIT_MS))
    await Promise.race([Promise.allSettled([this.loader.transport.disconnect()]), limit])
    // A restart cannot be seen from here. One over a C3's or S3's own USB port does not sample BOOT again.
    return status === "rejected" || this.wasInBootloader || this.chip !== CHIPS.esp32.name
  }

  /** Whether the bootloader runs already. If it was started by hand, a reset might end it for good. */
  private async answersUnreset(): Promise<boolean> {
    const [{ status }] = await Promise.allSettled([this.loader.connect("no_reset", 1, false)])
    await Promise.allSettled([this.loader.transport.disconnect()])
    return status === "fulfilled"
  }

  private async connect(): Promise<void> {
    const { loader } = this
    this.wasInBootloader = await this.answersUnreset()
    await loader.main(this.wasInBootloader ? "no_reset" : "default_reset")
    // Unlike esptool, esptool-js would write to a locked chip, which then never starts again.
    if (loader.secureDownloadMode || (await isLocked(loader))) throw new UserError(t(LOCKED))
    this.chip = loader.chip.CHIP_NAME
    this.revision = await readRevision(loader)
    if (/KB|^1MB/.test((await loader.detectFlashSize()) ?? ""))
      throw new UserError(t("The board's flash is too small: it needs at least 2 MB."))
  }

  private async attempt<T>(work: () => Promise<T>): Promise<T> {
    if (this.isUnplugged) throw new UserError(t(UNPLUGGED))
    try {
      // esptool-js notices a pulled cable only when its timeouts and retries have run out.
      return await Promise.race([this.unplugged, work()])
    } catch (error) {
      throw error instanceof UserError ? error : new UserError(explain(error as Error, this.route.bootloader))
    }
  }
}
