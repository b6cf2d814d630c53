// The trigonometry that DeviceScript's Math lacks. It is plain arithmetic, so a replay is the same anywhere.

/** The sine of an angle in radians, within 0.00001. It is exactly 0, 1 or -1 at the quarter turns. */
export function sin(angle: number): number {
  const halfTurns = Math.floor(angle / Math.PI + 0.5)
  const rest = angle - halfTurns * Math.PI
  const square = rest * rest
  const series = rest * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))))
  // The series overshoots a little at the peaks.
  const sine = Math.max(-1, Math.min(1, series))
  return (halfTurns & 1) === 0 ? sine : -sine
}

/** The cosine of an angle in radians, as exact as `sin`. */
export function cos(angle: number): number {
  return sin(angle + Math.PI / 2)
}

/** For a slope from 0 to 1: Hastings' polynomial, which is 4.4.49 in Abramowitz and Stegun. */
function arctangent(slope: number): number {
  const square = slope * slope
  const tail = 0.180141 + square * (-0.085133 + square * 0.0208351)
  return slope * (0.999866 + square * (-0.3302995 + square * tail))
}

/**
 * The angle from the x axis to the point (x, y), in radians from -π to π and within 0.00002. On the canvas, where
 * y grows downwards, that is clockwise. It is 0 for (0, 0).
 */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0
  const across = Math.abs(x)
  const down = Math.abs(y)
  const acute = down > across ? Math.PI / 2 - arctangent(across / down) : arctangent(down / across)
  const angle = x < 0 ? Math.PI - acute : acute
  return y < 0 ? -angle : angle
}
