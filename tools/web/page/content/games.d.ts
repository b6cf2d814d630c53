/** Made by tools/web/intakes-plugin.ts. */
declare module "games:intakes" {
  export const INTAKES: import("../../../content/intake.ts").Intake[]
}
