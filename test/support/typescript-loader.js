// Test processes load TypeScript as the command does.
import { register } from "node:module"

register("../../tools/cli/typescript-hooks.js", import.meta.url)
process.setSourceMapsEnabled(true)
