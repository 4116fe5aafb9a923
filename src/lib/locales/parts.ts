// The files that the build makes of a PO file. Each holds the messages of one part of the app.

/** Every message in one file, which is what a device keeps for offline use. */
export const WHOLE = 'whole';
/** A download that takes longer may never end, and English is better than an empty page. */
const LONGEST_DOWNLOAD = 15_000;

export interface Part {
  /** By `keyOf` the message id. A plural message has one string for each form. */
  messages: Record<string, string[]>;
  /** The table that `pluralFormIn` reads. It and `ownDigits` are only in a page's first part. */
  pluralForms?: string;
  ownDigits?: string;
}

/** A short stand-in for a message id (FNV-1a), so that a part need not repeat the English. */
export function keyOf(id: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++)
    hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Past 100, a plural rule goes by the last two digits. The last count stands for any fraction. */
export function tabulatedCounts(): number[] {
  return [...Array(200).keys(), 2.5];
}

/** A rule travels as a table of its answers, since the content policy lets no text become code. */
export function pluralFormIn(table: string, count: number): number {
  if (!Number.isInteger(count)) return Number(table.at(-1));
  return Number(table[count < 100 ? count : 100 + (count % 100)]);
}

export function partFile(language: string, part: string): string {
  return `${language}.${part}.json`;
}

/** Undefined if it cannot be had. Unlike a failed `import()`, it can be tried again. */
export function fetchPart(
  folder: string,
  language: string,
  part: string,
): Promise<Part | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_DOWNLOAD);
    fetch(folder + partFile(language, part))
      .then((response) => response.json())
      .then(
        // A refusal can be JSON too.
        (found: Partial<Part> | null) => resolve(found?.messages && (found as Part)),
        () => resolve(undefined),
      );
  });
}
