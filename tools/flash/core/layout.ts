// Where things lie in a board's flash. The runtime's partition table fixes all of it.
import type { Chip } from "../../virtual/board.ts"

export const SECTOR_BYTES = 0x1000
export const PARTITION_TABLE_AT = 0x8000
export const CONFIG_AT = 0x9000
export const CONFIG_BYTES = 0x2000
export const APP_AT = 0x10000
export const STORE_AT = 0x1c0000

/** The runtime's file starts with the bootloader, so it is written where the chip looks for that. */
export const RUNTIME_AT: Record<Chip, number> = { esp32: 0x1000, esp32c3: 0, esp32s3: 0 }

export const hex = (address: number): string => `0x${address.toString(16)}`
