// A navigator.serial of the test's making, with a USB bridge and a model of the chip behind it.
import { bootloader } from "../flash/rom.ts"

/** Runs in the page. It refuses what Web Serial refuses, with the same errors. */
function addSerial() {
  const fail = (message, name) => new DOMException(message, name)
  class Port {
    readable = null
    writable = null
    getInfo = () => ({ usbVendorId: 0x10c4, usbProductId: 0xea60 })

    async open({ baudRate }) {
      if (this.writable) throw fail("The port is already open.", "InvalidStateError")
      if (!(await usb("open", baudRate))) throw fail("Failed to open serial port.", "NetworkError")
      this.readable = new ReadableStream({ start: input => (this.input = input) })
      this.writable = new WritableStream({ write: bytes => this.send(bytes) })
    }

    async send(bytes) {
      const answer = await usb("send", btoa(String.fromCharCode(...bytes)))
      if (answer === undefined) throw this.lose()
      if (answer) this.input.enqueue(Uint8Array.from(atob(answer), letter => letter.charCodeAt(0)))
    }

    lose() {
      const error = fail("The device has been lost.", "NetworkError")
      this.input.error(error)
      this.readable = this.writable = null
      setTimeout(() => this.ondisconnect?.())
      return error
    }

    async setSignals(signals) {
      if (!this.writable) throw fail("The port is closed.", "InvalidStateError")
      await usb("signal", signals)
    }

    async close() {
      if (this.readable?.locked || this.writable?.locked) throw new TypeError("Cannot cancel a locked stream")
      this.readable = this.writable = null
      await usb("close")
    }
  }
  const requestPort = async () => {
    if (!navigator.userActivation.isActive) throw fail("Must be handling a user gesture.", "SecurityError")
    return new Port()
  }
  Object.defineProperty(navigator, "serial", { value: { requestPort } })
}

/** The usual bridge: RTS alone holds the chip in reset, and DTR alone holds its BOOT pin low. */
export class Cable {
  /** "program", "reset" or "bootloader". */
  state = "program"
  isOpen = false
  /** Without it, a reset always starts the program. */
  pullsBoot = true
  lines = { dataTerminalReady: false, requestToSend: false }
  answer = []

  constructor(readonly rom) {}

  static async plug(page, rom) {
    const cable = new Cable(rom)
    await page.exposeFunction("usb", (action, argument) => cable[action](argument))
    await page.addInitScript(addSerial)
    return cable
  }

  open(baud) {
    if (this.isOpen) return false
    this.baud = baud
    return (this.isOpen = true)
  }

  close() {
    this.isOpen = false
  }

  signal(signals) {
    for (const line in this.lines) this.lines[line] = signals[line] ?? this.lines[line]
    const { dataTerminalReady: boot, requestToSend: reset } = this.lines
    if (reset && !boot) this.state = "reset"
    else if (this.state === "reset") this.start(this.pullsBoot && boot && !reset ? "bootloader" : "program")
  }

  start(state) {
    this.state = state
    this.chip = bootloader(this.rom, bytes => this.answer.push(bytes))
  }

  /** Returns the chip's answer, or undefined as the cable comes out. It is then back in at once. */
  send(base64) {
    if (this.state !== "bootloader" || this.baud !== this.chip.baud) return ""
    this.chip.receive(Buffer.from(base64, "base64"))
    const answer = Buffer.concat(this.answer.splice(0))
    if (this.chip.powered) return answer.toString("base64")
    this.rom.cutAt = undefined
    this.state = "program"
    this.isOpen = false
  }
}
