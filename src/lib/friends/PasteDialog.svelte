<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { t } from '../locales/text';
  import { roomCodeIn } from '../protocol/rooms-code';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/fields/TextField.svelte';
  import { isDailyCode } from './daily/codes';
  import { findCode } from './find-code';

  const SHORTEST_CHALLENGE_CODE = 20;

  let { close }: { close: () => void } = $props();

  let text = $state('');
  let error = $state('');

  function pathFor(pasted: string): string | null {
    const code = findCode(pasted);
    if (isDailyCode(code) || code.length >= SHORTEST_CHALLENGE_CODE) return `/challenge#${code}`;
    const room = roomCodeIn(pasted);
    return room && `/room?id=${room}`;
  }

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const path = pathFor(text.trim());
    if (path) void goto(base + path);
    else
      error = t(
        'That is not a challenge link or a room code. Copy the whole link, and paste it again.',
      );
  }
</script>

<Dialog title={t('Paste a link or code')} oncancel={close}>
  <form class="stack" onsubmit={open}>
    <TextField
      label={t('Link or code')}
      {error}
      help={t('From a friend’s challenge, or for a room.')}
      bind:value={text}
    />
    <button class="key primary">{t('Open')}</button>
    <button type="button" class="key" onclick={close}>{t('Cancel')}</button>
  </form>
</Dialog>
