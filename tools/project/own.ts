// What belongs to the folder that a command runs in, as against the installation.
import { existsSync } from "node:fs"
import { resolve } from "node:path"
import type { Project } from "./project.ts"

export function isCheckout(): boolean {
  return existsSync("devsconfig.json") && existsSync("src/engine")
}

export function isOwn(project: Project, path: string): boolean {
  return project.get(path) === resolve(path)
}
