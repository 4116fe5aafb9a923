import { safeParse } from 'valibot';
import type { Deal, Outcome } from '../engine/record';
import { replay } from '../engine/replay';
import type { Person } from '../engine/rival-record';
import { sameJson } from '../engine/same-json';
import { dailyDeal } from '../games/daily';
import { rulesFor } from '../games/rules';
import { t } from '../locales/text';
import type { Ghost } from '../play/session/rivals';
import { decode, type CodeFault, type Shared } from '../play/sharing/code';
import { isDailyCode, readDailyCode, type DayFault } from './daily/codes';

export interface Sender {
  name: string;
  outcome: Outcome;
  /** With one, the outcome was worked out from it. Without, it is only the link's word. */
  log?: Ghost['log'];
  /** A link of the first release has none, and begins no rivalry. */
  from?: Person & { key: string };
}

export interface Invitation {
  deal: Deal;
  origin: 'challenge' | 'daily';
  sender?: Sender;
}

/** A month of past daily games. */
export interface ArchivePage {
  month: string;
}

function openDaily(code: string, today: string): Invitation | ArchivePage | DayFault {
  const asked = readDailyCode(code, today);
  if (typeof asked === 'string' || 'month' in asked) return asked;
  return { deal: dailyDeal(asked.day), origin: 'daily' };
}

/** Trusts nothing in the code: the rules check its settings and replay its moves. */
export function openCode(
  code: string,
  today: string,
): Invitation | ArchivePage | CodeFault | DayFault {
  if (isDailyCode(code)) return openDaily(code, today);
  const shared = decode(code);
  return typeof shared === 'string' ? shared : openShared(shared);
}

/** Control characters could turn the text around a name back to front. */
export function tidyName(name: string): string {
  return name.replace(/\p{C}/gu, '').trim();
}

export function openShared(shared: Shared): Invitation | CodeFault {
  const { deal, claim } = shared;
  const rules = rulesFor(deal);
  if (!rules) return 'newer';
  const settings = safeParse(rules.settings, deal.settings);
  const isValid = settings.success && sameJson(settings.output, deal.settings);
  if (!isValid || rules.seats(deal.settings) !== 1) return 'damaged';

  const name = tidyName(shared.name);
  const who = { name: name || t('Your friend'), from: shared.from && { ...shared.from, name } };
  if (!shared.log)
    return { deal, origin: 'challenge', sender: claim && { ...who, outcome: claim } };
  const log = { ...deal, ...shared.log };
  const outcome = replay(rules, log)?.result(0);
  return outcome ? { deal, origin: 'challenge', sender: { ...who, outcome, log } } : 'damaged';
}
