// Test processes load TypeScript as the command does. With --enable-source-maps, a failure has its true line.
import { register } from "node:module"

register("../../tools/cli/typescript-hooks.js", import.meta.url)
await import("./shared-compilers.ts")
