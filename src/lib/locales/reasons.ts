// Schemas and the wire hold a reason and its figures. A table turns them into a sentence.

export type Figures = Record<string, string | number>;

export interface Reasoned {
  reason?: string;
  figures?: Figures;
}

export type Wordings = Record<string, (figures: Figures) => string>;

/** A schema's message is one string, so its figures follow as a query: `name-too-long?most=20`. */
export function readReason(message: string): Reasoned {
  const [reason, query] = message.split('?');
  if (!query) return { reason };
  const entries = [...new URLSearchParams(query)];
  return { reason, figures: Object.fromEntries(entries.map(([name, n]) => [name, Number(n)])) };
}

/** Undefined for a reason that the table lacks, such as one of a newer server. */
export function wordReason(
  table: Wordings,
  { reason = '', figures = {} }: Reasoned,
): string | undefined {
  return Object.hasOwn(table, reason) ? table[reason](figures) : undefined;
}
