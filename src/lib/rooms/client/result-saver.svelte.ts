import type { GameRecord } from '../../engine/record';
import { matchOf } from '../../protocol/rooms';
import type { RoomResult } from '../../protocol/rooms-result';
import type { DeviceStorage } from '../../storage/device-storage';
import type { collectPending, notePending, noteReceived } from '../../sync/pending-records';
import type { keepResult, KeptResult } from '../../sync/room-results.svelte';
import type { Occupant } from './identity';

/** This player's part in the last game. */
interface OwnGame {
  record: GameRecord;
  profileId: string;
  isSaved: boolean;
  /** The device has presses that reached the room too late. */
  cameLate: boolean;
}

interface ResultSaverDependencies {
  /** Tells whether the game was saved in good time. */
  saveGame(profileId: string, record: GameRecord): Promise<boolean>;
  storage: DeviceStorage;
  keepResult: typeof keepResult;
  notePending: typeof notePending;
  noteReceived: typeof noteReceived;
  collectPending: typeof collectPending;
}

/** Saves each game and its result under the profile that took the seat. */
export class ResultSaver {
  lastGame: OwnGame | null = $state.raw(null);
  lastResult: KeptResult | null = $state.raw(null);
  /** Resolves once all that has arrived is saved, or has been given up on. */
  saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly dependencies: ResultSaverDependencies) {}

  /** `comesBySync` is for a record that the server stores in an account, or for no record. */
  begin({ key, request, profileId }: Occupant, match: string, comesBySync: boolean): void {
    const { name } = request;
    this.dependencies.notePending({ match, key, name, profileId, hasRecord: comesBySync });
  }

  /** `local` is the device's record of a duel, which may hold more than the room has received. */
  saveRecord(occupant: Occupant, fromRoom: GameRecord, local?: GameRecord): void {
    const record = local && local.inputs.length > fromRoom.inputs.length ? local : fromRoom;
    this.saving = this.saving.then(async () => {
      const { profileId } = occupant;
      const saved = await this.#save(occupant, record);
      // A game that was deleted after its result showed is handed out again on a rejoin.
      if (!saved && this.lastGame?.record.id === record.id) return;
      const cameLate = (saved ?? record).inputs.length > fromRoom.inputs.length;
      this.lastGame = { record: saved ?? record, profileId, isSaved: Boolean(saved), cameLate };
    });
  }

  saveResult({ key, request, profileId }: Occupant, result: RoomResult): void {
    this.lastResult = this.dependencies.keepResult(profileId, { result, name: request.name });
    this.dependencies.noteReceived(result.match, key, { hasResult: true });
  }

  /** Asks the server for what this device has missed, once all that did arrive is saved. */
  collectMissed(): void {
    void this.saving.then(() => this.dependencies.collectPending());
  }

  /** Gives what the history now holds under that id, which is the first record that came. */
  async #save({ key, profileId }: Occupant, record: GameRecord): Promise<GameRecord | null> {
    const { saveGame, noteReceived, storage } = this.dependencies;
    if (!(await saveGame(profileId, record))) return null;
    noteReceived(matchOf(record), key, { hasRecord: true });
    return (await storage.attempt(({ loadRecord }) => loadRecord(profileId, record.id))) ?? null;
  }
}
