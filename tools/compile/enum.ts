// Enums for generated firmware modules. The compiler folds their members, so they cost nothing.

/** The source of an exported enum whose members count up from 0. */
export function enumSource(name: string, members: readonly string[]): string {
  return `export enum ${name} { ${members.join(", ")} }\n`
}
