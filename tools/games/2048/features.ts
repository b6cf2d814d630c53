import type { Feature } from "../../compile/features.ts"

export const FEATURES: Feature[] = [{ constant: "HAS_2048_ANIMATION", name: "2048's animation" }]
