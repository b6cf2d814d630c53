// An image file as the palette and pixels that the sliding puzzle shows.
import { coloursOf } from "../../tools/games/sliding/pictures/colour.ts"
import { loadPixels } from "../../tools/games/sliding/pictures/photo.ts"
import { toPhoto, type Photo } from "../../tools/games/sliding/pictures/reduce.ts"

export async function loadPhoto(path: string): Promise<Photo> {
  const { rgb, isPixelArt, seeds } = await loadPixels(path)
  return toPhoto(coloursOf(rgb), isPixelArt, coloursOf(seeds))
}
