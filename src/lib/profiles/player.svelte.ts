import type { Preferences, SetPreference } from '../ui/preferences';
import { storage, type Repositories } from '../storage/device-storage';
import { readLocal, writeLocal } from '../storage/local';
import { FIRST_PROFILE, type Profile } from '../storage/profiles/profile';
import { profileOfTab } from '../storage/profiles/tab';

interface Edit {
  profileId: string;
  change: Partial<Preferences>;
}

/** Who is playing in this tab. It starts from a copy in `localStorage`, before Dexie has loaded. */
class Player {
  profile: Profile = $state.raw(FIRST_PROFILE);
  /** Every profile on the device. Empty until the database has opened. */
  profiles: Profile[] = $state.raw([]);
  /** Whether the device has several profiles. It is known before `profiles` is. */
  isShared: boolean = $state(false);
  /** Changes only with a switch, so a query that reads it does not rerun on every edit. */
  readonly id: string = $derived(this.profile.id);
  readonly preferences: Preferences = $derived(this.profile.preferences);

  /** Edits on their way to the database, which an older read must not undo. */
  #unwritten: Edit[] = [];

  constructor() {
    storage.onOpen((repositories) => this.#follow(repositories));
  }

  /** Call once, in the browser. */
  restore(): void {
    this.profile = readLocal<Profile>('profile') ?? FIRST_PROFILE;
    this.isShared = readLocal('shared') === true;
    for (const edit of readLocal<Edit[]>('unwritten') ?? []) this.#write(edit);
    storage.open().catch(storage.errors.report);
  }

  /** The token of whoever is playing. Undefined for a guest, and once it has expired. */
  async token(): Promise<string | undefined> {
    const { id } = this;
    return (await storage.attempt(({ tokenOf }) => tokenOf(id))) ?? undefined;
  }

  select(profile: Profile): void {
    this.profile = profile;
    writeLocal('profile', profile);
  }

  setPreference: SetPreference = (field, value) => {
    // A `$state` proxy cannot be stored in IndexedDB.
    const change = JSON.parse(JSON.stringify({ [field]: value })) as Partial<Preferences>;
    this.#write({ profileId: this.id, change });
    this.#show(this.profile);
  };

  /** A page that closes takes its transactions with it, so the next one finds the edit noted. */
  #write(edit: Edit): void {
    this.#note([...this.#unwritten, edit]);
    void storage
      .attempt(({ updatePreferences }) => updatePreferences(edit.profileId, edit.change))
      .finally(() => this.#note(this.#unwritten.filter((other) => other !== edit)));
  }

  #note(edits: Edit[]): void {
    this.#unwritten = edits;
    writeLocal('unwritten', edits);
  }

  #show(profile: Profile): void {
    const preferences = { ...profile.preferences };
    for (const { profileId, change } of this.#unwritten)
      if (profileId === profile.id) Object.assign(preferences, change);
    this.select({ ...profile, preferences });
  }

  async #follow({ ensureProfile, listProfiles, subscribe }: Repositories): Promise<void> {
    const show = (profiles: Profile[]): void => {
      const lastChosen = readLocal<Profile>('profile') ?? this.profile;
      // Another tab can log the player out before this one has read the database at all.
      const before = this.profiles.length > 0 ? this.profiles : [this.profile];
      const profile = profileOfTab(profiles, before, lastChosen.id);
      this.profiles = profiles;
      this.isShared = profiles.length > 1;
      writeLocal('shared', this.isShared);
      this.#show(profile);
    };
    await ensureProfile();
    show(await listProfiles());
    subscribe(listProfiles, show, storage.errors.report);
  }
}

export const player = new Player();
