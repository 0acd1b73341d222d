// The colours of the canvas, in both themes.

/** The first seven tones are Okabe and Ito's, which colour-blind readers can tell apart. */
const PIECES = ["#e69f00", "#56b4e9", "#009e73", "#e6d72a", "#0072b2", "#d55e00", "#cc79a7"];
/** From low to high. Dark text can be read on each. */
const SHADES = [
  "#5b86c4",
  "#5b9bcb",
  "#5fb0c9",
  "#6cc2bd",
  "#84d0ab",
  "#a5db98",
  "#c8e289",
  "#e6e586",
  "#f8ea9a",
  "#fff6cc",
];
export const TONE = {
  orange: 0,
  sky: 1,
  red: 5,
  rock: 7,
  plain: 8,
  empty: 9,
  ink: 10,
  onPiece: 11,
  faint: 12,
  extra: 13,
  missing: 14,
  /** The first of ten. */
  shade: 15,
};
const LIGHT = [
  ...PIECES,
  "#8f98a4",
  "#dcdfe4",
  "#f1f0eb",
  "#1d2127",
  "#11141a",
  "#5d6570",
  "#f0483e",
  "#0a5cf5",
  ...SHADES,
];
const DARK = [
  ...PIECES,
  "#66707e",
  "#363d49",
  "#12151a",
  "#e9ebee",
  "#11141a",
  "#9aa3af",
  "#ff5c52",
  "#58a6ff",
  ...SHADES,
];

export function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** The colour of each tone. */
export const currentPalette = () => (isDark() ? DARK : LIGHT);
