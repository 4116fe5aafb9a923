<script lang="ts">
  import { notated, t } from '../../../locales/text';
  import type { InputMethod } from './input-method';

  interface Props {
    typed: string;
    /** Gets the field's text, of which the owner may keep as much as it likes in `typed`. */
    write: (text: string) => void;
    inputMethod: InputMethod;
    placeholder?: string;
    disabled?: boolean;
  }
  let { typed, write, inputMethod, placeholder = '', disabled = false }: Props = $props();

  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (inputMethod.takesText()) write(input.value);
    input.value = notated(typed);
  }
</script>

<!-- A real field, for screen readers and input methods. The pad stands in for the system's keyboard. -->
<input
  data-first-focus={disabled ? undefined : ''}
  aria-label={t('Your answer')}
  inputmode="none"
  autocomplete="off"
  {disabled}
  placeholder={notated(placeholder)}
  value={notated(typed)}
  oninput={read}
/>

<style>
  input {
    width: var(--answer-width, 2.5em);
    padding: 0;
    border: 0;
    border-bottom: 3px solid var(--accent);
    border-radius: 0;
    outline: 0;
    background: none;
    color: var(--text);
    font-weight: 900;
    line-height: 1.15;
    text-align: center;
    user-select: text;
    -webkit-user-select: text;
  }
  input:focus {
    border-bottom-color: var(--text);
  }
  input::placeholder {
    color: var(--right);
  }
  @media (forced-colors: active) {
    input:focus {
      outline: 3px solid;
    }
  }
</style>
