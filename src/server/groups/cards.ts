import { logInByCard } from '../../lib/protocol/group-logins';
import { countWrongCard } from '../accounts/guard';
import { openSession } from '../accounts/sessions';
import { newCode, signsOf } from '../accounts/users';
import { Refused } from '../failure';
import type { Api } from '../http/api';
import { first, literal } from '../pocketbase/queries';
import type { Services } from '../services';
import { picturesOf } from './pictures';

/** Of four signs each, which makes 60 random bits. */
const CARD_GROUPS = 3;
/** For one address. With the wait after many wrong codes, it limits how many can be tried. */
const TRIES_AT_ONCE = 4;

/** As it is stored: without dashes, and not hashed, since a leader may print a card again. */
export function newCardCode(): string {
  return signsOf(newCode(CARD_GROUPS));
}

/** A code that brings other pictures too. */
export function cardCodeAfter(old: string): string {
  const code = newCardCode();
  return picturesOf(code).join() === picturesOf(old).join() ? cardCodeAfter(old) : code;
}

export function printedCode(cardCode: string): string {
  return cardCode.replace(/(.{4})(?=.)/g, '$1-');
}

export function registerCards(api: Api, { database, limits }: Services): void {
  async function holderOf(cardCode: string): Promise<string | undefined> {
    // Leaders and members have an empty code.
    const filter = `cardCode = ${literal(cardCode)} && role = 'pupil'`;
    const row = await database.use((pb) => first<{ player: string }>(pb, 'group_members', filter));
    return row?.player;
  }

  api.withTurns(TRIES_AT_ONCE).handle(logInByCard, async ({ input, address }) => {
    const cardCode = signsOf(input.code);
    const id = await holderOf(cardCode);
    if (id) {
      const session = await openSession(database, id);
      // A card that was replaced meanwhile must not be outlived by this token.
      if (await holderOf(cardCode)) return session;
    }
    await countWrongCard(limits, address);
    throw new Refused('wrong-code', 'wrong-card', 'code');
  });
}
