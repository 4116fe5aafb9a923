import type { GameRecord } from '../engine/record';

export type Reading =
  | {
      kind: 'games';
      /** Imported summaries. The same game always gets the same id. */
      records: GameRecord[];
      /** A sentence for each kind of row that was left out. */
      leftOut: string[];
    }
  | { kind: 'question'; question: string; answers: { value: string; label: string }[] }
  | { kind: 'problem'; problem: string };

/** Reads another program's history. A game that has one exports it from its `import/importer.ts`. */
export interface Importer {
  program: string;
  /** The game that the imported ones join. Its players are offered the import unasked. */
  game: string;
  /** Which file to choose, and what becomes of it. */
  help: string;
  /** Where the program keeps that file. */
  folders: { system: string; path: string }[];
  /** `answer` replies to the question that an earlier reading asked. */
  read(file: Uint8Array, answer?: string): Promise<Reading>;
}

export const IMPORTERS: Importer[] = Object.values(
  import.meta.glob<Importer>('./*/import/importer.ts', { eager: true, import: 'importer' }),
);
