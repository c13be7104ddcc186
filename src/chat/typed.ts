// What keyboards and clients do to the text that a person means.

const FULL_WIDTH_SHIFT = 0xfee0;

/** Full-width, curly, invisible and non-breaking characters, as their plain selves. */
export function plainCharacters(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT),
    )
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[‘’‚‹›]/g, "'")
    .replace(/[“”„«»「」]/g, '"')
    .replaceAll('。', '.')
    .replaceAll('、', ',')
    .replaceAll('−', '-');
}

/** Plain, and without quotes or backticks around the whole. A code block keeps its fences. */
export function unquoted(text: string): string {
  const plain = plainCharacters(text).trim();
  return /^(``?|["'])([^`]*)\1\.?$/.exec(plain)?.[2]?.trim() ?? plain;
}

/** For an id, a keyword or a line-up, in which quotes and full stops mean nothing. */
export function bareWords(text: string): string {
  return plainCharacters(text)
    .replace(/["'`]|\.+(?=["'`]*(\s|$))/g, '')
    .trim();
}

export function keywordIn(text: string): string {
  return bareWords(text).toLowerCase();
}

/** A whole number, or the one in a suggestion's label, such as "Row 3: A B C". */
export function integerIn(text: string): number | undefined {
  const [, alone, labelled] =
    /^(?:([+-]?\d+)|\p{L}[\p{L} ]* (\d+)(?: ?:.*)?)$/u.exec(bareWords(text)) ?? [];
  const number = Number(alone ?? labelled);
  return Number.isSafeInteger(number) ? number : undefined;
}
