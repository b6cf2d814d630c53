// Where the VM of DeviceScript 2.16.4 keeps things, in bytes. tools/compile/runtime.ts checks that it is that VM.

export const CTX = {
  pinCount: 74,
  self: 88,
  args: 96,
  frame: 232,
  fiber: 236,
  mainFiber: 240,
  gc: 288,
  pins: 296,
} as const
export const FIBER = { awaited: 8, kind: 16 } as const
export const FIBER_AWAITING = 5
export const FRAME = { pc: 4, caller: 12 } as const
/** A value is a double, or else has its type in its high word. */
export const VALUE = {
  exponentMask: 0x7ff00000,
  integerType: -1,
  objectType: 8,
  undefined: 0,
  nan: 2,
} as const
export const ARRAY = { tag: 3, length: 8, capacity: 10, values: 12 } as const
export const PIN = { size: 24, gpio: 13, mode: 14 } as const
export const IMAGE = { width: 4, height: 6, stride: 8, bpp: 10, pixels: 12 } as const
export const HEAP = { firstChunk: 4, chunkEnd: 4, chunkStart: 8, freeTag: 1 } as const

/** The address of the 64-bit count of milliseconds behind `millis()`. */
export const UPTIME_MS = 34952
