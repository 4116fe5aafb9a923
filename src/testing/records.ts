import { autoplay } from '../lib/engine/autoplay';
import { newLog } from '../lib/engine/new-log';
import type { GameLog, GameRecord, Settings } from '../lib/engine/record';
import type { Bot, Rules } from '../lib/engine/rules';
import { quizBot } from '../lib/games/shared/rules/quiz-bot';
import { calculete } from '../lib/games/calculete/rules/v1';

/** A real record, played by bots. `fields` replaces its id, origin, start time and so on. */
export function playedRecord(
  rules: Rules,
  settings: Settings,
  seed: string,
  bots: Bot<never>[],
  fields: Partial<GameLog> = {},
): GameRecord {
  const deal = { game: rules.id, version: rules.version, settings, seed };
  return autoplay(rules, deal, bots as Bot[]).record({ ...newLog(deal, 'fresh'), ...fields });
}

/** A ranked game of classic easy Calculete. A smaller `pace` scores more. */
export function calculeteRecord(seed: string, pace = 2000, fields?: Partial<GameLog>): GameRecord {
  const settings = { mode: 'classic', level: 'easy' };
  return playedRecord(calculete, settings, seed, [quizBot(pace, 95)], fields);
}
