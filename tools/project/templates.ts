// The games that are there to be copied, by the names that `new --template` takes.

export interface Template {
  /** In src/games. */
  folder: string
  id: string
  title: string
}

export const TEMPLATES: Record<string, Template> = {
  gems: { folder: "template", id: "template", title: "Gems" },
  platformer: { folder: "template-platformer", id: "template-p", title: "Meadow" },
}

export const DEFAULT_TEMPLATE = "gems"
