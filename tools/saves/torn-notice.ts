/** What the commands and the page say when they have read a torn store. */
export const tornNotice = (where: string): string =>
  `A power cut tore a write in ${where}. It was read as far as it is whole, and every finished save is kept.`
