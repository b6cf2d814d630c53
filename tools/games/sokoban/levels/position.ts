import { Cell, LURD, steps, type Board } from "./level.ts"

/** Bounds the freeze test in a dense pack of balls. Giving up only misses a deadlock. */
const MAX_FREEZE_STEPS = 64

/** Balls on a board, and what the solver asks about them. */
export class Position {
  readonly hasBall: Uint8Array
  readonly steps: number[]
  private readonly cells: Uint8Array
  private readonly queue: Uint16Array
  /** A square is reached if it holds the latest `mark`, which saves clearing. */
  private readonly marks: Uint32Array
  private readonly entered: Uint8Array
  private mark = 0
  private readonly held: number[] = []
  private freezeSteps = 0

  constructor({ width, cells }: Board) {
    this.cells = cells
    this.steps = steps(width)
    this.hasBall = new Uint8Array(cells.length)
    this.queue = new Uint16Array(cells.length)
    this.marks = new Uint32Array(cells.length)
    this.entered = new Uint8Array(cells.length)
  }

  /** Finds where the player can walk, and gives the lowest such square, which stands for them all. */
  flood(player: number): number {
    const { cells, hasBall, marks, queue, steps, entered } = this
    const mark = ++this.mark
    let lowest = player
    queue[0] = player
    marks[player] = mark
    for (let head = 0, tail = 1; head < tail; head++)
      for (let direction = 0; direction < 4; direction++) {
        const next = queue[head] + steps[direction]
        if (marks[next] === mark || hasBall[next] || cells[next] === Cell.Wall) continue
        marks[next] = mark
        entered[next] = direction
        queue[tail++] = next
        if (next < lowest) lowest = next
      }
    return lowest
  }

  /** Whether the last `flood` came to `square`. */
  reached(square: number): boolean {
    return this.marks[square] === this.mark
  }

  shortestWalk(from: number, to: number): string {
    this.flood(from)
    let walk = ""
    for (let at = to; at !== from; at -= this.steps[this.entered[at]]) walk = LURD[this.entered[at]] + walk
    return walk
  }

  moveBall(from: number, to: number): void {
    this.hasBall[from] = 0
    this.hasBall[to] = 1
  }

  /** Whether `ball` is in a group that can never move again, and not all on goals. */
  isDeadlocked(ball: number): boolean {
    this.held.length = this.freezeSteps = 0
    return this.isFrozen(ball) && this.held.some(square => this.cells[square] !== Cell.Goal)
  }

  /** A ball in `held` counts as a wall, so that two balls can be found to block each other. */
  private isFrozen(ball: number): boolean {
    if (this.held.includes(ball)) return true
    if (++this.freezeSteps > MAX_FREEZE_STEPS) return false
    const before = this.held.push(ball) - 1
    if (this.isBlocked(ball, 1) && this.isBlocked(ball, this.steps[3])) return true
    this.held.length = before
    return false
  }

  private isBlocked(ball: number, step: number): boolean {
    const one = this.cells[ball - step]
    const other = this.cells[ball + step]
    if (one === Cell.Wall || other === Cell.Wall || (one === Cell.Dead && other === Cell.Dead)) return true
    return (
      (this.hasBall[ball - step] === 1 && this.isFrozen(ball - step)) ||
      (this.hasBall[ball + step] === 1 && this.isFrozen(ball + step))
    )
  }
}
