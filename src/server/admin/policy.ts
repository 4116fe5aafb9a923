import type PocketBase from 'pocketbase';
import type { GameRecord } from '../../lib/engine/record';
import type { AdminSetting, Rules } from '../../lib/engine/rules';
import { ALL_RULES, latestRules } from '../../lib/games/rules';
import { explain } from '../../lib/locales/failures';
import type { AdminSettings } from '../../lib/protocol/server-info';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { write } from '../pocketbase/queries';
import type { ServerSettings } from '../settings';

const SIGN_UP = 'signUpOpen';

interface Decision {
  name: string;
  value: number;
}

/** What admins had decided at one moment. */
export class Decisions {
  constructor(
    private readonly history: Decision[],
    private readonly settings: ServerSettings,
  ) {}

  get signUpOpen(): boolean {
    return !this.settings.signUpClosed && this.#valuesOf(SIGN_UP).at(-1) !== 0;
  }

  get adminSettings(): AdminSettings {
    const values: AdminSettings = {};
    for (const { id, adminSettings: fields = {} } of ALL_RULES) {
      for (const [field, { initial }] of Object.entries(fields)) {
        (values[id] ??= {})[field] = this.#valuesOf(`${id}.${field}`).at(-1) ?? initial;
      }
    }
    return values;
  }

  /** Whether every admin setting of the game has a value that was ever in force. */
  allow({ id, adminSettings = {} }: Rules, { settings }: Pick<GameRecord, 'settings'>): boolean {
    return Object.entries(adminSettings).every(([field, { initial }]) =>
      [undefined, initial, ...this.#valuesOf(`${id}.${field}`)].some((v) => v === settings[field]),
    );
  }

  #valuesOf(wanted: string): number[] {
    return this.history.filter(({ name }) => name === wanted).map(({ value }) => value);
  }
}

function adminSetting(game: string, field: string): AdminSetting {
  const { adminSettings = {} } = latestRules(game) ?? {};
  if (Object.hasOwn(adminSettings, field)) return adminSettings[field];
  throw new Refused('not-found', 'unknown-setting', 'field');
}

/** Reads from PocketBase each time, since an admin may have used another server. */
export class Policy {
  last: Decisions;

  constructor(
    private readonly database: Database,
    private readonly settings: ServerSettings,
  ) {
    this.last = new Decisions([], settings);
    database.beforeUp((pb) => this.#load(pb));
  }

  read(): Promise<Decisions> {
    return this.database.use((pb) => this.#load(pb));
  }

  async requireOpenSignUp(): Promise<void> {
    if ((await this.read()).signUpOpen) return;
    throw new Refused('sign-up-closed', 'sign-up-closed');
  }

  async setSignUp(open: boolean): Promise<void> {
    if (open && this.settings.signUpClosed) {
      throw new Refused('forbidden', 'sign-up-closed-by-operator');
    }
    await this.#decide({ name: SIGN_UP, value: Number(open) });
  }

  async setAdminSetting(game: string, field: string, value: number): Promise<void> {
    const { least, most, step } = adminSetting(game, field);
    if (value < least || value > most || (value - least) % step !== 0) {
      throw new Refused('bad-input', explain('number-off-step', { least, most, step }), 'value');
    }
    await this.#decide({ name: `${game}.${field}`, value });
  }

  #decide(body: Decision): Promise<void> {
    return this.database.use((pb) => write(pb, [{ method: 'POST', collection: 'settings', body }]));
  }

  async #load(pb: PocketBase): Promise<Decisions> {
    const history = await pb.collection<Decision>('settings').getFullList({ sort: '@rowid' });
    return (this.last = new Decisions(history, this.settings));
  }
}
