/** No larger file is even read: it could not be within the parser's limit on characters. */
export const MAX_PAGE_BYTES = 16 * 1024 * 1024;
