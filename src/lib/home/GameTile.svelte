<script lang="ts">
  import { base } from '$app/paths';
  import type { GameInfo } from '../games/game';
  import { readLocal, writeLocal } from '../storage/local';
  import { player } from '../storage/player.svelte';
  import { watch } from '../storage/watch.svelte';
  import Picture from '../ui/Picture.svelte';

  let { info, isUnfinished }: { info: GameInfo; isUnfinished: boolean } = $props();

  interface Best {
    profileId: string;
    value: string | null;
  }

  const stored = watch(
    () => [player.id, info.id],
    async ({ db, currentBest }, [profileId, game]): Promise<Best> => {
      const row = await currentBest(db, profileId, game);
      return { profileId, value: row ? info.format(row).value : null };
    },
  );
  let best: string | null = $state(null);

  // A copy stands in until the database has answered, so that the best comes with the page.
  $effect(() => {
    const key = `best.${info.id}.${player.id}`;
    const known = stored.current?.profileId === player.id ? stored.current : undefined;
    if (known) writeLocal(key, known.value);
    best = known ? known.value : readLocal<string>(key);
  });
</script>

<a class="panel" href="{base}/{info.id}" style="--accent: {info.colour}">
  <span class="badge"><Picture src={info.picture} size="70%" /></span>
  <span class="words">
    <strong>{info.title}</strong>
    {#if isUnfinished}
      <small class="resume">Paused · tap to go on</small>
    {:else}
      <small class="quiet">{info.tagline}</small>
    {/if}
  </span>
  {#if best}
    <span class="best">
      <strong>{best}</strong>
      <small class="quiet">best</small>
    </span>
  {/if}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    height: 100%;
    padding: 0.375rem 0.875rem 0.375rem 0.4375rem;
    text-decoration: none;
    transition: transform 80ms;
  }
  a:active {
    transform: scale(0.98);
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--badge, 3.25rem);
    height: var(--badge, 3.25rem);
    border-radius: 0.875rem;
    background: color-mix(in srgb, var(--accent) 22%, var(--surface));
  }
  .words {
    flex: 1;
  }
  strong,
  small {
    display: block;
  }
  strong {
    font-size: 1.1875rem;
  }
  small {
    font-size: 0.875rem;
    line-height: 1.2;
  }
  .resume,
  .best strong {
    color: var(--accent);
    font-weight: 900;
  }
  .best {
    text-align: right;
    white-space: nowrap;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    a {
      flex-wrap: wrap;
      padding: 1rem;
      border-radius: 1.5rem;
    }
    a:hover {
      border-color: var(--accent);
    }
    .badge {
      width: 100%;
      height: 8.5rem;
      grid-template: 8.5rem / 8.5rem;
      justify-content: center;
    }
    strong {
      font-size: 1.375rem;
    }
  }
</style>
