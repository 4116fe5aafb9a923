import type { GameLog, GameRecord } from '../lib/engine/record';
import type { Bot } from '../lib/engine/rules';
import { dailyDeal } from '../lib/games/daily';
import { rulesFor } from '../lib/games/rules';
import { playedRecord } from './records';
import { SAMPLES } from './samples';

/** The daily game of `day`, begun at its noon in UTC unless `fields` says otherwise. */
export function dailyRecord(
  day: string,
  fields: Partial<GameLog> = {},
  bot: Bot<never> = SAMPLES[dailyDeal(day).game].bot(),
): GameRecord {
  const deal = dailyDeal(day);
  const rules = rulesFor(deal);
  if (!rules) throw new Error(`There are no rules for the game of ${day}`);
  const noon = { startedAt: Date.parse(`${day}T12:00Z`), utcOffset: 0 };
  return playedRecord(rules, deal.settings, deal.seed, [bot], {
    origin: 'daily',
    ...noon,
    ...fields,
  });
}
