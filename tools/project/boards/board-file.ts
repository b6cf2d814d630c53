// What a board file holds.
import type { BatteryDivider, Chip, PanelModule } from "../../virtual/board.ts"
import type { KeyFields } from "./keys.ts"

/** schema.ts describes each field. */
export interface BoardFile extends KeyFields {
  devName: string
  archId: Chip
  productId: string
  sPin?: Record<string, number>
  $psramPins?: Record<string, number>
  $panel: PanelModule
  $battery?: BatteryDivider
  $source?: string
  $notes?: string[]
  $bootloader?: string
  $toWire?: string[]
  $services?: { service: string; name?: unknown }[]
}

/** Reports a fault at the key that `keys` lead to. */
export type Fail = (keys: string[], message: string) => never
