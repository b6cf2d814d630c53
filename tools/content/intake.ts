// How the page takes in a game's content, and what it calls it. tools/games/NAME/intake.ts exports one `intake`.
import type { Packer, PixelSource } from "./packer.ts"

/** The bytes of a chosen square, scaled to a side: red, green, blue and alpha for each pixel, by row. */
export type ReadSquare = (side: number) => Uint8Array

export interface PhotoIntake {
  /** The format by the file's first bytes, such as "JPEG". Throws if it is none that can be used. */
  formatOf(name: string, bytes: Uint8Array): string
  /** `side` is the square's own, in the photo's pixels. */
  pixelsOf(read: ReadSquare, side: number, format: string): Pick<PixelSource, "rgb" | "isPixelArt">
}

export interface Intake {
  packer: Packer
  /** Over the list of its items. */
  heading: string
  /** Says that {title} is in, and where on the handheld it is found. */
  added: string
  /** How such a file is usually named. */
  fileName: RegExp
  /** Stands for an item that has no preview. */
  sign?: string
  /** Says how many parts an item has, with {count}. */
  count?: { one: string; other: string }
  /** The packer can take a range of a file's parts. */
  hasRange?: boolean
  /** The encoding that a file's own format names. */
  declaredEncoding?(bytes: Uint8Array): string | undefined
  /** Present if the packer takes pixels. */
  photo?: PhotoIntake
}

export interface IntakePart {
  intake: Intake
}
