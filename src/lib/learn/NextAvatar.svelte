<script lang="ts">
  import { plural, t } from '../locales/text';
  import { AVATARS } from '../ui/avatar-list';
  import { avatarUrl } from '../ui/avatars';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';

  let { stars, onclick }: { stars: number; onclick: () => void } = $props();
  const next = $derived(AVATARS.find((avatar) => avatar.stars > stars));
</script>

<div class="panel">
  <button aria-haspopup="dialog" {onclick}>
    <Picture src={avatarUrl((next ?? AVATARS[AVATARS.length - 1]).id)} size="2.5rem" />
    <strong>
      {next
        ? plural(
            next.stars - stars,
            '{count} more star opens a new avatar',
            '{count} more stars open a new avatar',
          )
        : t('Every avatar is open')}
    </strong>
    <Icon name="forward" />
  </button>
  <p class="quiet">
    {t(
      'A stage has three stars: meet all its facts, know them all, and still know them a week later.',
    )}
  </p>
</div>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    width: 100%;
    min-height: 3rem;
    text-align: start;
  }
  strong {
    flex: 1;
    overflow-wrap: anywhere;
  }
  p {
    margin-top: 0.25rem;
    font-size: 0.875rem;
  }
</style>
