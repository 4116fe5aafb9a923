import { safeParse } from 'valibot';
import type { Settings } from '../../engine/record';
import { newestRules, type Game } from '../../games/game';
import { settingsFromQuery } from '../../games/shared/ui/settings-query';
import { settingErrors } from '../../locales/input-problems';
import type { HostDependencies } from './dependencies';

/** The settings on a start view: what was typed, and what the rules make of it. */
export class Setup {
  draft: Settings = $state({});
  /** A link's settings were refused, and the remembered ones stand. */
  linkWasInvalid: boolean = $state(false);
  /** The settings that the address asks for, if it does. */
  linked: Settings | null = null;

  readonly #game: Game;
  readonly #parsed = $derived.by(() => safeParse(newestRules(this.#game).settings, this.draft));

  constructor(
    game: Game,
    private readonly dependencies: Pick<HostDependencies, 'player' | 'adminSettings'>,
  ) {
    this.#game = game;
    this.draft = structuredClone(game.draft);
  }

  /** Null while the form has an error. */
  get settings(): Settings | null {
    return this.#parsed.success ? this.#parsed.output : null;
  }

  get errors(): Partial<Record<string, string>> {
    return settingErrors(this.#parsed.issues);
  }

  /** The form as the player last left it. */
  get remembered(): Settings {
    const { draft, info } = this.#game;
    const { preferences } = this.dependencies.player;
    return { ...draft, ...(preferences[`${info.id}.settings`] as Settings | undefined) };
  }

  /** A link's settings lie over the defaults, so that it opens the same game for everyone. */
  load(query: URLSearchParams, isEmbedded: boolean): void {
    const { draft } = this.#game;
    const linked = settingsFromQuery(draft, query);
    this.draft = structuredClone(draft);
    this.linkWasInvalid = !this.adopt(linked);
    const hasLink = Object.keys(linked).length > 0 && !this.linkWasInvalid;
    this.linked = hasLink || isEmbedded ? this.settings : null;
    if (!this.linked) this.adopt(this.remembered);
  }

  /** `settings` with the admin's values of this moment, in the fields that their mode has. */
  withAdminSettings(settings: Settings): Settings {
    const fields = Object.entries(this.#adminValues()).filter(([field]) => field in settings);
    return { ...settings, ...Object.fromEntries(fields) };
  }

  /** Tells whether the fields were taken. They are not if they would make the form invalid. */
  adopt(fields: Settings): boolean {
    const draft = { ...this.draft, ...structuredClone(fields), ...this.#adminValues() };
    const isValid = safeParse(newestRules(this.#game).settings, draft).success;
    if (isValid) this.draft = draft;
    return isValid;
  }

  remember(): void {
    const { player } = this.dependencies;
    const field = `${this.#game.info.id}.settings` as const;
    const isNew = JSON.stringify(player.preferences[field]) !== JSON.stringify(this.draft);
    if (this.settings && isNew) player.setPreference(field, this.draft);
  }

  #adminValues(): Settings {
    const { id, adminSettings = {} } = newestRules(this.#game);
    const heard = this.dependencies.adminSettings()?.[id];
    const fields = Object.entries(adminSettings);
    return Object.fromEntries(
      fields.map(([field, { initial }]) => [field, heard?.[field] ?? initial]),
    );
  }
}
