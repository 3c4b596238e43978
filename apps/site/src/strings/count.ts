export function withCount(text: string, count: number): string {
  return text.replace('{count}', String(count));
}
