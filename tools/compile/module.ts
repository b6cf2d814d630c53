// Generated firmware modules.

/** Bytes become a `hex` literal, which the VM reads straight from flash. */
export type Constant = number | string | Uint8Array | Uint8Array[]

function literal(value: Constant): string {
  if (value instanceof Uint8Array) return `hex\`${Buffer.from(value).toString("hex")}\``
  return Array.isArray(value) ? `[${value.map(literal).join(", ")}]` : JSON.stringify(value)
}

export function constantsModule(constants: Record<string, Constant>): string {
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${literal(value)}\n`)
    .join("")
}
