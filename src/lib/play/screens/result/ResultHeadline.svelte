<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameRecord } from '../../../engine/record';
  import type { Game, Headline } from '../../../games/game';
  import Picture from '../../../ui/Picture.svelte';
  import Words from '../../../ui/Words.svelte';
  import type { LocalSession } from '../../session/local-session.svelte';
  import RivalScores from '../RivalScores.svelte';
  import Celebration from './Celebration.svelte';
  import ScorePair from './ScorePair.svelte';

  /** The top of a result: the score, and how it compares. */
  interface Props {
    game: Game;
    record: GameRecord;
    session: LocalSession;
    headline: Headline;
    /** Why the game ended, where a limit ended it. */
    reason?: string;
    praise: string | null;
    /** What stands above it all. */
    children: Snippet;
  }
  let { game, record, session, headline, reason, praise, children }: Props = $props();

  const { rivals, players } = $derived(session);
  const { heading, overBoard, figure } = $derived(headline);
  const score = $derived(figure ?? game.info.format(record.result));
  const hasRivals = $derived(record.origin === 'fresh' && rivals.length > 0);
</script>

<header class={{ overBoard, hasRivals }}>
  {@render children()}
  <div class="emblem">
    {#if praise}
      <Celebration size="var(--emblem)" />
    {:else}
      <Picture src={game.info.picture} size="var(--emblem)" />
    {/if}
  </div>
  <h2 tabindex="-1" aria-describedby="result-unit result-praise">
    {#if players.length > 1}
      {heading}
    {:else}
      <span>{heading}</span>
      <strong data-testid={overBoard ? 'final-score' : 'score'}>{score.value}</strong>
    {/if}
  </h2>
  <div id="result-unit">
    {#if players.length > 1}
      <ScorePair
        sides={players.map(({ name, picture }, seat) => ({
          name,
          picture,
          ...game.info.format(session.resultOf(seat)),
        }))}
      />
    {:else if score.unit}
      <span class="quiet">{score.unit}</span>
    {/if}
    {#if reason}<p>{reason}</p>{/if}
  </div>
  <p id="result-praise" class="praise">
    {#if praise}<Words text={praise} />{/if}
  </p>
  {#if hasRivals}<RivalScores {rivals} ownScore={record.result.score} />{/if}
</header>

<style>
  header {
    --emblem: clamp(2.25rem, 25dvh - 6.5rem, 5.5rem);
    text-align: center;
  }
  .emblem {
    display: flex;
    justify-content: center;
    margin-bottom: 0.25rem;
  }
  h2 span {
    display: block;
    font-size: 1.25rem;
  }
  h2 strong {
    display: block;
    font-size: clamp(3.5rem, 12dvh, 8rem);
    line-height: 0.95;
  }
  #result-unit {
    line-height: 1.1;
  }
  .praise {
    min-height: 1.5rem;
    color: var(--accent);
    font-size: 1.125rem;
    font-weight: 900;
  }
  /* On a phone, the rivals take the room that keeps Details in view. */
  @media (max-height: 44rem) {
    .hasRivals {
      --emblem: 2rem;
    }
    .hasRivals h2 strong {
      font-size: 3.5rem;
    }
    .hasRivals .praise {
      min-height: 0;
    }
  }
  .overBoard {
    --emblem: clamp(2rem, 16dvh - 4.5rem, 4.5rem);
  }
</style>
