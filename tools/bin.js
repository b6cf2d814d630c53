#!/usr/bin/env node
// The tools are TypeScript and run as they are, so that no installation needs a build step.
import { register } from "tsx/esm/api"

register({ tsconfig: false })
await import("./cli/main.ts")
