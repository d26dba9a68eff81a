/** The board's colours are attributes rather than CSS, so that a copy of the drawing is a whole SVG file. */
export const SIDES = {
  first: { name: 'White', face: '#f7f1e1', edge: '#b3a583', figure: '#3a3222' },
  second: { name: 'Red', face: '#b8392b', edge: '#751d14', figure: '#ffffff' },
} as const;

export const MARK = '#ffc93c';
export const INLAY = '#dcc9a6';
