// A controller's vertical scrolling, by the data sheets' commands 0x33 and 0x37. It counts lines of memory, so
// MADCTL's MY and MV, which only steer writes, do not turn it.

/** How a module answers those commands: as the data sheets say, counting from the other end, or not at all. */
export const SCROLL_WAYS = ["normal", "reversed", "off"] as const
export type ScrollWay = (typeof SCROLL_WAYS)[number]

export class Scrolling {
  private areas?: { top: number; band: number; bottom: number }
  /** The line that is shown first after the top fixed area, while in scrolling mode. */
  private start?: number

  constructor(private readonly lines: number) {}

  get isOn(): boolean {
    return this.start !== undefined
  }

  define(top: number, band: number, bottom: number): void {
    this.areas = { top, band, bottom }
  }

  startAt(line: number): void {
    this.start = line
  }

  /** Normal mode. The areas are kept. */
  leave(): void {
    this.start = undefined
  }

  /** Why the data sheets leave the picture undefined now, if they do. */
  get fault(): string | undefined {
    const { areas, start, lines } = this
    if (start === undefined) return undefined
    if (!areas) return "scrolling was started before its areas were defined"
    const { top, band, bottom } = areas
    if (top + band + bottom !== lines)
      return `the scrolling areas of ${top}, ${band} and ${bottom} lines do not add up to the memory's ${lines}`
    if (start < top || start >= top + band)
      return `scrolling starts at line ${start}, outside the ${band} lines from ${top} that scroll`
    return undefined
  }

  /** The line of memory that each line of the display shows; none where that is undefined. */
  shownLines(countsFromEnd: boolean): (number | undefined)[] {
    const { areas, start, lines, fault } = this
    const counted = (line: number): number => (countsFromEnd ? lines - 1 - line : line)
    return Array.from({ length: lines }, (_, line) => {
      if (fault) return undefined
      if (!areas || start === undefined) return line
      const inBand = counted(line) - areas.top
      if (inBand < 0 || inBand >= areas.band) return line
      return counted(areas.top + ((inBand + start - areas.top) % areas.band))
    })
  }
}
