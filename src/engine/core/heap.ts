import { IS_ART_COMPACT } from "../../generated/flash"

// Together about 18 KB. They must all fit at once in what a 320x240 board has free, or it cannot start.
const SMALL_HOLES = 20
const SMALL_BYTES = 400
/** Each has just room for one image transfer. */
const LARGE_HOLES = 9
const LARGE_BYTES = 1080
const HOLES = SMALL_HOLES + LARGE_HOLES

const pegs: Buffer[] = []

/**
 * Makes script calls several times cheaper. Each call allocates, and the allocator refills the whole rest of
 * the free block that it splits. So the 16 KB that are used between two collections, and some to spare, are
 * cut into holes: spacers that are dropped, between pegs that stay.
 */
export function cutHeapIntoHoles(): void {
  // Compact art expands into large blocks, and its simulator has speed to spare.
  if (IS_ART_COMPACT) return
  const spacers: Buffer[] = []
  // Sized at once, the lists leave no holes of their own by growing.
  spacers[HOLES] = undefined
  pegs[HOLES] = undefined
  for (let i = 0; i < HOLES; i++) {
    spacers[i] = Buffer.alloc(i < SMALL_HOLES ? SMALL_BYTES : LARGE_BYTES)
    pegs[i] = Buffer.alloc(0)
  }
}
