<script lang="ts">
  import { base } from '$app/paths';
  import { onMount } from 'svelte';
  import star from 'virtual:picture/glowing-star';
  import rocket from 'virtual:picture/rocket';
  import { today } from '../locales/format';
  import { t } from '../locales/text';
  import { onNewDay } from '../play/session/calendar';
  import { offerOf, watchSetWork } from '../profiles/set-work.svelte';
  import RowLink from '../ui/RowLink.svelte';

  let date = $state(today());
  const set = watchSetWork(() => date);
  onMount(() => onNewDay(() => (date = today())));
</script>

{#if set.current}
  {const { title, caption, path } = $derived(offerOf(set.current))}
  <div class="panel">
    <RowLink href={base + path} picture={set.current.isDone ? star : rocket} {title}>
      {set.current.isDone ? t('Done for today!') : caption}
    </RowLink>
  </div>
{/if}

<style>
  div {
    padding-block: 0.125rem;
  }
</style>
