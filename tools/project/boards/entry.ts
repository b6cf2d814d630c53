// The program's entry for a board, generated from its file. It names only what the board has, so the rest costs no code.
import { batteryEntry } from "./battery.ts"
import { keysEntry } from "./keys.ts"
import { panelEntry } from "./panel.ts"
import type { BoardFile } from "./board-file.ts"

/** The first line of a generated entry, which tells it from one that the user wrote. */
export const GENERATED_MARK = "// Generated from the board file by pocket-arcade. Do not edit."

interface Part {
  imports: string[]
  /** Statements that come first. */
  setUp?: string[]
  /** Fields of the `Device`. */
  fields: string[]
}

/** The runtime's services, each started if the board has its pin. */
const SERVICES = [
  { label: "BUZZER", start: "startBuzzer", settings: "", field: "tone", wrap: "toneOf", module: "buzzer" },
  {
    label: "LCD_BL",
    start: "startLightBulb",
    settings: ", dimmable: true",
    field: "dim",
    wrap: "dimmerOf",
    module: "backlight",
  },
]

function servicesEntry(id: string, { pins }: BoardFile): Part {
  const services = SERVICES.filter(({ label }) => label in pins)
  const imports = services.flatMap(({ start, wrap, module }) => [
    `import { ${start} } from "@devicescript/servers"`,
    `import { ${wrap} } from "../hardware/${module}"`,
  ])
  return {
    // The import also tells the compiler which board this is.
    imports: [`import { pins } from "@dsboard/${id}"`, ...imports],
    fields: services.map(
      ({ label, field, start, settings, wrap }) =>
        `${field}: ${wrap}(${start}({ pin: pins.${label}${settings} }))`,
    ),
  }
}

export function generateEntry(id: string, file: BoardFile): string {
  const parts: Part[] = [panelEntry(file), keysEntry(file), batteryEntry(file), servicesEntry(id, file)]
  return [
    GENERATED_MARK,
    ...new Set(parts.flatMap(({ imports }) => imports)),
    `import { runArcade } from "../shell/arcade"`,
    "",
    ...parts.flatMap(({ setUp = [] }) => setUp),
    "await runArcade({",
    ...parts.flatMap(({ fields }) => fields).map(field => `  ${field},`),
    "})\n",
  ].join("\n")
}

/** Where an entry that the user wrote says otherwise than the board's file. */
export function disagreements(entry: string, file: BoardFile): string[] {
  const code = entry.replace(/\/\/.*|\/\*[^]*?\*\//g, "")
  const controller = /\b((?:st|ili)\d+)\s*\(/.exec(code)?.[1]
  const causes: string[] = []
  if (controller && controller !== file.$panel.controller)
    causes.push(`it drives an ${controller}, but the board's file names an ${file.$panel.controller}`)
  if (file.$keys && !/\breadKeys\b/.test(code))
    causes.push(`it does not read the "$keys" of the board's file`)
  return causes
}
