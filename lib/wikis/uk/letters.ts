/** The body of a character class for lower-case text. `\p{L}` takes about a millisecond to compile in each pattern. */
export const LETTERS = "a-zа-яєіїґ";
