/** Characters. */
export const longestSource = 1_000_000;
/** Of all of an effect's files together. */
export const mostFileBytes = 64 << 20;
export const mostFiles = 100;
