<script lang="ts">
  import { base } from '$app/paths';
  import { infoFor } from '../../games/catalog';
  import Sentence from '../../locales/Sentence.svelte';
  import RowLink from '../../ui/RowLink.svelte';

  interface Props {
    game: string;
    path: string;
    note: string;
    /** Players' names, for the placeholders left in `note`. */
    parts?: Record<string, string>;
  }
  let { game, path, note, parts }: Props = $props();
  const info = $derived(infoFor(game));
</script>

{#if info}
  <RowLink href={base + path} picture={info.picture} title={info.title}>
    {#key note}<Sentence text={note} {parts} />{/key}
  </RowLink>
{/if}
