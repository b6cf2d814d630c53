// The browser that the tests drive.
import { statSync } from "node:fs"
import { createRequire } from "node:module"
import { homedir } from "node:os"
import { delimiter, join, resolve } from "node:path"
import { ROOT, run } from "./run.js"

/** The headless shell comes first, since it spends nothing on windows. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chromium-browser",
]

/**
 * @param {string} path
 * @returns {boolean}
 */
function isFile(path) {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/**
 * @param {string} name
 * @returns {string[]}
 */
function onPath(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name
  return (process.env.PATH ?? "").split(delimiter).flatMap(folder => (folder ? join(folder, file) : []))
}

/** @returns {string[]} */
function usualPlaces() {
  if (process.platform === "darwin")
    return ["/Applications", join(homedir(), "Applications")].flatMap(folder =>
      ["Chromium", "Google Chrome"].map(name => join(folder, `${name}.app`, "Contents", "MacOS", name)),
    )
  if (process.platform !== "win32") return []
  const programs = [
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ]
  const folders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap(
    name => process.env[name] ?? [],
  )
  return programs.flatMap(program => folders.map(folder => join(folder, program)))
}

/** @returns {string[]} */
function playwrightsOwn() {
  try {
    return [createRequire(import.meta.url)("playwright-core").chromium.executablePath()]
  } catch {
    return []
  }
}

/**
 * The path of a Chromium or a Chrome, if there is one.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM } = process.env
  if (!CHROMIUM)
    return [...NAMES.flatMap(onPath), ...usualPlaces()].find(isFile) ?? playwrightsOwn().find(isFile)
  const chosen = [resolve(CHROMIUM), ...onPath(CHROMIUM)].find(isFile)
  if (!chosen) throw new Error(`CHROMIUM is set to ${CHROMIUM}, but there is no such program.`)
  return chosen
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return
  console.log("Installing Chromium for the browser tests...")
  if (process.getuid?.() === 0 && isFile("/etc/debian_version")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" }
    const packages = ["--no-install-recommends", "chromium-headless-shell", "fonts-liberation"]
    if (run("apt-get", ["update"], { env })) run("apt-get", ["install", "-y", ...packages], { env })
    if (findChromium()) return
  }
  run(process.execPath, [join(ROOT, "node_modules", "playwright-core", "cli.js"), "install", "chromium"])
  if (!findChromium())
    throw new Error("The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.")
}
