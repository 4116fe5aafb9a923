<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import { t } from '../../locales/text';
  import { roomCodeIn } from '../../protocol/rooms-code';
  import Field from '../../ui/fields/Field.svelte';
  import { digitRow } from '../../ui/input/digit-row';

  let typed = $state('');
  let error = $state('');

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    const code = roomCodeIn(typed);
    error = code ? '' : t('A room’s code has 8 digits. You can also paste its link.');
    if (code) void goto(`${base}/room?id=${code}`);
  }
</script>

<form class="panel" onsubmit={enter}>
  <Field label={t('Room code')} {error}>
    {#snippet children(wiring)}
      <div>
        <input
          id={wiring.id}
          aria-invalid={wiring['aria-invalid']}
          aria-describedby={wiring['aria-describedby']}
          class="input"
          dir="ltr"
          inputmode="numeric"
          autocomplete="off"
          enterkeyhint="go"
          placeholder="1234 5678"
          bind:value={typed}
          {@attach digitRow()}
        />
        <button class="key">{t('Join')}</button>
      </div>
    {/snippet}
  </Field>
</form>

<style>
  div {
    display: flex;
    gap: var(--gap);
  }
  input {
    min-width: 0;
    font-size: 1.375rem;
    letter-spacing: 0.06em;
    /* Else the halves of a code in Arabic digits swap. */
    unicode-bidi: bidi-override;
  }
  input::placeholder {
    color: #8388bd;
    font-weight: 600;
  }
  button {
    flex: none;
    max-width: 50%;
    padding-inline: 1.5rem;
  }
</style>
