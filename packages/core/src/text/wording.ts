import { foldName, sha256 } from './names.ts';

// NFKC on the whole text would also turn x² into x2, which is another task.
const WIDTH_VARIANTS = /[\uFF00-\uFFEF]+/g;
const SPACED_LETTER = String.raw`[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{N}`;
// Between two words or numbers a space means something: "1 23" is not "12 3". Elsewhere it is layout.
const LAYOUT_SPACE = new RegExp(`(?<!${SPACED_LETTER}) | (?!${SPACED_LETTER})`, 'gu');
const SEARCHED_BODY_CHARACTERS = 2000;

function foldWording(text: string): string {
  return foldName(text.replace(WIDTH_VARIANTS, (run) => run.normalize('NFKC')))
    .replace(/\s+/g, ' ')
    .replace(LAYOUT_SPACE, '');
}

/** Equal for texts that differ only in case, width and spacing. */
export function wordingHash(title: string, body: string): string {
  return sha256(`${foldWording(title)}\n${foldWording(body)}`).slice(0, 32);
}

/** LIKE's special characters take their full-width forms, which folding has just freed, so they stay text. */
export function searchForm(text: string): string {
  return foldWording(text).replace(/[%_\\]/g, (special) =>
    String.fromCharCode(special.charCodeAt(0) + 0xfee0),
  );
}

export function searchTextOf(title: string, key: string | null, body: string): string {
  return [title, key ?? '', body.slice(0, SEARCHED_BODY_CHARACTERS).toWellFormed()]
    .map(searchForm)
    .join('\n');
}
