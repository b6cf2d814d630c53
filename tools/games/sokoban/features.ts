import type { Feature } from "../../compile/features.ts"

export const FEATURES: Feature[] = [{ constant: "HAS_SOLUTIONS", name: `Sokoban's "Show solution"` }]
