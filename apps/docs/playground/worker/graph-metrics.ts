// Text metrics of graph nodes, in pixels. The worker sizes the nodes and the page renders them.
export const FONT_SIZE = 12;
export const CHARACTER_WIDTH = 0.61 * FONT_SIZE;
export const LINE_HEIGHT = 16;
export const PADDING = 8;
