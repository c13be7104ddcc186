/** Rows and columns count from 0, as on the drawn board. */
export type BoardFault =
  | { readonly code: 'tooLarge'; readonly bytes: number }
  | { readonly code: 'notText' }
  | { readonly code: 'notUtf8' }
  | { readonly code: 'noStars' }
  | { readonly code: 'notSquare'; readonly letters: number }
  | { readonly code: 'badSize'; readonly height: number; readonly width: number }
  | { readonly code: 'unclearRow'; readonly row: number; readonly text: string }
  | { readonly code: 'severalBoards'; readonly row: number; readonly column: number }
  | { readonly code: 'blankCell'; readonly row: number; readonly column: number }
  | {
      readonly code: 'badCharacter';
      readonly row: number;
      readonly column: number;
      readonly character: string;
    }
  | {
      readonly code: 'unevenRow';
      readonly row: number;
      readonly length: number;
      readonly expected: number;
    };
