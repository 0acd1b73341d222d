// The colours of the canvas, in both themes.

/** The first seven tones are Okabe and Ito's, which colour-blind readers can tell apart. */
const PIECES = ["#e69f00", "#56b4e9", "#009e73", "#e6d72a", "#0072b2", "#d55e00", "#cc79a7"];
export const TONE = {
  orange: 0,
  sky: 1,
  green: 2,
  blue: 4,
  red: 5,
  rock: 7,
  plain: 8,
  empty: 9,
  ink: 10,
  onPiece: 11,
};
const LIGHT = [...PIECES, "#7d8794", "#dcdfe4", "#f1f0eb", "#1d2127", "#11141a"];
const DARK = [...PIECES, "#717c8b", "#363d49", "#12151a", "#e9ebee", "#11141a"];

export function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** The colour of each tone. */
export const currentPalette = () => (isDark() ? DARK : LIGHT);
