// The one way in which saves take the place of others, in a browser or on a board.
import { checkRecords, hasNoSaves, problemOf, sameBytes, type Records } from "./check.ts"
import { isCorrection } from "./layouts.ts"
import { nameSave, nameSaves, type GameNames } from "./naming.ts"
import type { Salvage } from "./salvage.ts"
import { listed, word } from "./wording.ts"

export interface Incoming extends Omit<Salvage, "flash"> {
  /** The name of the backup that they come from, if they do. */
  file?: string
}

export interface Question {
  title: string
  lines: string[]
}

/** Whatever has the saves that are to go. */
export interface Holder {
  place: "board" | "browser"
  records: Records
  agrees(question: Question): Promise<boolean>
  /** Leaves a dated backup of `records`, if there is none yet. Says whether they are safe. */
  backUp(): Promise<boolean>
  write(records: Records): Promise<void>
}

export interface Plan {
  /** What the holder has afterwards. */
  records: Records
  /** Its own records that stay because the backup is damaged. */
  kept: Records
  /** In a player's words. */
  losses: string[]
}

export const isDamaged = ({ flaw, unreadable }: Incoming): boolean =>
  flaw === "damaged" || unreadable.size > 0

function planFor(incoming: Incoming, own: Records, games: GameNames[]): Plan {
  const plan: Plan = { records: new Map(incoming.records), kept: new Map(), losses: [] }
  for (const [key, record] of own) {
    const next = incoming.records.get(key)
    if (isCorrection(key)) plan.records.set(key, record)
    // Damage may hit a key, so any record that such a backup lacks may be one that it had.
    else if (!next && isDamaged(incoming) && !problemOf(key, record)) {
      plan.records.set(key, record)
      plan.kept.set(key, record)
    } else if (!sameBytes(record, next)) {
      const loss = nameSave([key, record], games, next)
      if (loss) plan.losses.push(loss)
    }
  }
  return plan
}

/** What was made good in a damaged store, and what was not. */
export function describeDamage({ spare, unreadable }: Incoming, games: GameNames[]): string[] {
  const problems = checkRecords(unreadable).map(({ key, problem }) =>
    word("problem", { save: nameSave([key, unreadable.get(key)!], games)!, problem }),
  )
  return [...listed("spare", nameSaves(spare, games)), ...listed("unreadable", problems)]
}

function describeFlaws(incoming: Incoming, games: GameNames[]): string[] {
  const { file } = incoming
  if (isDamaged(incoming))
    return [file ? word("damagedFile", { file }) : word("damagedSaves"), ...describeDamage(incoming, games)]
  if (hasNoSaves(incoming.records)) return [file ? word("emptyFile", { file }) : word("emptySaves")]
  return []
}

/** Asks if anything would be lost or the backup is flawed, has the old saves kept, and only then writes. */
export async function replaceSaves(
  holder: Holder,
  incoming: Incoming,
  games: GameNames[],
): Promise<Plan | undefined> {
  const { place } = holder
  const plan = planFor(incoming, holder.records, games)
  const flaws = describeFlaws(incoming, games)
  if (flaws.length || plan.losses.length) {
    const losses = plan.losses.length ? listed(`${place}Loses`, plan.losses) : [word(`${place}LosesNothing`)]
    const lines = [...flaws, ...listed(`${place}Keeps`, nameSaves(plan.kept, games)), ...losses]
    if (!(await holder.agrees({ title: word(`${place}Question`), lines }))) return undefined
  }
  if (!(await holder.backUp())) return undefined
  await holder.write(plan.records)
  return plan
}
