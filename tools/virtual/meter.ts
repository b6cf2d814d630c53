// Measures the firmware's work: by frame, and by program counter for a profile.

/** The work between two sleeps of the firmware's loop. All times are modelled. */
export interface Frame {
  startMs: number
  /** Time spent computing and sending, without the waits. */
  busyMs: number
  spiBytes: number
  /** When its first image had reached the panel, and its last. Absent if it sent no pixels. */
  firstPixelsMs?: number
  lastPixelsMs?: number
}

export type ProfileReport = (pc: number, busyMs: number) => void

export class Meter {
  /** The frame in hand. */
  frame: Frame = { startMs: 0, busyMs: 0, spiBytes: 0 }
  /** Busy time that the profile has not been told of. */
  private unprofiledMs = 0
  private report?: ProfileReport

  /** `locate` brings the clock up to date, and gives the running program counter. */
  constructor(private readonly locate: () => number) {}

  startProfile(report: ProfileReport): void {
    this.report = report
    this.unprofiledMs = 0
  }

  addWork(ms: number): void {
    this.frame.busyMs += ms
    this.unprofiledMs += ms
  }

  /** Charges the profile at once for a transfer, to the code that starts it. The frame pays as it goes out. */
  profileTransfer(wireMs: number): void {
    this.unprofiledMs += wireMs
    this.sample()
  }

  sample(): void {
    if (!this.report) return
    const pc = this.locate()
    this.report(pc, this.unprofiledMs)
    this.unprofiledMs = 0
  }

  /** Gives the frame that ends, and begins the next. */
  endFrame(nowMs: number): Frame {
    const { frame } = this
    this.frame = { startMs: nowMs, busyMs: 0, spiBytes: 0 }
    this.sample()
    return frame
  }
}
