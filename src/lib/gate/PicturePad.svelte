<script lang="ts">
  import { systemClock } from '../engine/clock';
  import { Submission } from '../forms/submission.svelte';
  import { t } from '../locales/text';
  import { PICTURES, SECRET_LENGTH, type PictureId } from '../protocol/pictures';
  import { storage } from '../storage/device-storage';
  import { failedWith } from '../sync/engine/api';
  import { server } from '../sync/server.svelte';
  import { syncNow } from '../sync/start';
  import Picture from '../ui/Picture.svelte';
  import type { Gate, Question } from './gate.svelte';
  import { enterByPictures } from './picture-login';
  import { SECRET_PICTURES } from './pictures';
  import { ignoreSecondTap } from '../ui/input/double-tap';

  let { gate, question }: { gate: Gate; question: Question } = $props();
  const form = new Submission();
  let tapped: PictureId[] = $state.raw([]);
  let pad: HTMLElement | undefined = $state();

  async function logIn(): Promise<void> {
    const asked = question;
    const attempt = { code: gate.locks.device?.code ?? '', pupilId: asked.id, pictures: tapped };
    const { use } = await storage.open();
    try {
      const profile = await use((db) =>
        enterByPictures({ db, call: server.call, clock: systemClock, now: Date.now }, attempt),
      );
      // The pupil may have gone back meanwhile, and the next one must not be let in as them.
      if (gate.question === asked) gate.admit(profile);
    } catch (error) {
      // The pupil or the link is gone, so the tiles are out of date.
      if (failedWith(error, 'not-found')) syncNow();
      throw error;
    }
  }

  async function tap(picture: PictureId): Promise<void> {
    if (form.isBusy || tapped.includes(picture)) return;
    form.clear();
    tapped = [...tapped, picture];
    if (tapped.length < SECRET_LENGTH) return;
    await form.run(logIn);
    tapped = [];
    if (pad) ignoreSecondTap(pad);
  }
</script>

<div class="stack pad">
  <div class="message">
    <p class="problem" role="alert">{form.problem}</p>
    {#if !form.problem}
      <p class="quiet">
        {form.isBusy ? t('Please wait…') : t('Tap your four pictures, in order.')}
      </p>
    {/if}
  </div>
  <!-- Dots, so that a neighbour cannot read the pictures. -->
  <p class="dots" role="status">
    <span class="unseen">
      {t('{count} of {total} pictures', { count: tapped.length, total: SECRET_LENGTH })}
    </span>
    {#each { length: SECRET_LENGTH }, index}<i class={{ filled: index < tapped.length }}></i>{/each}
  </p>
  <ul bind:this={pad} {@attach ignoreSecondTap}>
    {#each PICTURES as id (id)}
      <li>
        <button class="key" onclick={() => tap(id)}>
          <Picture src={SECRET_PICTURES[id].url} size="3.25rem" alt={SECRET_PICTURES[id].name()} />
        </button>
      </li>
    {/each}
  </ul>
  <button class="key" onclick={() => form.isBusy || (tapped = [])}>{t('Start again')}</button>
</div>

<style>
  .pad {
    gap: 0.75rem;
    width: min(100%, 28rem);
    margin-inline: auto;
    text-align: center;
  }
  /* It keeps its height, so that the pictures do not move under a finger. */
  .message {
    display: grid;
    align-content: center;
    min-height: 3em;
  }
  .dots {
    display: flex;
    justify-content: center;
    gap: 0.75rem;
  }
  i {
    width: 1.5rem;
    height: 1.5rem;
    border: 3px solid var(--quiet);
    border-radius: 50%;
  }
  .filled {
    border: 0.75rem solid var(--yellow);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.875rem var(--gap);
    margin-bottom: 0.25rem;
  }
  li button {
    width: 100%;
    height: clamp(4.25rem, 12dvh, 7rem);
    padding: 0;
  }
</style>
