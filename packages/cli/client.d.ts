declare module 'virtual:waylore' {
  /** The project's content, in its default language. */
  export const content: import('waylore/runtime').Content;
  export default content;
}

declare module 'virtual:waylore/url' {
  /** The bundle's address, for `loadContent`. */
  const url: string;
  export default url;
}

declare module 'virtual:waylore/world' {
  /** The project's world, with its prose as Markdown. */
  export const world: import('waylore/runtime').World;
  export default world;
}
