// Start-up tables in the format of `sendCommands`: command, count of parameters, parameters.
// The values are those of the data sheets, checked against Adafruit's drivers and retro-go's.

export interface Controller {
  /** On a glass that covers its whole memory: panel pixels to a canvas pixel. */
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

export function st7789(): Controller {
  return {
    scale: 2,
    margin: 0,
    setup: hex`
      3a 01 55                 // 16 bits a pixel
      13 00                    // normal mode
    `,
  }
}

/** The ILI9341 with its memory in landscape. It needs no more than the ST7789 does. */
export function ili9342(): Controller {
  return st7789()
}

export function ili9341(): Controller {
  return {
    scale: 2,
    margin: 0,
    setup: hex`
      cf 03 00 c3 30           // power sequence and driver timing
      ed 04 64 03 12 81
      e8 03 85 00 78
      cb 05 39 2c 00 34 02
      f7 01 20
      ea 02 00 00
      c0 01 1b                 // power control 1 and 2
      c1 01 12
      c5 02 32 3c              // VCOM
      c7 01 91
      b1 02 00 10              // frame rate
      b6 02 0a a2              // source scan reversed, which makes it address as the other two do
      f2 01 00                 // gamma
      26 01 01
      e0 0f 0f 31 2b 0c 0e 08 4e f1 37 07 10 03 0e 09 00
      e1 0f 00 0e 14 03 11 07 31 c1 48 08 0f 0c 31 36 0f
      3a 01 55                 // 16 bits a pixel
    `,
  }
}
