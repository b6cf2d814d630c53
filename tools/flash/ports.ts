// Finds the USB serial port that a board is on. No port is opened.
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { UserError } from "../terminal/errors.ts"
import { bootloaderAdvice } from "./core/advice.ts"

/** The names that Linux and macOS give to USB serial ports. */
const USB_SERIAL = /^(tty(USB|ACM|CH\d+USB)\d+|cu\.(usbserial|usbmodem|wchusbserial|SLAB_USBtoUART).*)$/

export function unixPorts(folder = "/dev"): string[] {
  return readdirSync(folder)
    .filter(name => USB_SERIAL.test(name))
    .map(name => join(folder, name))
}

async function windowsPorts(): Promise<string[]> {
  try {
    // It has native code and is an optional dependency, so it may be absent.
    const { SerialPort } = await import("serialport")
    const ports = await SerialPort.list()
    return ports.filter(port => port.vendorId).map(port => port.path)
  } catch {
    throw new UserError(
      "The serial ports cannot be listed. Find the board's in Device Manager and name it, as in --port COM3.",
    )
  }
}

export async function listPorts(): Promise<string[]> {
  return process.platform === "win32" ? windowsPorts() : unixPorts()
}

export function onlyPort(ports: string[], bootloader?: string): string {
  if (ports.length === 1) return ports[0]
  if (!ports.length)
    throw new UserError(
      "No board was found on USB. Plug it in with a cable that carries data, not only power, and switch it on.\n" +
        "If it still does not show, install the driver of its USB bridge (CP210x or CH340), or name its port with --port.\n" +
        `A board with no bridge may show only in its bootloader. ${bootloaderAdvice(bootloader)}`,
    )
  const choices = ports.toSorted().map(port => `\n  --port ${port}`)
  throw new UserError(`There are several USB serial ports. Add the board's:${choices.join("")}`)
}
