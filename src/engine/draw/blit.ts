// The arguments of `blit`, which are kept in a list because the compiler crashes on a plain call.
import { Image } from "@devicescript/graphics"

export type Copy = Parameters<Image["blit"]>

/** Their places. */
export enum Blit {
  X,
  Y,
  Width,
  Height,
  Source,
  SourceX,
  SourceY,
  SourceWidth,
  SourceHeight,
}

/** `blit` stops at the edges of both images, so a copy can ask for more than either has. */
const ANY_SIZE = 256

export function newCopy(isTransparent: boolean): Copy {
  return [0, 0, ANY_SIZE, ANY_SIZE, undefined, 0, 0, ANY_SIZE, ANY_SIZE, isTransparent, false]
}
