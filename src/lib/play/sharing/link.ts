import type { GameRecord } from '../../engine/record';
import { encode, type Shared } from './code';

export const LONGEST_LINK = 1500;

/** `page` is the address of `/challenge`. A game too long for a link travels without its moves. */
export function challengeLink(
  page: string,
  record: GameRecord,
  name: string,
  from?: Shared['from'],
): string {
  const withGhost = `${page}#${encode({ deal: record, name, log: record, from })}`;
  if (withGhost.length <= LONGEST_LINK) return withGhost;
  const { score, stats } = record.result;
  return `${page}#${encode({ deal: record, name, claim: { score, stats }, from })}`;
}
