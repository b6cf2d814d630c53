// The Chinese image, and the means to read its screens.
import { buildFirmware } from "../../tools/compile/build.ts"
import { readText } from "../../tools/disk/files.ts"
import { findProject } from "../../tools/project/project.ts"
import { loadCharacters } from "./screen.ts"

for (const [path, real] of findProject()) if (path.endsWith("/zh-CN.po")) await loadCharacters(readText(real))

export const chineseFor = (board = "devkit_st7735") => buildFirmware({ board, language: "zh-CN" })
