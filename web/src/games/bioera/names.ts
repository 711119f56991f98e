// A long name, such as Edmontosaurus, breaks in two on a small card instead of shrinking.

const SOFT_HYPHEN = "\u00ad";
const TIE = "\u00a0";
const LONG = 10;
const SYLLABLE = /(?=[^aeiouy][hlr]?[aeiouy])/g;

/** The name with a soft hyphen in each long word, and tied so that three words take two lines. */
export function breakable(name: string): string {
  const words = name.split(" ").map((word) => (word.length < LONG ? word : hyphenated(word)));
  if (words.length !== 3) return words.join(" ");
  const [first, second, last] = words;
  return first.length < last.length
    ? `${first}${TIE}${second} ${last}`
    : `${first} ${second}${TIE}${last}`;
}

/** It breaks before the syllable that is nearest its middle. */
function hyphenated(word: string): string {
  const middle = Math.ceil(word.length / 2);
  const starts = [...word.matchAll(SYLLABLE)].map(({ index }) => index);
  const at = [middle, middle + 1, middle - 1].find((at) => starts.includes(at)) ?? middle;
  return word.slice(0, at) + SOFT_HYPHEN + word.slice(at);
}

/** For a style sheet to size a name by: the most letters on one line, whole and broken. */
export function lettering(name: string) {
  const longest = (hyphen: string) => {
    const lines = breakable(name).replaceAll(SOFT_HYPHEN, hyphen).split(" ");
    return Math.max(...lines.map(({ length }) => length));
  };
  return { "--whole-word": longest(""), "--broken-word": longest("- ") };
}
