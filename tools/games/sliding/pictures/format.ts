import { UserError } from "../../../terminal/errors.ts"
import { mark, t } from "../../../terminal/words.ts"

export const ACCEPTED = mark("PNG, JPEG, HEIC, AVIF, WebP, TIFF or GIF")

/** How each format opens, read as Latin-1. */
const READ: Record<string, RegExp> = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  AVIF: /^.{4}ftypavi[fs]/s,
  HEIC: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
}

const REFUSED: Record<string, RegExp> = {
  BMP: /^BM.{4}\0{4}/s,
  "JPEG XL": /^(\xff\n|\0{3}\fJXL )/,
  Photoshop: /^8BPS/,
  PDF: /^%PDF/,
  SVG: /^(?!.*<html).*<svg[\s>]/is,
}

/** The format by content, as file names often lie. Only those of `READ` reach a decoder. */
export function checkFormat(path: string, bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 1024))
  const match = (formats: Record<string, RegExp>): string | undefined =>
    Object.keys(formats).find(name => formats[name].test(head))
  const format = match(READ)
  if (format) return format
  const other = match(REFUSED)
  const values = { path, formats: t(ACCEPTED) }
  if (other)
    throw new UserError(
      t("{path}: {other} files are not supported. Export it as {formats}.", { ...values, other }),
    )
  throw new UserError(
    t(
      head
        ? "{path}: it is not an image. Use a {formats} file."
        : "{path}: the file is empty. Use a {formats} file.",
      values,
    ),
  )
}
