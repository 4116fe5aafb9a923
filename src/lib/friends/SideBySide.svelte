<script lang="ts">
  import ghost from 'virtual:picture/ghost';
  import type { Deal, GameRecord } from '../engine/record';
  import { rulesOf, type Game } from '../games/game';
  import Sentence from '../locales/Sentence.svelte';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { avatarUrl } from '../ui/avatars';
  import BothResults from './BothResults.svelte';
  import type { Sender } from './open';
  import { senderScore } from './rivals/sender-score';

  interface Props {
    game: Game;
    deal: Deal;
    sender: Sender;
    /** Without one, the player has yet to play. */
    firstTry?: GameRecord | null;
    profileId?: string;
    /** The player has played again since. */
    isReplay?: boolean;
  }
  let { game, deal, sender, firstTry, profileId, isReplay = false }: Props = $props();

  const { avatar } = $derived(player.profiles.find(({ id }) => id === profileId) ?? player.profile);
  const theirKey = $derived(senderScore(deal, sender)?.key);
  const myKey = $derived(firstTry && rulesOf(game, deal).sortKey(firstTry));

  const mine = $derived.by(() => {
    if (!firstTry) return { value: '?', unit: t('your turn') };
    const { value, unit } = game.info.format(firstTry.result);
    return { value, unit: myKey === null ? t('{unit}, not finished', { unit }) : unit };
  });
  const theirs = $derived.by(() => {
    const { value, unit } = game.info.format(sender.outcome);
    if (!sender.log) return { value, unit: t('{unit}, unchecked', { unit }) };
    return { value, unit: theirKey === null ? t('{unit}, not finished', { unit }) : unit };
  });
  const verdict = $derived.by(() => {
    if (!firstTry || !sender.log) return '';
    if (myKey === theirKey) return t('A draw!');
    const isAhead = (myKey ?? -Infinity) > (theirKey ?? -Infinity);
    return isAhead ? t('You win!') : t('{name} wins this one.');
  });
</script>

{#snippet winner()}<Sentence text={verdict} parts={{ name: sender.name }} />{/snippet}

<BothResults
  sides={[
    { name: isReplay ? t('Your first try') : t('You'), picture: avatarUrl(avatar), ...mine },
    { name: sender.name, picture: ghost, ...theirs },
  ]}
  verdict={verdict ? winner : undefined}
/>
