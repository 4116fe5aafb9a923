import { plural, t } from '../../locales/text';
import type { RoomResult } from '../../protocol/rooms-result';
import type { KeptResult } from '../../sync/room-results.svelte';
import { teamName } from '../../games/shared/ui/teams';

function bestTeams({ teams = [] }: RoomResult): number[] {
  const best = Math.max(...teams.map(({ score }) => score));
  return teams.filter(({ score }) => score === best).map(({ team }) => team);
}

function verdictOnTeams(kept: KeptResult): string {
  const best = bestTeams(kept.result);
  if (best.length === 0) return t('Finished');
  if (best.length === kept.result.teams?.length)
    return best.length > 1 ? t('A draw') : t('Finished');
  if (best.length > 1)
    return plural(
      best.length,
      '{count} team shares first place',
      '{count} teams share first place',
    );
  return hasWon(kept) ? t('Your team wins!') : t('{name} wins', { name: teamName(best[0]) });
}

export function hasWon({ result, name }: KeptResult): boolean {
  const { players, teams, together } = result;
  if (together) return together.score >= together.target;
  if (teams) {
    const [best, own] = [bestTeams(result), players.find(({ username }) => username === name)];
    return best.length < teams.length && best.some((team) => team === own?.team);
  }
  const isFirst = players.some(({ username, place }) => username === name && place === 1);
  return isFirst && players.some(({ place }) => place > 1);
}

/** The props of a `Sentence` that says who has won. */
export function verdictOn(kept: KeptResult): { text: string; parts?: { name: string } } {
  const { players, options, teams, together } = kept.result;
  if (together) return { text: hasWon(kept) ? t('You did it together!') : t('Not there yet') };
  if (teams) return { text: verdictOnTeams(kept) };
  const own = players.find(({ username }) => username === kept.name);
  const winners = players.filter(({ place }) => place === 1);
  if (players.length < 2) return { text: t('Finished') };
  if (winners.length === players.length) return { text: t('A draw') };
  if (hasWon(kept))
    return { text: winners.length > 1 ? t('You share first place!') : t('You win!') };
  if (own && players.length > 2 && !options) {
    const { place } = own;
    return { text: t('You are number {place} of {count}', { place, count: players.length }) };
  }
  if (winners.length === 1) return { text: t('{name} wins'), parts: { name: winners[0].username } };
  return {
    text: plural(winners.length, '{count} shares first place', '{count} share first place'),
  };
}
