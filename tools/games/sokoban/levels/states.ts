/** The positions that a search has seen, in flat arrays: objects would take ten times the memory. */
export class StateTable {
  count = 0
  parent = new Int32Array(256)
  pushes = new Int32Array(256)
  /** The lower bound on the pushes still needed. */
  bound = new Int32Array(256)
  /** The push that led here: the ball's square times 4, plus the direction. */
  push = new Int32Array(256)
  private states: Uint16Array
  /** Open addressing; each slot holds an index plus 1. */
  private slots = new Int32Array(512)

  /** `size` is the length of a state. */
  constructor(private readonly size: number) {
    this.states = new Uint16Array(256 * size)
  }

  /** Counts a state's share of the queue, and arrays that have just doubled. */
  static bytesPerState(size: number): number {
    return 2 * (2 * size + 32)
  }

  read(index: number, state: Uint16Array): void {
    for (let i = 0; i < this.size; i++) state[i] = this.states[index * this.size + i]
  }

  /** The index of `state`, which is the old `count` if it is new. */
  intern(state: Uint16Array): number {
    if (this.count === this.parent.length) this.grow()
    const slot = this.slotOf(state)
    if (!this.slots[slot]) {
      this.states.set(state, this.count * this.size)
      this.slots[slot] = ++this.count
    }
    return this.slots[slot] - 1
  }

  private slotOf(state: Uint16Array): number {
    const { size, slots, states } = this
    let hash = 0
    for (let i = 0; i < size; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ state[i], 0x9e3779b1)
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      slot &= slots.length - 1
      if (!slots[slot]) return slot
      const start = (slots[slot] - 1) * size
      let same = 0
      while (same < size && states[start + same] === state[same]) same++
      if (same === size) return slot
    }
  }

  private grow(): void {
    for (const name of ["parent", "pushes", "bound", "push"] as const) {
      const doubled = new Int32Array(2 * this.count)
      doubled.set(this[name])
      this[name] = doubled
    }
    const states = new Uint16Array(2 * this.states.length)
    states.set(this.states)
    this.states = states
    this.slots = new Int32Array(4 * this.count)
    const state = new Uint16Array(this.size)
    for (let index = 0; index < this.count; index++) {
      this.read(index, state)
      this.slots[this.slotOf(state)] = index + 1
    }
  }
}
