import { seededRandom } from "../../../tools/virtual/random.ts"

/** The seeded choices from which one program is made. */
export class Dice {
  private readonly random: () => number
  private names = 0

  constructor(private readonly seed: number) {
    this.random = seededRandom(seed)
  }

  below(count: number): number {
    return Math.floor(this.random() * count)
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0
  }

  pick<T>(choices: T[]): T {
    return choices[this.below(choices.length)]
  }

  /** From `least` to `most` results of `make`. */
  some<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: least + this.below(most - least + 1) }, make)
  }

  /** A name that no other program has, so that many can share a file. */
  name(kind: string): string {
    return `${kind}${this.names++}_${this.seed}`
  }
}
