const HOLES = 8
/** Room for two image transfers. */
const HOLE_BYTES = 2200

const pegs: Buffer[] = []

/**
 * Makes script calls several times cheaper. Each call allocates, and the allocator refills the whole rest of
 * the free block that it splits. So the 16 KB that are used between two collections are cut into small holes.
 */
export function cutHeapIntoHoles(): void {
  const spacers: Buffer[] = []
  for (let i = 0; i < HOLES; i++) {
    spacers.push(Buffer.alloc(HOLE_BYTES))
    pegs.push(Buffer.alloc(0))
  }
}
