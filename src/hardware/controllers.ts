// Start-up tables in FourWireDriver's format: command, parameter count (+80 if a delay in ms follows), parameters.

export interface Controller {
  /** Panel pixels to a canvas pixel. */
  scale: number
  /** Panel rows above the canvas, and as many below. */
  margin: number
  /** Sent between sleep-out and the board's own settings. */
  setup: Buffer
}

export function st7735(): Controller {
  return {
    scale: 1,
    margin: 4,
    setup: hex`
      b1 03 01 2c 2d           // frame rate
      b4 01 07                 // column inversion
      c0 03 a2 02 84           // power control 1 to 3
      c1 01 c5
      c2 02 0a 00
      c5 01 0e                 // VCOM
      e0 10 02 1c 07 12 37 32 29 2d 29 25 2b 39 00 01 03 10 // gamma
      e1 10 03 1d 07 06 2e 2c 29 2d 2e 2e 37 3f 00 00 02 10
      3a 01 05                 // 16 bits a pixel
    `,
  }
}
