// What belongs to the folder that a command runs in, as against the installation.
import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { ROOT } from "../disk/paths.ts"
import type { Project } from "./project.ts"

export function isCheckout(): boolean {
  return existsSync("devsconfig.json") && existsSync("src/engine")
}

export function isOwn(project: Project, path: string): boolean {
  return project.get(path) === resolve(path)
}

/** Whether it belongs to a game that a path or a package brings. */
export function isShared(project: Project, path: string): boolean {
  return !isOwn(project, path) && project.get(path) !== join(ROOT, path)
}
