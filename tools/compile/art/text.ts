// The two kinds of text in an art file: a `string` entry, which code draws, and a picture's `text` shape.
import { CANVAS_WIDTH } from "../../formats.ts"
import { widthOf, zoom } from "./bitmap.ts"
import { setText } from "./font.ts"
import { fail, quoted } from "./outline.ts"
import { masks, type Shape } from "./picture.ts"
import type { Typeface } from "./typeface.ts"
import { WIDE_RISE } from "./wide-font.ts"
import { blaming, checkWidth, PLACEHOLDER, takeBox, takeFlag, usualRoom, wordingOf } from "./wording.ts"
import type { Translate } from "./wording.ts"

export interface TextContext {
  typeface: Typeface
  /** Gathers the wide characters of strings, which the firmware's font must hold. */
  wideInStrings: Set<string>
  /** What `{version}` stands for. */
  version: string
  translate?: Translate
}

const STYLES = ["centre", "right", "bold", "big", "small", "narrow"]
/** For a placeholder whose string gives no sample. */
const USUAL_SAMPLE = "0000"

/** Reads the text of one art file. */
export class TextReader {
  /** Each string's widest line, for a later one that names it as a sample. */
  private readonly widest = new Map<string, string>()

  constructor(private readonly context: TextContext) {}

  private withVersion(words: string): string {
    return words.replaceAll("{version}", this.context.version)
  }

  private takeSamples(words: string[]): string[] {
    const [, ...samples] = words.includes("with") ? words.splice(words.indexOf("with")) : []
    return samples.map(word => this.widest.get(word) ?? quoted(word))
  }

  /** `[within BOX] [verbatim] "line"... [with SAMPLE...]`, as the firmware takes it. */
  string(entry: string, words: string[]): string {
    const { typeface, wideInStrings } = this.context
    const samples = this.takeSamples(words)
    const box = takeBox(words)
    const translate = takeFlag(words, "verbatim") ? undefined : this.context.translate
    let most = -1
    const lines = words.map(word => {
      const message = { entry, original: quoted(word), room: box ?? usualRoom(entry), samples }
      const wording = wordingOf(message, translate)
      const line = this.withVersion(wording.words)
      const filled = line.replace(PLACEHOLDER, (_, number) => samples[number - 1] ?? USUAL_SAMPLE)
      const width = blaming(wording, () => typeface.widthOf(filled))
      if (box !== undefined || wording.place) checkWidth(wording, width)
      if (width > most) this.widest.set(entry, filled)
      most = Math.max(most, width)
      for (const character of typeface.wideIn(line)) wideInStrings.add(character)
      return typeface.encode(line)
    })
    return lines.join("\n")
  }

  /** `[STYLE...] [within BOX] [verbatim] "words"`, as one mask, or none if it is blank. */
  shapes(entry: string, x: number, y: number, colour: number, styles: string[]): Shape[] {
    const { typeface } = this.context
    const original = quoted(styles.pop())
    const box = takeBox(styles)
    const translate = takeFlag(styles, "verbatim") ? undefined : this.context.translate
    const unknown = styles.find(style => !STYLES.includes(style))
    if (unknown) fail(`expected ${STYLES.join(", ")}, within or verbatim, not "${unknown}"`)
    const has = (style: string): boolean => styles.includes(style)
    const align = has("centre") ? "centre" : has("right") ? "right" : "left"
    const digits = has("small") ? typeface.fonts.small : has("narrow") ? typeface.fonts.narrow : undefined
    const times = has("big") ? 2 : 1
    const draw = (words: string): { mask?: Shape; left: number; width: number } => {
      const line = this.withVersion(words)
      const set = digits
        ? setText(digits, line, colour, has("bold"))
        : typeface.set(line, colour, has("bold"))
      const bitmap = zoom(set, times)
      const width = widthOf(bitmap)
      const left = x - { left: 0, centre: width >> 1, right: width }[align]
      return { mask: masks(bitmap, left, digits ? y : y - WIDE_RISE * times)[0], left, width }
    }

    const wording = wordingOf({ entry, original, room: box ?? CANVAS_WIDTH, samples: [] }, translate)
    const { mask, left, width } = blaming(wording, () => draw(wording.words))
    if (box !== undefined) checkWidth(wording, width)
    if (!mask) return []
    const was = (wording.place && draw(original).mask) || mask
    const before = { x: was.x - mask.x, y: was.y - mask.y, width: was.width, height: was.height }
    const shape: Shape = { ...mask, caption: { wording, align, original: before } }
    const line = this.withVersion(wording.words)
    if (digits || has("bold") || has("big") || typeface.wideIn(line).length) return [shape]
    return [{ ...shape, lettering: { codes: typeface.encode(line), dx: left - mask.x, dy: y - mask.y } }]
  }
}
