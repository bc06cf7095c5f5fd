/** Resolves `\`, `//`, `./` and inner `..`. A `..` that would climb out stays at the front. */
export function resolveSegments(typed: string): string[] {
  const segments: string[] = [];
  for (const segment of typed.split(/[/\\]/)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments;
}

/** `a/b/c.md` lies in `a` and `a/b`. */
export function foldersOf(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
    folders.push(path.slice(0, end));
  return folders;
}
