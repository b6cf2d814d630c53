import type { Chip } from "./board.ts"

export interface ChipFacts {
  name: string
  /** GPIOs that can be inputs and outputs, leaving out those of the flash and USB. */
  io: number[]
  inputOnly: number[]
  /** Those of `io` that a module with PSRAM keeps for it. */
  psram?: number[]
  /** GPIOs of the ADC that the runtime reads. */
  analog: number[]
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i)

export const CHIPS: Record<Chip, ChipFacts> = {
  esp32: {
    name: "ESP32",
    io: [0, 2, 4, 5, 12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 25, 26, 27, 32, 33],
    inputOnly: range(34, 39),
    psram: [16, 17],
    analog: range(32, 39),
  },
  esp32c3: { name: "ESP32-C3", io: [...range(0, 10), 20, 21], inputOnly: [], analog: range(0, 4) },
  esp32s3: {
    name: "ESP32-S3",
    io: [...range(0, 18), 21, ...range(33, 48)],
    inputOnly: [],
    analog: range(1, 10),
  },
}
