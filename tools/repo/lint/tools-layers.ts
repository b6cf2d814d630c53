// Which folder of tools may import which. A folder may only name folders above it, so no cycle can form.
const BASE = ["", "terminal", "disk", "content"]
const GAME = [...BASE, "virtual", "saves", "compile/art", "compile", "harness", "harness/bench"]
const BUILDING = [...BASE, "virtual", "project", "project/boards", "compile"]

/**
 * "" is formats.ts, at the top of tools. A name stands for that folder alone, without those inside it, and
 * `*` for one game throughout a row. Shared code reaches the games only through project/game-tools.ts.
 */
export const LAYERS: [folder: string, mayImport: string[]][] = [
  ["", []],
  ["terminal", []],
  ["disk", ["terminal"]],
  ["content", ["terminal"]],
  ["virtual", [""]],
  ["project", BASE],
  ["project/boards", [...BASE, "virtual", "project"]],
  ["saves", [...BASE, "virtual", "project"]],
  ["compile/art", BASE],
  ["compile/optimise", []],
  ["compile/checks", []],
  [
    "compile",
    [...BASE, "virtual", "project", "project/boards", "compile/art", "compile/checks", "compile/optimise"],
  ],
  ["harness", [...BUILDING, "saves"]],
  ["harness/bench", [...BUILDING, "saves", "harness"]],
  ["harness/soak", [...BUILDING, "saves", "harness"]],
  ["harness/rules", [...BUILDING, "harness"]],
  ["maker", BUILDING],
  ["flash/core", [...BASE, "virtual", "saves", "compile"]],
  ["flash", [...BUILDING, "saves", "flash/core"]],
  ["web/page/input", ["virtual"]],
  ["web/page", ["", "terminal", "virtual", "saves", "compile", "web/page/input"]],
  ["web/page/content", ["terminal", "content", "web/page"]],
  ["web/page/share", ["terminal", "content", "virtual", "web/page", "web/page/content"]],
  ["web/page/worker", [...BASE, "compile/art", "web/page", "web/page/content"]],
  ["web/page/install", [...BASE, "virtual", "saves", "flash/core", "web/page", "web/page/content"]],
  [
    "web/page/entry",
    [
      "terminal",
      "compile",
      "web/page",
      "web/page/input",
      "web/page/content",
      "web/page/share",
      "web/page/worker",
      "web/page/install",
    ],
  ],
  ["web", [...BUILDING, "compile/art", "saves", "flash", "web/page"]],
  ["games/*/levels", BASE],
  ["games/*/*", [...BASE, "virtual", "compile/art", "games/*/levels"]],
  ["games/*", [...GAME, "games/*/*"]],
  ["repo/setup", []],
  ["repo/lint", BASE],
  ["repo/docs", [...BUILDING, "saves", "harness", "harness/bench"]],
  ["repo/page-texts", [...BUILDING, "web"]],
  ["repo", ["repo/setup"]],
  [
    "cli",
    [
      ...BUILDING,
      "saves",
      "harness",
      "harness/bench",
      "harness/soak",
      "harness/rules",
      "maker",
      "flash",
      "web/page",
      "web",
    ],
  ],
]
