const WIKILINK = /^\s*\[\[([^[\]]+)\]\]\s*$/;

/** The path that a wikilink points at, without its heading, label or extension. Undefined for other text. */
export function linkTarget(text: string): string | undefined {
  const [path] = WIKILINK.exec(text)?.[1]?.split(/\\?\||#/) ?? [];
  return path?.trim().replace(/\.md$/i, '');
}

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
