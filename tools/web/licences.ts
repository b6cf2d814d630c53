// The notices of all that the page carries: the packages in its bundles, and what is in the firmware's files.
import { readdirSync } from "node:fs"
import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { FONT_PACKAGE } from "../compile/art/wide-font.ts"
import { readText } from "../disk/files.ts"
import { ROOT, VERSION } from "../disk/paths.ts"
import { RUNTIME_TAG } from "../flash/release.ts"
import { HEIC_FILE } from "./page/protocol.ts"

const NOTICE_FILE = /^(licen[cs]e|copying|notice)\b/i
const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/

const section = (title: string, ...texts: string[]): string =>
  [`${"=".repeat(40)}\n${title}`, ...texts.map(text => text.trim())].join("\n\n")

/** `inputs` are its files that were used. One may have a licence of its own beside it, as libheif has. */
function packageNotice(folder: string, inputs: string[] = []): string {
  const { name, version, license } = JSON.parse(readText(join(folder, "package.json")))
  const texts = [...new Set([folder, ...inputs.map(dirname)])].flatMap(place =>
    readdirSync(place)
      .filter(file => NOTICE_FILE.test(file))
      .map(file => readText(join(place, file))),
  )
  return section(
    `${name} ${version} (${license})`,
    `Source: https://www.npmjs.com/package/${name}/v/${version}`,
    ...new Set(texts),
  )
}

/** `inputs` are the absolute paths of the files that went into the page. */
export function licences(inputs: string[]): string {
  const own = readText(join(ROOT, "LICENSE"))
  // DeviceScript's package and its runtime's release hold no licence file.
  const microsofts = own.replace(/^Copyright.*/m, "Copyright (c) Microsoft Corporation.")
  const font = dirname(createRequire(import.meta.url).resolve(`${FONT_PACKAGE}/package.json`))
  const folderOf = (path: string): string | undefined => PACKAGE_FOLDER.exec(path)?.[0]
  // An installed Pocket Arcade is itself in a node_modules.
  const folders = new Set(inputs.map(path => folderOf(path) ?? ROOT).filter(folder => folder !== ROOT))
  const usedOf = (folder: string): string[] => inputs.filter(path => folderOf(path) === folder)
  return [
    section(`Pocket Arcade ${VERSION} (MIT)`, own),
    section(
      "DeviceScript's VM, and its library in the firmware (MIT)",
      "The VM is changed to drive the virtual handheld.\nSource: https://github.com/microsoft/devicescript",
      microsofts,
    ),
    section(
      `DeviceScript's runtime for the ESP32, ${RUNTIME_TAG} (MIT)`,
      "Source: https://github.com/microsoft/devicescript-esp32",
      microsofts,
      "It is built with ESP-IDF, Copyright (C) Espressif Systems, under the Apache License 2.0, whose text is\n" +
        "given with esptool-js below. The notices of ESP-IDF's own parts, such as FreeRTOS, lwIP, Mbed TLS and\n" +
        "Newlib, are at https://docs.espressif.com/projects/esp-idf/en/stable/esp32/COPYRIGHT.html",
    ),
    section(
      "libheif and libde265, which read HEIC photos (LGPL-3.0)",
      "Copyright (c) Dirk Farin and struktur AG. They are in libheif-js, whose licence is below. It is carried\n" +
        `unchanged, as the file ${HEIC_FILE}, which another build of it can replace.`,
      "Source: https://github.com/strukturag/libheif and https://github.com/strukturag/libde265",
    ),
    packageNotice(font),
    ...[...folders].sort().map(folder => packageNotice(folder, usedOf(folder))),
  ].join("\n\n")
}
