<!--
  A message with markup inside, which translators can move as their grammar needs:
  <Sentence text={t('<b>{name}</b> is in the <link>lobby</link>.')} parts={{ name, link }} />
  A string part is a player's text. A snippet fills a placeholder, or wraps the text of its tag.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Part = string | Snippet<[text: string]>;

  let { text, parts = {} }: { text: string; parts?: Record<string, Part> } = $props();

  const PIECE = /<(?<tag>\w+)>(?<inner>.*?)<\/\k<tag>>|\{(?<name>\w+)\}|.[^<{]*/gs;
</script>

{#snippet pieces(source: string)}
  {#each [...source.matchAll(PIECE)] as { 0: whole, groups }, index (index)}
    {const { tag, inner = '', name } = $derived(groups ?? {})}
    {const part = $derived(parts[tag ?? name])}
    {#if tag === 'b'}
      <strong>{@render pieces(inner)}</strong>
    {:else if tag === 'kbd'}
      <kbd>{@render pieces(inner)}</kbd>
    {:else if typeof part === 'function'}
      {@render part(inner)}
    {:else if part !== undefined}
      <bdi translate="no">{part}</bdi>
    {:else}
      {whole}
    {/if}
  {/each}
{/snippet}

{@render pieces(text)}
