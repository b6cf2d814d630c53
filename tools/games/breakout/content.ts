import type { ContentKind } from "../../compile/content.ts"

export const kinds: ContentKind[] = [{ name: "walls", shipped: /^walls\.txt$/ }]
