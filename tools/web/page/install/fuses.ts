// What a chip's fuses tell, where esptool-js does not ask or gives only a part.
import type { ESPLoader } from "esptool-js"

/** The chips after the ESP32 have these in esptool-js, though its common type lacks them. */
interface Versioned {
  getMajorChipVersion?(loader: ESPLoader): Promise<number>
  getMinorChipVersion?(loader: ESPLoader): Promise<number>
}

/** Fields of the ESP32's first block of fuses. */
const ESP32_FUSES = {
  minorRevision: { address: 0x3ff5a014, shift: 24, mask: 3 },
  encryptionCount: { address: 0x3ff5a000, shift: 20, mask: 0x7f },
  secureBoot: { address: 0x3ff5a018, shift: 4, mask: 3 },
}

const isEsp32 = (loader: ESPLoader): boolean => loader.chip.CHIP_NAME === "ESP32"

async function esp32Fuse(loader: ESPLoader, name: keyof typeof ESP32_FUSES): Promise<number> {
  const { address, shift, mask } = ESP32_FUSES[name]
  return ((await loader.readReg(address)) >>> shift) & mask
}

/** v1.2 is 102. `getChipRevision` gives the major number on an ESP32, but the minor on a C3. */
export async function readRevision(loader: ESPLoader): Promise<number | undefined> {
  if (isEsp32(loader))
    return 100 * (await loader.chip.getChipRevision!(loader)) + (await esp32Fuse(loader, "minorRevision"))
  const chip = loader.chip as Versioned
  if (!chip.getMajorChipVersion || !chip.getMinorChipVersion) return undefined
  return 100 * (await chip.getMajorChipVersion(loader)) + (await chip.getMinorChipVersion(loader))
}

/** Each fuse of the count that is burnt turns encryption on or off. */
const isEncrypted = (count: number): boolean => count.toString(2).replaceAll("0", "").length % 2 === 1

export async function isLocked(loader: ESPLoader): Promise<boolean> {
  if (isEsp32(loader))
    return (
      (await esp32Fuse(loader, "secureBoot")) !== 0 || isEncrypted(await esp32Fuse(loader, "encryptionCount"))
    )
  const { parsedFlags, flashCryptCnt } = await loader.getSecurityInfo()
  return parsedFlags.SECURE_BOOT_EN || isEncrypted(flashCryptCnt)
}
