/** Pixels as palette indices, by row. A hole is -1. */
export type Bitmap = number[][]

export const HOLE = -1

export const widthOf = (bitmap: Bitmap): number => Math.max(0, ...bitmap.map(row => row.length))

export function zoom(bitmap: Bitmap, times: number): Bitmap {
  return bitmap.flatMap(row =>
    Array<number[]>(times).fill(row.flatMap(pixel => Array<number>(times).fill(pixel))),
  )
}

/** Packs pixels as the VM stores images: by column, from the low bits up, `stride` bytes a column. */
export function packColumns(
  width: number,
  height: number,
  bits: 1 | 4,
  pixel: (x: number, y: number) => number,
): Uint8Array {
  const stride = Math.ceil(height / 8) * bits
  const bytes = new Uint8Array(width * stride)
  for (let x = 0; x < width; x++)
    for (let y = 0; y < height; y++) bytes[x * stride + ((y * bits) >> 3)] |= pixel(x, y) << ((y * bits) & 7)
  return bytes
}

export const u16 = (value: number): number[] => [value & 0xff, value >> 8]
