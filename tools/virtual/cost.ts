// The cost model behind every figure for device time. docs/performance.md gives its sources.

const INSTRUCTIONS_PER_WASM = 0.75
const INSTRUCTIONS_PER_PIXEL = 9
const CYCLES_PER_INSTRUCTION = 2
const CYCLES_PER_MS = 160_000
const TRANSACTION_MS = 0.05

/** The period of the ESP32 port's main loop. */
export const TICK_MS = 10
/** An image leaves in chunks of whole columns, of at most this size. */
export const CHUNK_BYTES = 1024

export function processorMs(wasmInstructions: number, pixelsSent = 0): number {
  const instructions = INSTRUCTIONS_PER_WASM * wasmInstructions + INSTRUCTIONS_PER_PIXEL * pixelsSent
  return (instructions * CYCLES_PER_INSTRUCTION) / CYCLES_PER_MS
}

export function transactionMs(bytes: number, clockHz: number): number {
  return (bytes * 8 * 1000) / clockHz + TRANSACTION_MS
}
