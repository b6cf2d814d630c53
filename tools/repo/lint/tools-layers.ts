// Which folder of tools may import which. A folder may only name folders above it, so no cycle can form.
const GAME = ["", "virtual", "saves", "compile/art", "compile", "harness", "harness/bench"]
const BUILDING = ["", "virtual", "project", "project/boards", "compile"]

/**
 * "" is the files at the top of tools. A name stands for that folder alone, without those inside it, and
 * `*` for one game throughout a row. Shared code reaches the games only through project/game-tools.ts.
 */
export const LAYERS: [folder: string, mayImport: string[]][] = [
  ["", []],
  ["virtual", []],
  ["project", [""]],
  ["project/boards", ["", "virtual", "project"]],
  ["saves", ["", "virtual", "project"]],
  ["compile/art", [""]],
  ["compile/optimise", []],
  ["compile", ["", "virtual", "project", "project/boards", "compile/art", "compile/optimise"]],
  ["harness", [...BUILDING, "saves", "compile/art"]],
  ["harness/bench", [...BUILDING, "saves", "harness"]],
  ["harness/soak", [...BUILDING, "saves", "harness"]],
  ["harness/rules", [...BUILDING, "harness"]],
  ["maker", BUILDING],
  ["flash/core", ["", "virtual", "saves", "compile"]],
  ["flash", [...BUILDING, "saves", "flash/core"]],
  ["web/page/input", ["virtual"]],
  ["web/page", ["virtual", "saves", "compile", "web/page/input"]],
  ["web/page/install", ["", "virtual", "saves", "flash/core", "web/page"]],
  ["web/page/entry", ["compile", "web/page", "web/page/input", "web/page/install"]],
  ["web", [...BUILDING, "flash", "web/page"]],
  ["games/*/levels", [""]],
  ["games/*/*", ["", "virtual", "compile/art", "games/*/levels"]],
  ["games/*", [...GAME, "games/*/*"]],
  ["repo/setup", []],
  ["repo/lint", [""]],
  ["repo/docs", [...BUILDING, "saves", "harness", "harness/bench"]],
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
