/** At most `length` UTF-16 units, as Discord counts. The cut is marked, and splits no emoji or accent. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  const { index } = new Intl.Segmenter().segment(text).containing(length - 1)!;
  return `${text.slice(0, index)}…`;
}
