<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sentence from '../../locales/Sentence.svelte';
  import { plural, t } from '../../locales/text';
  import Celebration from '../../play/screens/result/Celebration.svelte';
  import type { KeptResult } from '../../sync/room-results.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Columns from '../Columns.svelte';
  import { downloadResults } from './export';
  import GroupStanding from './GroupStanding.svelte';
  import OtherPlaces from './OtherPlaces.svelte';
  import Podium, { PODIUM_STEPS } from './Podium.svelte';
  import Scoreboards from './Scoreboards.svelte';
  import { hasWon, verdictOn } from './verdict';

  const MOST_SIDE_BY_SIDE = 8;

  /** Who came where, in a room or after it has gone. */
  interface Props {
    kept: KeptResult;
    offersCsv: boolean;
    /** Stands right under the podium. */
    notice?: Snippet;
    ownGame?: Snippet;
    totals?: Snippet;
  }
  let { kept, offersCsv, notice, ownGame, totals }: Props = $props();

  const { result, name } = $derived(kept);
  const { players } = $derived(result);
  const isCrowd = $derived(players.length > MOST_SIDE_BY_SIDE);
  const own = $derived(players.find(({ username }) => username === name));
  const verdict = $derived(verdictOn(kept));
  const lateRivals = $derived(players.filter((other) => other.late && other !== own));
</script>

{#snippet heading()}
  <div class="verdict" data-testid="verdict">
    {#if hasWon(kept)}<div class="trophy"><Celebration size="2.5rem" /></div>{/if}
    <h2><Sentence {...verdict} /></h2>
    {#if own && (isCrowd || result.options)}<p class="quiet">
        {plural(own.score, 'You got {count} point.', 'You got {count} points.')}
      </p>{/if}
  </div>
{/snippet}

{#snippet winning()}
  {@render heading()}
  <Podium players={players.slice(0, PODIUM_STEPS)} me={name} />
  {@render notice?.()}
  {#each lateRivals as { username } (username)}
    <p class="quiet late">
      <Sentence
        text={t('{name} was not connected at the end. Presses that came late do not count here.')}
        parts={{ name: username }}
      />
    </p>
  {/each}
{/snippet}

{#snippet otherPlaces()}
  <OtherPlaces players={players.slice(PODIUM_STEPS)} me={name} />
{/snippet}

{#snippet review()}
  {@render ownGame?.()}
  {#if offersCsv}
    <button class="key" onclick={() => downloadResults(result)}>
      <Icon name="download" />
      {t('Download CSV')}
    </button>
  {/if}
{/snippet}

{#if result.options}
  <GroupStanding {result} me={name} {heading} {review} />
{:else if isCrowd}
  <!-- A whole class fits on a projector only beside the podium. -->
  <Columns isSecondWider first={winning} second={otherPlaces} />
  <Columns isSecondWider first={review}>
    {#snippet second()}{@render totals?.()}{/snippet}
  </Columns>
{:else}
  <Columns>
    {#snippet first()}{@render winning()}{@render otherPlaces()}{/snippet}
    {#snippet second()}
      {#if players.length > 0}<Scoreboards game={result.game} {players} me={name} />{/if}
      {@render review()}
      {@render totals?.()}
    {/snippet}
  </Columns>
{/if}

<style>
  .trophy {
    display: flex;
    justify-content: center;
  }
  .verdict {
    display: grid;
    justify-items: center;
    overflow-x: clip;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .late {
    font-size: 0.875em;
    text-align: center;
  }
</style>
