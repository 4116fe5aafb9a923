<script lang="ts">
  import { base } from '$app/paths';
  import type { GameInfo } from '../games/game';
  import { sentenceCase } from '../locales/sentence-case';
  import { t } from '../locales/text';
  import { player } from '../profiles/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import { absorbSecondTap } from '../ui/input/double-tap';
  import Picture from '../ui/Picture.svelte';
  import Words from '../ui/Words.svelte';
  import { withCopy } from './with-copy.svelte';

  /** More than anyone plays in a day. It bounds the read after a clock was set far back. */
  const GAMES_A_DAY = 200;

  interface Props {
    info: GameInfo;
    /** Today, as YYYY-MM-DD. */
    date: string | undefined;
    isUnfinished: boolean;
  }
  let { info, date, isUnfinished }: Props = $props();

  const stored = watch(
    () => [player.id, info.id],
    async ({ currentBest }, [profileId, game]) => ({
      profileId,
      row: await currentBest(
        profileId,
        game,
        (outcome) => info.canBeBest?.(outcome) ?? outcome.score > 0,
      ),
    }),
  );
  // Scores of different settings do not compare, so a figure never shows without its own.
  const best = withCopy(
    () => `tile.${info.id}`,
    () => {
      if (stored.current?.profileId !== player.id) return undefined;
      const { row } = stored.current;
      if (!row) return null;
      return { value: info.format(row).value, setting: sentenceCase(info.describe(row.settings)) };
    },
  );

  const playedToday = watch(
    () => [player.id, info.describeDay && date],
    async ({ gamesSince }, [profileId, day]) =>
      day ? gamesSince(profileId, info.id, Date.parse(`${day}T00:00`), GAMES_A_DAY) : [],
  );
  const dayLine = $derived(
    playedToday.current?.length
      ? info.describeDay?.(playedToday.current, player.preferences)
      : undefined,
  );
</script>

<a
  class="panel"
  href="{base}/{info.id}"
  style="--accent: {info.colour}"
  onclickcapture={absorbSecondTap}
>
  <strong>{info.title}</strong>
  <span class="picture"><Picture src={info.picture} size="100%" /></span>
  <span class="lines">
    {#if isUnfinished}
      <small class="figure">{t('Paused · tap to go on')}</small>
    {:else if best.current}
      <small class="figure">{t('Best {score}', { score: best.current.value })}</small>
      <small><Words text={dayLine ?? best.current.setting} /></small>
    {:else}
      <small><Words text={dayLine ?? info.tagline} /></small>
    {/if}
  </span>
</a>

<style>
  a {
    --picture: clamp(40px, min(6.75dvh, 32cqw), 4.25rem);
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) auto;
    gap: 0.125rem 0.25rem;
    height: 100%;
    padding: 0.625rem 0.75rem 0.5rem;
    background: linear-gradient(
      150deg,
      color-mix(in srgb, var(--accent) 30%, var(--surface)),
      var(--surface) 85%
    );
    background-origin: border-box;
    text-decoration: none;
    overflow-wrap: anywhere;
    transition: transform 80ms;
  }
  a:active {
    transform: scale(0.97);
  }
  strong {
    grid-area: 1 / 1 / 2 / 3;
    font-size: min(1.125rem, 11.75cqw);
  }
  .picture {
    grid-area: 1 / 2 / 3;
    align-self: end;
    width: var(--picture);
    height: var(--picture);
    margin-block-start: var(--under-title, 1.375rem);
    margin-inline-end: -0.25rem;
  }
  .lines {
    grid-area: 2 / 1;
  }
  small {
    display: block;
    color: #dfe2fb;
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .figure {
    color: color-mix(in srgb, var(--accent) 60%, #fff);
    font-size: 0.9375rem;
    font-weight: 900;
  }
  @media (max-width: 47.99rem) and (max-height: 42rem) {
    a {
      padding-block: 0.4375rem 0.375rem;
    }
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    a {
      --picture: clamp(4rem, 11.5dvh, 9rem);
      grid-template-rows: auto auto 1fr;
      gap: 0.25rem;
      padding: 1.125rem 1.25rem 0.875rem;
      border-radius: 1.5rem;
    }
    .picture {
      grid-area: 3 / 2;
      margin-block-start: 0;
    }
    .lines {
      grid-area: 2 / 1 / 3 / 3;
    }
    a:hover {
      border-color: var(--accent);
    }
    strong {
      font-size: min(1.625rem, 11cqw);
    }
    small {
      font-size: 1rem;
    }
    .figure {
      font-size: 1.25rem;
    }
  }
</style>
