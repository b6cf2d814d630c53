// The DeviceScript runtime as a file: bootloader, partition table, config block and application.
import { md5 } from "@noble/hashes/legacy.js"
import { CHIPS } from "../../virtual/chips.ts"
import { UserError } from "../../terminal/errors.ts"
import type { Chip } from "../../virtual/board.ts"
import { STORE_BYTES } from "../../virtual/store.ts"
import { viewOf } from "../../content/sections.ts"
import { appVersion, imageChip, measureImage } from "./esp-image.ts"
import {
  APP_AT,
  CONFIG_AT,
  CONFIG_BYTES,
  PARTITION_TABLE_AT,
  RUNTIME_AT,
  SECTOR_BYTES,
  STORE_AT,
} from "./layout.ts"
import { sameBytes } from "../../saves/check.ts"
import { t } from "../../terminal/words.ts"

const ROW_BYTES = 32
const PARTITION_ROW = 0x50aa
const DIGEST_ROW = 0xebeb
const DEVICESCRIPT_TYPE = 0x8a

function layoutFault(table: Uint8Array): string | undefined {
  const rows: DataView[] = []
  let at = 0
  for (
    ;
    at < table.length - ROW_BYTES && viewOf(table).getUint16(at, true) === PARTITION_ROW;
    at += ROW_BYTES
  )
    rows.push(viewOf(table.subarray(at, at + ROW_BYTES)))
  if (!rows.length) return t("it has no partition table, so it is not a whole runtime")
  const digest = md5(table.subarray(0, at))
  if (
    viewOf(table).getUint16(at, true) === DIGEST_ROW &&
    !sameBytes(digest, table.subarray(at + 16, at + ROW_BYTES))
  )
    return t("its partition table is damaged")
  const has = (address: number, size: number): boolean =>
    rows.some(
      row =>
        row.getUint8(2) === DEVICESCRIPT_TYPE &&
        row.getUint32(4, true) === address &&
        row.getUint32(8, true) === size,
    )
  if (!has(CONFIG_AT, CONFIG_BYTES) || !has(STORE_AT, STORE_BYTES))
    return t("its partitions are not those of the DeviceScript runtime")
}

/** Why `file` is not a runtime for `chip`, or undefined if it is one. */
export function runtimeFault(file: Uint8Array, chip: Chip): string | undefined {
  const from = (address: number): Uint8Array => file.subarray(address - RUNTIME_AT[chip])
  const { name } = CHIPS[chip]
  const builtFor = imageChip(file)
  if (!builtFor) return t("it is not an ESP32 firmware image")
  if (builtFor !== name)
    return t("it is built for an {builtFor}, and this board has an {name}", { builtFor, name })
  if (from(APP_AT).length === 0) return t("it is cut short")
  const layout = layoutFault(from(PARTITION_TABLE_AT).subarray(0, SECTOR_BYTES))
  if (layout) return layout

  const app = from(APP_AT).subarray(0, STORE_AT - APP_AT)
  for (const part of [file, app]) {
    const length = measureImage(part)
    if (typeof length === "string") return t(length === "damaged" ? "it is damaged" : "it is cut short")
  }
  if (imageChip(app) !== name) return t("its application is not built for an {name}", { name })
  const version = appVersion(app)
  if (/^v([01]\.|2\.(\d|1[0-5])\.)/.test(version))
    return t("it is version {version}, and the firmware needs 2.16", { version })
}

/** A checked runtime with the board's config in it, cut after the application so that it spares the store. */
export function bakeConfig(file: Uint8Array, chip: Chip, config: Uint8Array): Uint8Array {
  if (config.length > CONFIG_BYTES)
    throw new UserError(
      t("The board's config takes {length} bytes, and only {room} fit.", {
        length: String(config.length),
        room: String(CONFIG_BYTES),
      }),
    )
  const [configAt, appAt] = [CONFIG_AT, APP_AT].map(address => address - RUNTIME_AT[chip])
  const end = appAt + (measureImage(file.subarray(appAt)) as number)
  const baked = new Uint8Array(Math.ceil(end / SECTOR_BYTES) * SECTOR_BYTES).fill(0xff)
  baked.set(file.subarray(0, end))
  baked.fill(0xff, configAt, configAt + CONFIG_BYTES).set(config, configAt)
  return baked
}
