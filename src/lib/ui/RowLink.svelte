<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    href: string;
    picture: string;
    title: string | Snippet;
    /** The line under the title. */
    children: Snippet;
    /** Before the arrow. */
    end?: Snippet;
    testid?: string;
  }
  let { href, picture, title, children, end, testid }: Props = $props();
</script>

<a {href} data-testid={testid}>
  <Picture src={picture} size="2em" />
  <span>
    <strong>
      {#if typeof title === 'string'}{title}{:else}{@render title()}{/if}
    </strong>
    <small class="quiet">{@render children()}</small>
  </span>
  {@render end?.()}
  <Icon name="forward" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.75em;
    min-height: 3em;
    text-decoration: none;
  }
  span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
