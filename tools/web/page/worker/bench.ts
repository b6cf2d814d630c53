// Opens and packs the user's files, in the worker.
import { chardet } from "jschardet"
import { parseFonts } from "../../../compile/art/font.ts"
import { wideGlyphs } from "../../../compile/art/wide-font.ts"
import { ContentError } from "../../../content/errors.ts"
import type { Intake } from "../../../content/intake.ts"
import { hashOf, type Item } from "../../../content/item.ts"
import { renamed, type LabelFonts, type PackedFile } from "../../../content/packer.ts"
import { decodeWith, type Decoded } from "../../../disk/decode.ts"
import { FONT_FILE, jsonBytes, WIDE_FILE } from "../protocol.ts"
import type { Bench, LoadFile, OpenPhoto, OpenText, PackedText, Range } from "../content/bench-protocol.ts"
import type { Crop } from "../content/crop.ts"
import { intakeOf, INTAKES } from "../content/intakes.ts"
import type { FileAccess, LentFile } from "../content/lent-file.ts"
import { decodePhoto, shownCopy, squareOf } from "./photo.ts"
import { mark, speak, t, type Speech } from "../../../terminal/words.ts"

const MAX_PHOTO_BYTES = 500e6
const MAX_TEXT_BYTES = 10e6
const HEAD_BYTES = 1024
const MAX_SAMPLE = 80

const TOO_LARGE = mark("it has {size} MB, and the most for such a file is {most} MB.")
const UNKNOWN = mark(
  "it is neither a photo nor a file of levels or walls. If it is an archive, unpack it first.",
)

function checkSize({ name, size }: LentFile, most: number): void {
  const values = { size: Math.ceil(size / 1e6), most: most / 1e6 }
  if (size > most) throw new ContentError({ text: TOO_LARGE, values }, name)
}

function sampleOf(text: string): string {
  const at = text.search(/\P{ASCII}/u)
  const start = Math.max(text.lastIndexOf("\n", at) + 1, at - MAX_SAMPLE / 2)
  return text
    .slice(start, start + MAX_SAMPLE)
    .split("\n")[0]
    .trim()
}

/** Two parts of one file are two items. */
const hashOfPart = (hash: string, part: unknown): string => hashOf(jsonBytes([hash, part]))

export class WorkerBench implements Bench {
  private load!: LoadFile
  private fonts!: LabelFonts
  private photo!: { name: string; hash: string; intake: Intake; format: string; bitmap: ImageBitmap }
  private text!: { name: string; hash: string; intake: Intake; bytes: Uint8Array }
  /** The open text by encoding, since a large one takes seconds to decode. */
  private readonly decoded = new Map<string | undefined, Decoded>()

  async connect(load: LoadFile, speech: Speech): Promise<void> {
    speak(speech)
    const { text } = parseFonts(new TextDecoder().decode(await load(FONT_FILE)), FONT_FILE)
    this.load = load
    this.fonts = { text, wideGlyph: wideGlyphs(() => load(WIDE_FILE)) }
  }

  /** The content tells what a file is. Its name only decides whose complaint is heard if none can take it. */
  async open(name: string, size: number, access: FileAccess, kinds: string[]): Promise<OpenPhoto | OpenText> {
    const file: LentFile = { name, size, access }
    const head = await access.bytes(HEAD_BYTES)
    const complaints = new Map<Intake, unknown>()
    for (const intake of kinds.map(intakeOf)) {
      let format: string | undefined
      try {
        if (!intake.photo) return await this.openText(file, intake)
        format = intake.photo.formatOf(file.name, head)
      } catch (error) {
        complaints.set(intake, error)
      }
      if (format) return this.openPhoto(file, intake, format)
    }
    const likely = INTAKES.findLast(({ fileName }) => fileName.test(file.name))
    if (likely && complaints.has(likely)) throw complaints.get(likely)
    const unknown = new ContentError({ text: UNKNOWN }, file.name)
    const isText = !head.includes(0)
    const reasons = [...complaints].flatMap(([intake, error]) =>
      isText && !intake.photo ? [`${t(intake.heading)}: ${(error as Error).message}`] : [],
    )
    throw new Error([unknown.message, ...reasons].join("\n"))
  }

  async packPhoto(crop: Crop): Promise<PackedFile> {
    const { name, hash, intake, format, bitmap } = this.photo
    const pixels = intake.photo!.pixelsOf(squareOf(bitmap, crop), crop.side, format)
    return intake.packer.pack({ name, hash: hashOfPart(hash, crop), ...pixels }, this.fonts)
  }

  async packText(encoding?: string, range?: Range): Promise<PackedText> {
    const { name, hash, intake, bytes } = this.text
    const declared = intake.declaredEncoding?.(bytes)
    const decoded = this.decoded.get(encoding) ?? decodeWith(chardet, bytes, declared ?? encoding)
    this.decoded.set(encoding, decoded)
    const { text, isLegacy } = decoded
    const source = { name, hash: range ? hashOfPart(hash, range) : hash, text, range }
    const packed = await intake.packer.pack(source, this.fonts)
    return { ...packed, sample: isLegacy && !declared ? sampleOf(text) : undefined }
  }

  rename(item: Item, title: string): Promise<Item> {
    return renamed(item, title, intakeOf(item.kind).packer, this.fonts)
  }

  private async openPhoto(file: LentFile, intake: Intake, format: string): Promise<OpenPhoto> {
    checkSize(file, MAX_PHOTO_BYTES)
    this.photo?.bitmap.close()
    const bitmap = await decodePhoto(file, format, this.load)
    const hash = hashOf(await file.access.bytes())
    this.photo = { name: file.name, hash, intake, format, bitmap }
    return { picture: shownCopy(bitmap), size: { width: bitmap.width, height: bitmap.height } }
  }

  private async openText(file: LentFile, intake: Intake): Promise<OpenText> {
    checkSize(file, MAX_TEXT_BYTES)
    const bytes = await file.access.bytes()
    const hash = hashOf(bytes)
    if (this.text?.hash !== hash || intake.declaredEncoding?.(bytes)) this.decoded.clear()
    this.text = { name: file.name, hash, intake, bytes }
    return { name: file.name, whole: await this.packText() }
  }
}
