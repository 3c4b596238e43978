/** Text in pieces. Every second piece, from the second on, is a match. */
export type Excerpt = readonly string[];

export interface Hit {
  readonly title: string;
  readonly href: string;
  readonly excerpt: Excerpt;
}

export interface Result extends Hit {
  readonly sections: readonly Hit[];
}

export type FilterName = 'category' | 'tag';
export type Filters = Partial<Record<FilterName, string>>;

export interface Engine {
  /** The values that each filter can take. */
  readonly filters: Readonly<Record<FilterName, readonly string[]>>;
  /** Best first. A result is loaded only when it is shown. */
  search(query: string, filters: Filters): Promise<(() => Promise<Result>)[]>;
}

export const SECTIONS_PER_RESULT = 3;
