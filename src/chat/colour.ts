const HUES = [31, 34, 32, 33, 35, 36];
// Plain, bold, underlined, both, and on a dark ground: enough looks for all 26 letters.
const LOOKS = ['0', '0;1', '0;4', '0;1;4', '0;40'];

/** Colours a drawn board for an `ansi` block. `letters` fixes each letter's colour for the game. */
export function colourLetters(drawing: string, letters: readonly string[]): string {
  const code = (letter: string): string => {
    const index = letters.indexOf(letter);
    return `\x1b[${LOOKS[Math.floor(index / HUES.length)]};${HUES[index % HUES.length]}m`;
  };
  // One code for each run, and one reset where the letters stop, to spend few characters.
  return drawing.replace(
    /[A-Z](?: +[A-Z])*/g,
    (stretch) =>
      `${stretch.replace(/([A-Z])(?: +\1)*/g, (run, letter: string) => code(letter) + run)}\x1b[0m`,
  );
}
