// Generated firmware modules.
import { MAX_BUFFER_BYTES } from "../content/packer.ts"
import { UserError } from "../terminal/errors.ts"

export const generated = (name: string): string => `src/generated/${name}.ts`

/** Bytes that lie compressed in flash, and are expanded into the heap at power-on. */
export interface Compressed {
  tokens: Uint8Array
  size: number
}

/** What a module of src/generated opens with, if it holds something `Compressed`. */
export const EXPAND_IMPORT = 'import { expand } from "../engine/core/expand"\n'

/** Bytes become a `hex` literal, which the VM reads straight from flash. */
export type Constant = boolean | number | string | Uint8Array | Compressed | (Uint8Array | Compressed)[]

export type FlashData = Record<string, Uint8Array | (Uint8Array | Compressed)[]>

function literal(name: string, value: Constant): string {
  if (typeof value === "number" || typeof value === "boolean") return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(item => literal(name, item)).join(", ")}]`
  if (typeof value === "object" && "tokens" in value)
    return `expand(${literal(name, value.tokens)}, 0, ${value.size})`
  const bytes = Buffer.from(value)
  if (bytes.length > MAX_BUFFER_BYTES)
    throw new UserError(
      `The flash data ${name} takes ${bytes.length} bytes, and the VM can read ${MAX_BUFFER_BYTES} in one piece.`,
    )
  return typeof value === "string" ? JSON.stringify(value) : `hex\`${bytes.toString("hex")}\``
}

export function constantsModule(constants: Record<string, Constant>): string {
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${literal(name, value)}\n`)
    .join("")
}
