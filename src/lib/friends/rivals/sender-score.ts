import { newLog } from '../../engine/new-log';
import type { Deal } from '../../engine/record';
import type { Score } from '../../engine/rival-record';
import { rulesFor } from '../../games/rules';
import { scoreOf } from '../../stats/rivals/score';
import type { Sender } from '../open';

/** How the game in a link counts in a rivalry. */
export function senderScore(deal: Deal, { outcome }: Sender): Score | undefined {
  const rules = rulesFor(deal);
  const result = { rounds: [], ...outcome };
  return rules && scoreOf(rules, { ...newLog(deal, 'challenge'), ending: 'finished', result });
}
