<script lang="ts">
  import { base } from '$app/paths';
  import { plural } from '../../locales/text';
  import { roundCount } from '../../stats/rivals/rivalry';
  import { avatarUrl } from '../../ui/avatars';
  import RowLink from '../../ui/RowLink.svelte';
  import Words from '../../ui/Words.svelte';
  import { rivalryPath } from './codes';
  import type { NamedRivalry } from './named';
  import { tallyText, turnText } from './wording';

  let { rivalry }: { rivalry: NamedRivalry } = $props();

  const { id, name, person, tally, next } = $derived(rivalry);
</script>

<RowLink href={base + rivalryPath(id)} picture={avatarUrl(person.avatar)} testid="rival">
  {#snippet title()}<bdi translate="no">{name}</bdi>{/snippet}
  <span class={{ isDue: next }}><Words text={turnText(rivalry)} /></span> ·
  <Words text={plural(roundCount(tally), '{count} round', '{count} rounds')} />
  {#snippet end()}<strong class="tally" translate="no">{tallyText(tally)}</strong>{/snippet}
</RowLink>

<style>
  .isDue {
    color: var(--yellow);
    font-weight: 900;
  }
  .tally {
    font-size: 1.375em;
  }
</style>
