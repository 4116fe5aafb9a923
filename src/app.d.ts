declare module 'virtual:picture/*' {
  const url: string;
  export default url;
}

declare module 'virtual:avatars' {
  /** Each avatar's picture, by its id. */
  const urls: Record<string, string>;
  export default urls;
}

/** `SERVER_URL` at build time: a server on another origin, or an empty string. */
declare const __SERVER_URL__: string;

declare namespace App {
  interface PageState {
    /** Marks the history entry of a live game, so that Back asks before it leaves. */
    playing?: boolean;
  }
}

declare module 'virtual:catalogues' {
  /** Where the site has the parts of its languages, and the tag of each language. */
  const facts: { folder: string; languages: string[] };
  export default facts;
}

declare module '*?inline-script' {
  const source: string;
  export default source;
}
