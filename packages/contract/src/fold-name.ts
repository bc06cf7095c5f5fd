const ASCII = /^[ -~]*$/;

/** The form in which units, members and paths are compared. Upper case first, so that ß meets SS and ς meets σ. */
export function foldName(name: string): string {
  if (ASCII.test(name)) return name.toLowerCase();
  return name.normalize('NFC').toUpperCase().toLowerCase().normalize('NFC');
}
