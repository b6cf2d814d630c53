// The square that is cut from a photo, in the pixels of the upright photo.

export interface Size {
  width: number
  height: number
}

export interface Crop {
  left: number
  top: number
  side: number
}

export const MAX_ZOOM = 8

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most)

export const zoomOf = ({ width, height }: Size, { side }: Crop): number => Math.min(width, height) / side

/** The square about a point, kept inside the photo. At a zoom of 1 it is as large as can be. */
export function cropAround({ width, height }: Size, x: number, y: number, zoom: number): Crop {
  const side = Math.max(1, Math.min(width, height) / clamp(zoom, 1, MAX_ZOOM))
  return { left: clamp(x - side / 2, 0, width - side), top: clamp(y - side / 2, 0, height - side), side }
}

export const inWholePixels = ({ left, top, side }: Crop): Crop => ({
  left: Math.floor(left),
  top: Math.floor(top),
  side: Math.floor(side),
})
