<script lang="ts">
  import { infoFor } from '../../games/catalog';
  import { t } from '../../locales/text';
  import { verdictOf } from '../../stats/rivals/rivalry';
  import Picture from '../../ui/Picture.svelte';
  import Words from '../../ui/Words.svelte';
  import type { NamedRivalry } from './named';
  import { scoreText, verdictText } from './wording';

  const MOST_SHOWN = 50;

  let { rivalry }: { rivalry: NamedRivalry } = $props();

  const { name, rounds } = $derived(rivalry);
</script>

{#if rounds.length > 0}
  <section class="panel" aria-labelledby="rounds">
    <h2 id="rounds" class="caption">{t('Round by round')}</h2>
    <ol>
      {#each rounds.slice(0, MOST_SHOWN) as round, index (index)}
        {const info = $derived(infoFor(round.game))}
        {const verdict = $derived(verdictOf(round))}
        {const scores = $derived({
          mine: scoreText(round.game, round.mine).text,
          theirs: scoreText(round.game, round.theirs).text,
        })}
        <li>
          {#if info}<Picture src={info.picture} size="1.75rem" alt={info.title} />{/if}
          <span>
            <strong class={verdict}><Words text={verdictText(verdict, name)} /></strong>
            <small class="quiet"><Words text={t('{mine} against {theirs}', scores)} /></small>
          </span>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    margin-top: 0.5rem;
  }
  span {
    display: grid;
    overflow-wrap: anywhere;
  }
  .won {
    color: var(--right);
  }
</style>
