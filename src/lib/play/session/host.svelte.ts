import friendPicture from 'virtual:picture/panda';
import { range } from '../../engine/random';
import { freshSeed, newLog } from '../../engine/new-log';
import type { Deal, GameRecord, Input, Ms, Settings } from '../../engine/record';
import { replay } from '../../engine/replay';
import { sameJson } from '../../engine/same-json';
import { hasCountdown, rulesOf, type Game, type Opponents } from '../../games/game';
import { today } from '../../locales/format';
import { t } from '../../locales/text';
import type { Conflict, UnfinishedGame } from '../../storage/unfinished';
import { avatarUrl } from '../../ui/avatars';
import { Autosave } from './autosave';
import type { HostDependencies } from './dependencies';
import { freshDeal, knowledgeOf } from './fresh-deal';
import { LocalSession } from './local-session.svelte';
import { gameToOffer } from './offer';
import type { Ghost } from './rivals';
import { Setup } from './setup.svelte';

export type Screen =
  | { name: 'start'; endedElsewhere?: boolean }
  | { name: 'preflight'; settings: Settings }
  | { name: 'game'; session: LocalSession; autosave: Autosave }
  | {
      name: 'result';
      session: LocalSession;
      autosave: Autosave;
      record: GameRecord;
      isSaved: boolean;
    };

/** One particular game, played in place of a fresh seed. */
export interface Challenge {
  code: string;
  deal: Deal;
  origin: 'challenge' | 'daily';
  ghost?: Ghost;
  /** A daily game is not started again once its day is over. */
  hasExpired(): boolean;
  /** Called as a try begins, and not when one is resumed. */
  onbegin?(): void;
  followUp?(): FollowUp | undefined;
}

/** Takes the place of Play again as the primary key of a challenge's result. */
export interface FollowUp {
  label: string;
  run(): void;
  /** The game has a link of its own, so the result offers no Challenge. */
  hasOwnLink?: boolean;
}

interface Options {
  challenge?: Challenge;
  /** Inside another site's frame, this tells one embed from another. */
  embed?: string;
  query: URLSearchParams;
  /** Goes to the page of an unfinished challenge that was found on its game's own page. */
  openChallenge(game: UnfinishedGame): void;
}

/** Takes any game from its start view, through play, to its result. */
export class Host {
  screen: Screen = $state.raw({ name: 'start' });
  /** Settings that would make an ordinary game of a challenge, until the player has agreed. */
  unconfirmedSettings: Settings | null = $state.raw(null);
  /** The unfinished games could not be read, so no answer will come. */
  hasSearchFailed: boolean = $state(false);
  /** A planned game starts by itself, until one has been on the screen. */
  startsAtOnce: boolean = $state(false);
  /** An unfinished game was found on this page, and offered. */
  hasOffered = false;
  readonly query: URLSearchParams;
  readonly setup: Setup;
  readonly isEmbedded: boolean;

  /** Set while the database has yet to say whether there is a game to go on with. */
  #pendingSearch: { id: string | null } | null = $state.raw({ id: null });
  /** The challenge's page is playing an ordinary game, which the player agreed to. */
  #isOrdinaryGame = false;
  /** Games that ended here, which the database may list a moment longer. */
  readonly #ended: string[] = [];

  constructor(
    readonly game: Game,
    readonly options: Options,
    private readonly dependencies: HostDependencies,
  ) {
    this.setup = new Setup(game, dependencies);
    this.query = options.query;
    this.isEmbedded = options.embed !== undefined;
  }

  get isSearching(): boolean {
    const { cannotSave } = this.dependencies.storage.errors;
    return this.#pendingSearch !== null && !cannotSave && !this.hasSearchFailed;
  }

  /** The unfinished game that is on the screen, or about to be. */
  get gameId(): string | null {
    const { screen } = this;
    return screen.name === 'game' ? screen.session.opening.id : (this.#pendingSearch?.id ?? null);
  }

  hasExpired(): boolean {
    return !this.#isOrdinaryGame && (this.options.challenge?.hasExpired() ?? false);
  }

  /**
   * Call inside a press, so that sound can start. `countdownFrom` is the start of a countdown that
   * is on the screen already.
   */
  async play(settings: Settings, countdownFrom?: Ms): Promise<void> {
    if (this.hasExpired()) return this.showStart();
    const { screen } = this;
    const isReady = await this.#prepare(settings);
    if (this.screen !== screen) return;
    if (isReady) await this.begin(settings, countdownFrom);
    else this.#show({ name: 'preflight', settings });
  }

  async begin(settings: Settings, countdownFrom?: Ms): Promise<void> {
    const { challenge } = this.options;
    if (!challenge || this.#isOrdinaryGame) return this.beginFresh(settings, countdownFrom);
    if (!sameJson(settings, challenge.deal.settings))
      return void (this.unconfirmedSettings = settings);
    challenge.onbegin?.();
    const log = newLog(challenge.deal, challenge.origin);
    this.#open({ log, source: challenge.code }, 'new');
  }

  async beginFresh(chosen: Settings, countdownFrom?: Ms): Promise<void> {
    const { game, screen, setup } = this;
    let settings = setup.withAdminSettings(chosen);
    if (!game.planned) {
      setup.adopt(settings);
      setup.remember();
    }
    const seed = freshSeed();
    const { storage, player } = this.dependencies;
    if (game.tailor) settings = await game.tailor(settings, knowledgeOf(storage, player.id), seed);
    if (this.screen !== screen) return;
    const deal = freshDeal(game, settings, seed);
    this.#open({ log: newLog(deal, 'fresh'), source: this.options.embed }, 'new', countdownFrom);
  }

  async resume(session: LocalSession): Promise<void> {
    await this.#prepare(session.settings);
    session.resume();
  }

  /** Gives the game up, and shows the start view. */
  leave(): void {
    this.#abandon();
    this.showStart();
  }

  restart(settings: Settings): void {
    this.#abandon();
    if (this.hasExpired()) this.showStart();
    else void this.begin(settings);
  }

  /** A game that is on the screen stays stored as it is. */
  showStart(endedElsewhere = false): void {
    this.#isOrdinaryGame = false;
    this.#show({ name: 'start', endedElsewhere });
  }

  /** Shows the start view until `offer` has had the player's unfinished games. */
  search(id: string | null): void {
    this.showStart();
    this.#pendingSearch = { id };
  }

  /** A paused game waits for its own player. A running one stays with who began it. */
  followPlayer(): void {
    const { screen } = this;
    if (screen.name === 'start') this.search(this.gameId);
    else if (screen.name === 'game' && screen.session.phase === 'paused') {
      if (screen.autosave.profileId !== this.dependencies.player.id) this.search(null);
    }
  }

  /** A game's page searches once. A challenge's keeps searching, so that no two tries run at once. */
  offer(games: UnfinishedGame[]): void {
    const { challenge, embed } = this.options;
    if (this.screen.name !== 'start' || !(this.#pendingSearch || challenge)) return;
    const plan = { query: this.query, today: today() };
    const asked = {
      id: this.gameId,
      deal: challenge?.deal,
      embed,
      settings: this.setup.linked,
      plan,
    };
    const waiting = games.filter(({ log }) => !this.#ended.includes(log.id));
    const found = gameToOffer(this.game, waiting, asked);
    this.#pendingSearch = null;
    if (!found) return;
    this.hasOffered = true;
    if (challenge || found.log.origin === 'fresh') this.#open(found, 'stored');
    else this.options.openChallenge(found);
  }

  /** Brings a paused game up to what another tab did with it. */
  applyChange(change: UnfinishedGame | 'ended'): void {
    if (change === 'ended') this.showStart(true);
    else this.#open(change, 'stored');
  }

  #prepare(settings: Settings): boolean | Promise<boolean> {
    const { preferences } = this.dependencies.player;
    if (preferences.sound) this.dependencies.wakeAudio();
    return this.game.ready?.(settings, preferences) ?? true;
  }

  #show(screen: Screen): void {
    const before = this.screen;
    if (before.name === 'game') before.session.quit();
    this.#pendingSearch = this.unconfirmedSettings = null;
    this.screen = screen;
  }

  /** A new game starts at once, and a stored one is shown paused at the end of its log. */
  #open(opened: UnfinishedGame, kind: 'new' | 'stored', countdownFrom?: Ms): void {
    const { game, dependencies } = this;
    const { player, clock } = dependencies;
    const { log } = opened;
    const match = replay(rulesOf(game, log), log);
    if (!match) return;
    const autosave = new Autosave(dependencies, player.id, opened, kind === 'stored');
    const opponents = game.opponents?.(log.settings, this.setup.remembered) ?? {};
    const me = { name: t('You'), picture: avatarUrl(player.profile.avatar) };
    const friend = { name: t('Friend'), picture: friendPicture };

    const session: LocalSession = new LocalSession({
      match,
      log,
      clock,
      seated: opponents.seated,
      countdown: hasCountdown(game, log.settings),
      keepsToFrames: game.keepsToFrames,
      players: range(0, match.seats - 1).map(
        (seat) => opponents.seated?.[seat] ?? (seat === log.seat ? me : friend),
      ),
      onprogress: (progress) =>
        void autosave
          .saveProgress(progress)
          .then((conflict) => conflict && this.#handleConflict(autosave, conflict)),
      onend: (record) => void this.#showResult(session, autosave, record),
    });
    void this.#loadRivals(session, opponents);
    this.#isOrdinaryGame = log.origin === 'fresh';
    this.startsAtOnce = false;
    this.#show({ name: 'game', session, autosave });
    if (kind === 'stored') return;
    // A challenge has one first try, so even a reload in its countdown must find it.
    if (log.origin !== 'fresh') void autosave.saveProgress(log);
    session.resume(countdownFrom);
  }

  /** Gives way to another tab that has played on, or ended the game. */
  #handleConflict(autosave: Autosave, conflict: Conflict): void {
    const { screen } = this;
    if (screen.name !== 'game' || screen.autosave !== autosave) return;
    if (conflict === 'ended') this.showStart(true);
    else this.search(this.gameId);
  }

  #abandon(): void {
    const { screen } = this;
    if (screen.name !== 'game' || screen.session.phase === 'over') return;
    this.#ended.push(screen.session.opening.id);
    void screen.autosave.abandon(screen.session.quit());
  }

  async #loadRivals(session: LocalSession, opponents: Opponents<unknown, Input>): Promise<void> {
    const log = session.opening;
    const ghost = log.origin === 'fresh' ? undefined : this.options.challenge?.ghost;
    if (!ghost && !opponents.ghost && !opponents.racing && !opponents.pacing) return;
    const { rivalsFor } = await import('./rivals');
    session.setRivals(await rivalsFor(this.game, session, opponents, ghost, this.dependencies));
  }

  async #showResult(session: LocalSession, autosave: Autosave, record: GameRecord): Promise<void> {
    const { screen } = this;
    this.#ended.push(record.id);
    const saved = await autosave.saveResult(session.log, record);
    if (typeof saved === 'string') {
      this.#ended.splice(this.#ended.indexOf(record.id), 1);
      this.#handleConflict(autosave, saved);
    } else if (this.screen === screen) {
      this.#show({ name: 'result', session, autosave, record, isSaved: saved });
    }
  }
}
