/** Shows a square of red, green and blue bytes, by row. */
export function paint(canvas: HTMLCanvasElement, rgb: Uint8Array): HTMLCanvasElement {
  const side = (canvas.width = canvas.height = Math.sqrt(rgb.length / 3))
  const picture = new ImageData(side, side)
  picture.data.fill(255)
  for (let i = 0; i < side * side; i++) picture.data.set(rgb.subarray(3 * i, 3 * i + 3), 4 * i)
  canvas.getContext("2d")!.putImageData(picture, 0, 0)
  return canvas
}
