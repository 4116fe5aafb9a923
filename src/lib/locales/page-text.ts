// What the build, a page's inline script and the app tell each other of languages.
import type { Part } from './parts';

export interface PageText {
  /** The address of this build's parts, with a slash at its end. */
  folder: string;
  languages: string[];
  /** The parts that this page needs at once. */
  parts: string[];
  /** The scripts that only other languages need, relative to `folder`. */
  scripts: string[];
}

/** The language that a page opened in, unless that is English. */
export interface FirstText {
  language: string;
  wantsOwnDigits: boolean;
  /** All of it that has arrived. It grows as screens load. */
  text: Part;
  /** Tells whether the page's own parts arrived. */
  hasArrived: Promise<boolean>;
}

declare global {
  interface Window {
    pageText: PageText;
    firstText?: FirstText;
    /** The build adds `.then(textFor?.(…parts))` to each `import()` of code that has messages. */
    textFor?: (...parts: string[]) => <Module>(module: Module) => Promise<Module>;
  }
}
