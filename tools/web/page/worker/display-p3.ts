// Display P3 to sRGB. Firefox refuses an ImageData in that space, and WebKitGTK takes it for sRGB.

/** By row, on linear light. The two spaces share their white and their curve. */
const MATRIX = [
  [1.2249, -0.2249, 0],
  [-0.0421, 1.0421, 0],
  [-0.0196, -0.0786, 1.0982],
]
const STEPS = 4095

const toLinear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
const fromLinear = (light: number): number =>
  light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => STEPS * toLinear(byte / 255))
const ENCODED = Uint8ClampedArray.from({ length: STEPS + 1 }, (_, step) => 255 * fromLinear(step / STEPS))

export function convertToSrgb(rgba: Uint8ClampedArray): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const red = LINEAR[rgba[at]]
    const green = LINEAR[rgba[at + 1]]
    const blue = LINEAR[rgba[at + 2]]
    for (let channel = 0; channel < 3; channel++) {
      const row = MATRIX[channel]
      const light = Math.round(row[0] * red + row[1] * green + row[2] * blue)
      rgba[at + channel] = ENCODED[Math.min(Math.max(light, 0), STEPS)]
    }
  }
}
