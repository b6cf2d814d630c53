/** @deprecated Use the names of "./hud". */
export {
  hudChanged as figureChanged,
  hurryHud as hurryFigures,
  isHudDue as figuresDue,
  isHudHurried as figuresHurried,
} from "./hud"
