import { useState, type ReactNode } from 'react';

const SHOWN_CHARACTERS = 1500;

/** Text as it was written, never as markup. A long one starts folded. */
export function LongText({ text }: { text: string }): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const isCut = !isUnfolded && text.length > SHOWN_CHARACTERS;
  return (
    <p className="whitespace-pre-wrap">
      {isCut ? `${text.slice(0, SHOWN_CHARACTERS).replace(/\p{Surrogate}$/u, '')}… ` : text}
      {isCut && (
        <button type="button" onClick={() => setIsUnfolded(true)} className="cursor-pointer link">
          Show all
        </button>
      )}
    </p>
  );
}
