// A panel's own scrolling, as the engine and the self-test see it.

export enum ScrollWay {
  Normal,
  /** For a panel that counts its lines from the other end. */
  Reversed,
  Off,
}

export interface Scroller {
  way: ScrollWay
  /** Whether the controller has its larger count of lines, even if the picture fits the smaller. */
  hasSpareLines: boolean
  /** The count of lines that follows from that and from the picture's offset. */
  lines: () => number
  /** Whether its way and the picture's offset let it scroll. */
  isUsable: () => boolean
  /** Shows the canvas's columns from `left` up to `right` gone round by `turn`. `Device.send` then allows for that. */
  show: (left: number, right: number, turn: number) => Promise<void>
  /** Shows the panel's memory as it lies. Only after this may `show` be given other columns. */
  stop: () => Promise<void>
}
