declare module 'virtual:waylore' {
  /** The project's content, loaded. */
  export const content: import('waylore/runtime').Content;
  export default content;
}

declare module 'virtual:waylore/url' {
  /** The bundle's address, for `loadContent`. */
  const url: string;
  export default url;
}
