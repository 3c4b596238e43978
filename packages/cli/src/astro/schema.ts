import { z } from 'zod';

/** Astro types each entry's `data` from this. */
export const articleSchema = z.object({
  /** The article's own ID, which is the same in every language. */
  id: z.string(),
  title: z.string(),
  /** The ID of the H1 that opens the file, for the element that shows the title. */
  titleId: z.string().optional(),
  locale: z.string(),
  /** The language it is written in, where that is not `locale`. */
  fallback: z.string().optional(),
  /** For a `[...slug]` route. The front page has none. */
  slug: z.string().optional(),
  /** The address that links to it have. */
  href: z.string(),
  /** Its place in its language's navigation, if that has it. */
  order: z.number().optional(),
  /** Whether an unlock withholds all of it. It then has no summary, description, cover or data. */
  locked: z.boolean(),
  summary: z.string().optional(),
  /** The summary, else the opening words. */
  description: z.string().optional(),
  cover: z.string().optional(),
  category: z.string().optional(),
  tags: z.array(z.string()),
  status: z.string().optional(),
  /** The frontmatter keys that Waylore gives no meaning. */
  data: z.record(z.string(), z.unknown()),
});
