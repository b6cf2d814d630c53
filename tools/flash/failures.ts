// Turns what esptool printed as it failed into what the user can do.
import { accessSync, constants } from "node:fs"
import { bootloaderAdvice, NOT_AS_WRITTEN } from "./core/advice.ts"

function lastWords(output: string): string {
  const fatal = /A (?:fatal|serial exception) error occurred: (.*)/.exec(output)?.[1]
  return (fatal ?? output.trim().split("\n").at(-1) ?? "").trim() || "it printed nothing"
}

/** Early versions of esptool 4 call every port that they cannot open missing, so the system is asked too. */
function isForbidden(port: string): boolean {
  try {
    accessSync(port, constants.R_OK | constants.W_OK)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES"
  }
}

function explainClosedPort(output: string, port: string): string {
  if (/Permission denied|is not readable/.test(output) || isForbidden(port)) {
    const advice =
      process.platform === "linux"
        ? 'Run "sudo usermod -aG dialout $USER" (the group is uucp on Arch), then log out and in again.'
        : "Give your user access to it."
    return `You have no permission to use ${port}. ${advice}`
  }
  if (/Errno (11|16|35)\]|Access is denied|PermissionError|exclusively lock/.test(output))
    return `${port} is in use. Close the program that has it open, such as a serial monitor or devs devtools.`
  return (
    `${port} cannot be opened. Check that the board is plugged in and that no other program uses it, ` +
    "or leave out --port to look for it."
  )
}

export function explainFailure(output: string, port: string, bootloader?: string): string {
  if (/could not open|is not readable/i.test(output)) return explainClosedPort(output, port)
  const words = lastWords(output)
  const advise = (advice: string): string => `${advice}\n(esptool: ${words})`
  if (/FileNotFoundError.*stub.flasher|stub.*(not found|missing)/i.test(words))
    return advise(
      "This esptool lacks its flasher stub, as Debian's and Ubuntu's packages do. " +
        'Use the one from "pipx install esptool".',
    )
  if (/Failed to connect/.test(words))
    return advise(`No ESP32 answers on ${port}. ${bootloaderAdvice(bootloader)}`)
  if (/MD5 of file does not match|flash region is empty/.test(words)) return advise(NOT_AS_WRITTEN)
  if (/Secure Boot|encrypt/i.test(words) || /Secure Download Mode/.test(output))
    return advise(`The chip on ${port} is locked by secure boot or flash encryption. Use another board.`)
  if (/will not fit/.test(words)) return advise("The board's flash is too small: it needs at least 2 MB.")
  return advise(
    `The link to the board on ${port} failed. Check the cable and plug it in again; ` +
      "if this keeps happening, add --baud 115200.",
  )
}
