<script lang="ts">
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { verdictOf } from '../../stats/rivals/rivalry';
  import { avatarUrl } from '../../ui/avatars';
  import Words from '../../ui/Words.svelte';
  import BothResults from '../BothResults.svelte';
  import type { NamedRivalry } from './named';
  import TallyLine from './TallyLine.svelte';
  import { scoreText, verdictText } from './wording';

  /** What the first try at `seed` did for the rivalry, even on the result of a replay. */
  let { rivalry, seed }: { rivalry: NamedRivalry; seed: string } = $props();

  const { name, person, rounds, report } = $derived(rivalry);
  const round = $derived(rounds.find((each) => each.seed === seed));
  const offer = $derived(report.offer?.deal.seed === seed ? report.offer : undefined);
</script>

{#if round}
  <BothResults
    sides={[
      {
        name: t('You'),
        picture: avatarUrl(player.profile.avatar),
        ...scoreText(round.game, round.mine),
      },
      { name, picture: avatarUrl(person.avatar), ...scoreText(round.game, round.theirs) },
    ]}
  >
    {#snippet verdict()}<Words text={verdictText(verdictOf(round), name)} />{/snippet}
  </BothResults>
{:else if offer}
  <p class="panel">
    <Words
      text={t('{name} has to beat {score}.', {
        name,
        score: scoreText(offer.deal.game, offer.mine).text,
      })}
    />
  </p>
{/if}
<TallyLine {rivalry} />

<style>
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
