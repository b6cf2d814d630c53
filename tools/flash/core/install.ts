// Installing or updating Pocket Arcade on a board that is connected.
import type { Packer } from "../../content/packer.ts"
import { UserError } from "../../terminal/errors.ts"
import { isCorrection } from "../../saves/layouts.ts"
import { nameSaves } from "../../saves/naming.ts"
import { listed } from "../../saves/wording.ts"
import type { Chip } from "../../virtual/board.ts"
import { CHIPS } from "../../virtual/chips.ts"
import { installProgram } from "../../virtual/store-edit.ts"
import { blankStore, readStore } from "../../virtual/store.ts"
import { imageToInstall } from "./keep.ts"
import { RUNTIME_AT } from "./layout.ts"
import { revisionFault } from "./revision.ts"
import { bakeConfig } from "./runtime-image.ts"
import { confirmUnreadable, earlierSavesAdvice, replaceStore, secureSaves } from "./saves.ts"
import type { Session } from "./session.ts"
import { countSaves } from "./stores.ts"
import { t } from "../../terminal/words.ts"

/** All that goes onto one board. */
export interface Payload {
  chip: Chip
  /** With the board's config in it. */
  runtime: Uint8Array
  image: Uint8Array
  /** Of the content that can be kept from the board. */
  packers: Packer[]
}

/** The board that the user chose. */
export interface Choice {
  name: string
  chip: Chip
  /** What to do about a board that has this other chip. */
  advise(found: string): string
}

/** `bare` is a runtime that has passed `runtimeFault`. */
export function preparePayload(
  chip: Chip,
  bare: Uint8Array,
  { image, config }: { image: Uint8Array; config: Uint8Array },
  packers: Packer[] = [],
): Payload {
  return { chip, image, packers, runtime: bakeConfig(bare, chip, config) }
}

/** `subject` is the connected board, as a sentence begins with it. */
export function checkChip(chip: string, subject: string, choice?: Choice): void {
  const supported = Object.values(CHIPS).map(({ name }) => name)
  if (!supported.includes(chip))
    throw new UserError(
      t("{board} has an {chip}. Pocket Arcade needs one of these: {supported}.", {
        board: subject,
        chip,
        supported: supported.join(", "),
      }),
    )
  if (choice && chip !== CHIPS[choice.chip].name)
    throw new UserError(
      t("{board} has an {chip}, but {chosen} has an {wanted}. Nothing was changed.\n{advice}", {
        board: subject,
        chip,
        chosen: choice.name,
        wanted: CHIPS[choice.chip].name,
        advice: choice.advise(chip),
      }),
    )
}

function checkRevision({ link, dialogue, advice }: Session, { chip, runtime }: Payload): void {
  if (link.revision === undefined)
    return dialogue.say(
      "This esptool does not tell the chip's revision, so the runtime may not suit it. " +
        "If the board stays dark, update esptool and flash again.",
    )
  const fault = revisionFault(runtime, chip, link.revision)
  if (fault)
    throw new UserError(t("{fault}\nNothing was changed. {advice}", { fault, advice: advice.otherRuntime }))
}

function confirmErasure({ dialogue, games }: Session, store: Uint8Array): Promise<void> {
  const saves = [...(readStore(store)?.records ?? [])].filter(([key]) => !isCorrection(key))
  const losses = listed("boardLoses", nameSaves(saves, games))
  return dialogue.confirm([...losses, t("Erase all saves, scores and settings on this board?")].join("\n"))
}

export async function install(
  session: Session,
  vm: WebAssembly.Module,
  payload: Payload,
  { erase = false, keep = false }: { erase?: boolean; keep?: boolean } = {},
): Promise<void> {
  const { dialogue } = session
  const { chip, runtime } = payload
  checkRevision(session, payload)
  const found = await secureSaves(session)
  if (found.unreadable) await confirmUnreadable(session)
  else if (erase) await confirmErasure(session, found.good)
  const image = await imageToInstall(readStore(found.good)?.program, payload, dialogue, keep)
  const store = installProgram(vm, image, erase ? blankStore() : found.good)
  await replaceStore(session, found, store, [{ at: RUNTIME_AT[chip], bytes: runtime }])

  const kept = countSaves(store) > 0
  dialogue.say(
    t(
      kept
        ? "Pocket Arcade is on the board, with its saves and scores kept."
        : "Pocket Arcade is on the board.",
    ),
  )
  const earlier = !kept && (await earlierSavesAdvice(session))
  if (earlier) dialogue.say(earlier)
}
