import { INTAKES } from "games:intakes"
import type { Intake } from "../../../content/intake.ts"

export { INTAKES }

export const PACKERS = INTAKES.map(({ packer }) => packer)

export const intakeOf = (kind: string): Intake => INTAKES.find(({ packer }) => packer.kind === kind)!
