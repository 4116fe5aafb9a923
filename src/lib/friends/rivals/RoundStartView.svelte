<script lang="ts">
  import { untrack } from 'svelte';
  import type { Deal } from '../../engine/record';
  import type { Host } from '../../play/session/host.svelte';
  import type { NamedRivalry } from './named';
  import Overview from './Overview.svelte';
  import RoundStart from './RoundStart.svelte';

  /** The rivalry's page, as the start view of the host that plays one of its games. */
  interface Props {
    host: Host;
    /** Of the game that the host holds. */
    seed: string;
    /** Undefined until the database has answered, and null if it is not this player's. */
    rivalry: NamedRivalry | null | undefined;
    play: (deal: Deal, isFair: boolean) => void;
    /** Gives up this host, since the rivalry has moved on to another game or player. */
    release: () => void;
  }
  let { host, seed, rivalry, play, release }: Props = $props();

  const isOutdated = $derived(rivalry === null || (rivalry?.next?.deal.seed ?? seed) !== seed);

  $effect(() => {
    if (isOutdated) untrack(release);
  });
</script>

{#if rivalry && !isOutdated}
  <Overview {rivalry} game={host.game}>
    {#if rivalry.next}<RoundStart {host} next={rivalry.next} name={rivalry.name} {play} />{/if}
  </Overview>
{/if}
