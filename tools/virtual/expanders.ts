// The I2C parts that keys hang on, each as its maker describes it.
import type { I2cPart } from "./keys.ts"

/** A part from its power-on. `levels` has a bit for each of its pins: 0 where something outside pulls it low. */
export interface Expander {
  write(bytes: Uint8Array): void
  read(into: Uint8Array, levels: number): void
}

/** It has no registers. A byte written is its outputs, and a pin that is written 0 reads 0 whatever its key does. */
function pcf8574(): Expander {
  let latch = 0xff
  return {
    write: bytes => void (latch = bytes.at(-1)!),
    read: (into, levels) => void into.fill(levels & latch),
  }
}

const REGISTER = { input: 0, output: 2, polarity: 4, direction: 6 }

/** The first byte written points at one of four pairs of registers. Each byte after it moves to the pair's other half. */
function pca9555(): Expander {
  const registers = Uint8Array.of(0, 0, 0xff, 0xff, 0, 0, 0xff, 0xff)
  // Its data sheet promises no pointer at power-on, so this is one that gives no keys.
  let pointer = REGISTER.output
  const input = (port: number, levels: number): number => {
    const inputs = registers[REGISTER.direction + port]
    const pins = ((levels >> (8 * port)) & inputs) | (registers[REGISTER.output + port] & ~inputs)
    return pins ^ registers[REGISTER.polarity + port]
  }
  return {
    write([command, ...data]) {
      pointer = command % registers.length
      for (const byte of data) {
        registers[pointer] = byte
        pointer ^= 1
      }
    },
    read(into, levels) {
      for (let i = 0; i < into.length; i++) {
        into[i] = pointer < REGISTER.output ? input(pointer, levels) : registers[pointer]
        pointer ^= 1
      }
    },
  }
}

/** GameBoy.ino in m5stack/FACES-Firmware answers every read with its port, changed or not, and ignores writes. */
function faces(): Expander {
  return {
    write: () => undefined,
    read(into, levels) {
      into.fill(0xff)
      into[0] = levels
    },
  }
}

export interface ExpanderFacts {
  bits: number
  maxKHz: number
  addresses: number[]
  /** How long it holds the clock low in each transfer. The figure for a processor is an assumption. */
  stretchMs: number
  powerOn(): Expander
}

const eightFrom = (first: number): number[] => Array.from({ length: 8 }, (_, i) => first + i)

export const EXPANDERS: Record<I2cPart, ExpanderFacts> = {
  // The PCF8574A differs only in its addresses.
  pcf8574: {
    bits: 8,
    maxKHz: 100,
    addresses: [0x20, 0x38].flatMap(eightFrom),
    stretchMs: 0,
    powerOn: pcf8574,
  },
  pca9555: { bits: 16, maxKHz: 400, addresses: eightFrom(0x20), stretchMs: 0, powerOn: pca9555 },
  faces: { bits: 8, maxKHz: 400, addresses: [0x08], stretchMs: 0.05, powerOn: faces },
}
