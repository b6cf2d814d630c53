#!/usr/bin/env node
// The tools are TypeScript and run as they are, so that no installation needs a build step.
import { register } from "node:module"

register("./cli/typescript-hooks.js", import.meta.url)
await import("./cli/main.ts")
