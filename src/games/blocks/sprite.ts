// A piece in one of its turns, ready to draw. It is drawn many times, so its masks are looked up only once.
import { Image } from "@devicescript/graphics"
import { SPRITE_BYTES, SPRITE_MASKS, SpriteField, SPRITES } from "../../generated/pieces"

export interface Sprite {
  /** Where its masks lie within the piece's box, in pixels. */
  x: number
  y: number
  width: number
  height: number
  body: Image
  gloss: Image
  outline: Image
}

/** After the offset of the body's mask come those of the other two. */
const GLOSS_AT = SpriteField.Masks + 2
const OUTLINE_AT = SpriteField.Masks + 4

/** `index` is a shape, plus `FIRST_CLASSIC_SPRITE` for Classic's larger cells. */
export function loadSprite(index: number): Sprite {
  const record = SPRITES.slice(index * SPRITE_BYTES, (index + 1) * SPRITE_BYTES)
  const width = record[SpriteField.Width]
  const height = record[SpriteField.Height]
  const alloc = Image.alloc
  return {
    x: record[SpriteField.X],
    y: record[SpriteField.Y],
    width,
    height,
    body: alloc(width, height, 1, SPRITE_MASKS, record.getAt(SpriteField.Masks, "u16")),
    gloss: alloc(width, height, 1, SPRITE_MASKS, record.getAt(GLOSS_AT, "u16")),
    outline: alloc(width, height, 1, SPRITE_MASKS, record.getAt(OUTLINE_AT, "u16")),
  }
}
