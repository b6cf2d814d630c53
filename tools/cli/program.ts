// Every command's flags and help. Its work is in the file of its name, which is loaded when it is called.
import { Command, CommanderError, Option } from "commander"
import { VERSION } from "../disk/paths.ts"
import { SCRIPT_HELP } from "../harness/script.ts"
import { DEFAULT_PORT } from "../project/defaults.ts"
import { loadGameParts } from "../project/game-tools.ts"
import { DEFAULT_TEMPLATE, TEMPLATES } from "../project/templates.ts"
import { wholeNumber } from "../terminal/arguments.ts"
import { explained, UserError } from "../terminal/errors.ts"
import { forgetNotices } from "../terminal/notices.ts"
import { printable } from "../terminal/printable.ts"
import { KEYS } from "../virtual/board.ts"
import { DeviceFault } from "../virtual/fault.ts"
import {
  addEncodingOption,
  withBoardOption,
  withBuildFlags,
  withBuildOptions,
  withLinkOptions,
  withOptimiseOption,
  withProjectBoard,
  withRuntimesOption,
  withSlowdownOption,
} from "./options.ts"

/** What tools/games/NAME/cli.ts exports. Every command loads it, so its actions import their work when they run. */
interface CliPart {
  addCommands(program: Command): void
}

function lazily(
  load: () => Promise<{ action(...args: never[]): void | Promise<void> }>,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load()).action(...(args as never[]))
}

function addPlay(program: Command): void {
  withSlowdownOption(withRuntimesOption(withBuildFlags(program.command("play"))))
    .description("play the virtual handheld in a browser, and rebuild it when a source file changes")
    .option(
      "--port <n>",
      `the port on 127.0.0.1, or 0 for any (default: the first free one from ${DEFAULT_PORT})`,
      wholeNumber(0, 65535),
    )
    .action(lazily(() => import("./play.ts")))
}

function addFlash(program: Command): void {
  const command = withBuildOptions(program.command("flash"))
  // Keeps the help from offering a default that the command refuses.
  command.options.find(option => option.long === "--board")?.default(undefined)
  withLinkOptions(command)
    .description("install or update Pocket Arcade on a board, keeping its saves")
    .option("--runtime <file>", "use this DeviceScript runtime image instead of downloading one")
    .option("--erase", "start clean, without the board's saves, scores and settings")
    .option("--keep", "keep the photos, packs and walls of your own that are on the board")
    .option("--yes", "agree to every question; without --keep, content that the build lacks is removed")
    .addHelpText("after", "\nExample:\n  pocket-arcade flash --board devkit_st7735")
    .action(lazily(() => import("./flash.ts")))
}

function addBackup(program: Command): void {
  withLinkOptions(withProjectBoard(program.command("backup")))
    .description("copy a board's saves and scores to a file")
    .argument("<file>", "the backup to write; the virtual handheld opens it too")
    .option("--board <id>", "stop unless the chip is this board's")
    .action(lazily(() => import("./backup.ts")))
}

function addRestore(program: Command): void {
  withLinkOptions(withProjectBoard(program.command("restore")))
    .description("put the saves and scores from a backup on a board")
    .argument("<file>", "a backup, from a board or from the virtual handheld")
    .option("--board <id>", "stop unless the chip is this board's")
    .option("--yes", "agree to every question")
    .action(lazily(() => import("./restore.ts")))
}

function addBuild(program: Command): void {
  withBuildOptions(program.command("build"))
    .description("compile the firmware, and show how much room is left")
    .option("--out <dir>", "the folder to write firmware.devs into", "build")
    .action(lazily(() => import("./build.ts")))
}

function addRun(program: Command): void {
  withSlowdownOption(withBuildOptions(program.command("run")))
    .description("play a script of presses on the virtual handheld, headless and the same every time")
    .option("--keys <script>", "the script, or a file that holds it", "")
    .option("--seed <n>", "the seed of the chip's random source", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--flash <file>", "start from the saves in this file, if it exists, and write them back")
    .option("--png <file>", "write the last picture")
    .option("--gif <file>", "record the whole run")
    .option("--log", "print the firmware's log")
    .addOption(
      new Option("--hold <key>", "hold a key while the power comes on: b opens the self-test").choices(KEYS),
    )
    .addHelpText(
      "after",
      `${SCRIPT_HELP}\n\nExample:\n  pocket-arcade run --keys "a a a a left up right" --png 2048.png`,
    )
    .action(lazily(() => import("./run.ts")))
}

function addNew(program: Command): void {
  program
    .command("new")
    .description("start a game of your own in this folder, with art, a unit test and types for an editor")
    .argument("<name>", "its folder in src/games, such as snake")
    .addOption(
      new Option("--template <name>", "the game to start from: one on a still screen, or one that scrolls")
        .choices(Object.keys(TEMPLATES))
        .default(DEFAULT_TEMPLATE),
    )
    .action(lazily(() => import("./new.ts")))
}

function addTranslate(program: Command): void {
  program
    .command("translate")
    .description("write or update a language's PO files from the art, for a translator to fill in")
    .argument("<language>", "its tag, such as fr or zh-CN")
    .action(lazily(() => import("./translate.ts")))
}

function addTest(program: Command): void {
  withOptimiseOption(program.command("test"))
    .description("run the *.test.ts of this folder's games in DeviceScript's simulator")
    .argument("[words...]", "run only the files whose path holds one of these")
    .option("--stock", "run each file with the stock `devs run --test`, which is much slower")
    .action(lazily(() => import("./test.ts")))
}

function addBoards(program: Command): void {
  program
    .command("boards")
    .description("list the boards, and check their files")
    .action(lazily(() => import("./boards.ts")))
}

function addWiring(program: Command): void {
  withBoardOption(program.command("wiring"))
    .description("show what to wire to each pin of a board, your own too")
    .option("--svg <file>", "also write a diagram")
    .action(lazily(() => import("./wiring.ts")))
}

function addSite(program: Command): void {
  withRuntimesOption(withBuildOptions(program.command("site")))
    .description("write the play page, with its installer, as a static site or as one file")
    .argument("[dir]", "the folder to write into")
    .option("--single <file>", "write it as one HTML file, which works with no server and no network")
    .action(lazily(() => import("./site.ts")))
}

function addBench(program: Command): void {
  withSlowdownOption(withBuildOptions(program.command("bench")))
    .description("measure the games' modelled speed and memory: ours, or yours with --games")
    .option("--keys <script>", "press these keys in play, from a script or a file that holds it")
    .option("--seed <n>", "press keys at random in play, from this seed", wholeNumber(0, 2 ** 32 - 1))
    .option("--baseline", "with --games, also measure a build that redraws everything")
    .option("--json", "print the figures as JSON")
    .option("--profile", "name the firmware functions that cost most")
    .option("--check", "fail if a figure is outside its budget")
    .addHelpText(
      "after",
      SCRIPT_HELP.replace("the welcome screen shows", "the game is in play") +
        '\n\nExample:\n  pocket-arcade bench --games mine --keys "left:500 a right:500"',
    )
    .action(lazily(() => import("./bench.ts")))
}

function addSoak(program: Command): void {
  withSlowdownOption(withBuildOptions(program.command("soak")))
    .description("drive the flash image with random presses and power cuts, and fail at any fault")
    .option("--minutes <n>", "device time to run for", wholeNumber(1, 100_000), 10)
    .option("--seed <n>", "the seed of the presses", wholeNumber(0, 2 ** 32 - 1), 1)
    .option(
      "--heap <n>",
      "instead, change game and save n times, and fail if the heap shrinks",
      wholeNumber(1, 100_000),
    )
    .action(lazily(() => import("./soak.ts")))
}

function addAssets(program: Command): void {
  withBuildOptions(program.command("assets"))
    .description(
      "write an editor's types; in a checkout, also src/generated, src/boards and the SDK for the stock devs tools",
    )
    .addOption(
      new Option("--for <target>", "what the content must fit; an editor needs no compile to measure it")
        .choices(["simulator", "board", "editor"])
        .default("simulator"),
    )
    .action(lazily(() => import("./assets.ts")))
}

export async function createProgram(): Promise<Command> {
  const gameParts = await loadGameParts<CliPart>("cli")
  const program = new Command("pocket-arcade")
    .description("Build, play and flash Pocket Arcade, a games handheld for the ESP32.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .showHelpAfterError("(add --help for the options)")
  for (const add of [
    addPlay,
    addFlash,
    addBackup,
    addRestore,
    addBuild,
    addRun,
    addNew,
    addTest,
    addTranslate,
    ...[...gameParts.values()].map(part => part.addCommands),
    addBoards,
    addWiring,
    addSite,
    addBench,
    addSoak,
    addAssets,
  ])
    add(program)
  addEncodingOption(program)
  return program
}

/** Runs one command line. A refusal is printed, and sets the process's exit code. */
export async function runCommand(args: string[]): Promise<void> {
  forgetNotices()
  try {
    await (await createProgram()).parseAsync(args, { from: "user" })
  } catch (thrown) {
    const error = explained(thrown)
    if (error instanceof CommanderError) process.exitCode = error.exitCode
    else if (error instanceof UserError || error instanceof DeviceFault) {
      console.error(printable(error.message))
      process.exitCode = 1
    } else throw error
  }
}
