// A chip's serial bootloader and the flasher stub, after Espressif's description of the serial protocol:
// as much as esptool and esptool-js need to read and write.
import { createHash } from "node:crypto"
import { once } from "node:events"
import { createServer } from "node:net"
import { inflateSync, constants } from "node:zlib"

/** The registers by which esptool knows a chip, and its MAC, 24:0a:c4:12:34:56. */
const CHIPS = {
  esp32: {
    spi: [0x3ff42000, 0x3ff42080],
    registers: { 0x40001000: 0x00f01d83, 0x3ff40014: 347, 0x3ff5a004: 0xc4123456, 0x3ff5a008: 0x240a },
  },
  esp32c3: {
    id: 5,
    spi: [0x60002000, 0x60002058],
    registers: { 0x40001000: 0x1b31506f, 0x60008844: 0xc4123456, 0x60008848: 0x240a },
  },
}
const ROM_BAUD = 115200
const SECTOR = 0x1000
const FLASH_ID_4MB = 0x1640ef
const OP = {
  memoryEnd: 0x06,
  memoryData: 0x07,
  sync: 0x08,
  writeRegister: 0x09,
  readRegister: 0x0a,
  baud: 0x0f,
  writeBegin: 0x10,
  writeData: 0x11,
  md5: 0x13,
  securityInfo: 0x14,
  read: 0xd2,
}

const FAILED = { unknown: [1, 5], refused: [1, 6], checksum: [1, 7] }

const md5 = bytes => createHash("md5").update(bytes).digest()

/** Starts the bootloader, which answers through `transmit`. A write that reaches `rom.cutAt` loses power there. */
export function bootloader(rom, transmit) {
  const chip = { baud: ROM_BAUD, powered: true, receive }
  const { id, spi, registers: initial } = CHIPS[rom.chip]
  const registers = { ...initial, ...rom.fuses }
  let stubRuns = false
  let stubLoaded = false
  let write

  // SLIP frames, handled as Latin-1 text.
  const send = bytes => {
    const escaped = bytes.toString("latin1").replaceAll("\xdb", "\xdb\xdd").replaceAll("\xc0", "\xdb\xdc")
    transmit(Buffer.from(`\xc0${escaped}\xc0`, "latin1"))
  }

  /** Erases each sector as the data comes to it. */
  function program() {
    const all = inflateSync(Buffer.concat(write.blocks), { finishFlush: constants.Z_SYNC_FLUSH })
    const isCut = rom.cutAt >= write.at && rom.cutAt < write.at + all.length
    const bytes = isCut ? all.subarray(0, rom.cutAt - write.at) : all
    rom.flash
      .fill(0xff, write.at, Math.ceil((write.at + bytes.length) / SECTOR) * SECTOR)
      .set(bytes, write.at)
    if (isCut) chip.powered = false
  }

  function handle(op, checksum, body) {
    const word = index => body.readUInt32LE(4 * index)
    const reply = (value = 0, data = Buffer.alloc(0), status = [0, 0]) => {
      const tail = Buffer.from([...data, ...status, ...(stubRuns ? [] : [0, 0])])
      const head = Buffer.from([1, op, tail.length, 0, 0, 0, 0, 0])
      head.writeUInt32LE(value, 4)
      send(Buffer.concat([head, tail]))
    }
    const range = () => rom.flash.subarray(word(0), word(0) + word(1))

    if (op === OP.sync) return Array.from({ length: 8 }, () => reply(stubRuns ? 0 : 0x20120707))
    if (op === OP.readRegister) return reply(registers[word(0)])
    // The ROM spells its digest out, and only the stub can read the flash.
    if (op === OP.md5) return reply(0, stubRuns ? md5(range()) : Buffer.from(md5(range()).toString("hex")))
    if (op === OP.read && !stubRuns) return reply(0, [], FAILED.unknown)
    if (op === OP.memoryEnd && !stubLoaded) return reply(0, [], FAILED.refused)
    const hasData = op === OP.memoryData || op === OP.writeData
    if (hasData && body.subarray(16).reduce((sum, byte) => sum ^ byte, 0xef) !== checksum)
      return reply(0, [], FAILED.checksum)
    if (op === OP.memoryData) stubLoaded = true
    if (op === OP.securityInfo)
      return id
        ? reply(0, Buffer.from(new Uint32Array([rom.securityFlags ?? 0, 0, 0, id, 0]).buffer))
        : reply(0, [], FAILED.unknown)
    if (op === OP.writeRegister && word(0) === spi[0]) registers[spi[1]] = FLASH_ID_4MB
    if (op === OP.writeBegin) write = { at: word(3), blocks: [] }
    if (op === OP.writeData) {
      if (word(1) !== write.blocks.length) return reply(0, [], FAILED.refused)
      write.blocks.push(body.subarray(16))
      program()
    }
    if (!chip.powered) return
    reply()
    if (op === OP.baud) chip.baud = word(0)
    if (op === OP.memoryEnd) {
      stubRuns = true
      send(Buffer.from("OHAI"))
    }
    if (op === OP.read) {
      for (let at = 0; at < word(1); at += word(2)) send(range().subarray(at, at + word(2)))
      send(md5(range()))
    }
  }

  let pending = ""
  function receive(bytes) {
    const frames = (pending + bytes.toString("latin1")).split("\xc0")
    pending = frames.pop()
    for (const text of frames) {
      const frame = Buffer.from(text.replaceAll("\xdb\xdc", "\xc0").replaceAll("\xdb\xdd", "\xdb"), "latin1")
      // Shorter frames only acknowledge data that was read.
      if (frame.length >= 8) handle(frame[1], frame[4], frame.subarray(8))
    }
  }
  return chip
}

/** The fuses that hold an ESP32-C3's revision. */
export const c3Revision = (major, minor) => ({ 0x60008850: minor << 18, 0x60008858: major << 24 })

export const blankChip = (chip, fuses = c3Revision(0, 4)) => ({
  chip,
  fuses,
  flash: Buffer.alloc(0x400000, 0xff),
})

/**
 * The bootloader on a loopback socket, which has no reset lines. The chip was put there by hand, and stays as each
 * connection leaves it: as with esptool 5.3's stub, a raised rate lasts, and the next greeting goes unheard.
 * With `rom.autoReset` it runs its program at the first connection, and is taken to be reset before each later one.
 */
export async function startRom(t, chip, fuses = undefined) {
  const rom = Object.assign(blankChip(chip, fuses), { connections: 0, autoReset: false })
  let line
  const start = () => bootloader(rom, bytes => line.write(bytes))
  let running = start()
  const server = createServer(socket => {
    line = socket
    rom.connections++
    if (rom.autoReset) running = rom.connections > 1 ? start() : undefined
    const receive = running?.baud === ROM_BAUD ? running.receive : () => {}
    socket
      .setNoDelay()
      .on("error", () => {})
      .on("data", receive)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  t.after(() => server.close())
  return Object.assign(rom, { port: `socket://127.0.0.1:${server.address().port}` })
}
