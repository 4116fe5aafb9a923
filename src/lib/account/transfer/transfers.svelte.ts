import { problemText } from '../../errors/problem-text';
import { today } from '../../locales/format';
import { plural, t } from '../../locales/text';
import { storage } from '../../storage/device-storage';
import { player } from '../../profiles/player.svelte';
import type { Profile } from '../../storage/profiles/profile';
import { transferRepository, type TransferRepository } from '../../storage/repositories/transfer';
import { BadFile } from '../../storage/transfer/format';
import type { Answer, Imported } from '../../storage/transfer/import';
import type { Inspection } from '../../storage/transfer/inspect';
import { download } from '../../ui/download';

export interface ExportKind {
  label: string;
  help: string;
  /** The end of the file's name. */
  ending: string;
  type: string;
  writer: 'exportEverything' | 'exportGames' | 'exportRounds';
}

type Preview = Inspection & { file: Blob; profile: Profile };

function report(
  { added, ranked, paused, damaged, hasRivalries }: Omit<Imported, 'undo'>,
  isOwn: boolean,
): string {
  const sentences = [
    added > 0 && isOwn && plural(added, 'Added {count} game.', 'Added {count} games.'),
    added > 0 &&
      !isOwn &&
      plural(
        added,
        'Added {count} game, unranked, as another player’s.',
        'Added {count} games, unranked, as another player’s.',
      ),
    paused > 0 && plural(paused, 'Added {count} paused game.', 'Added {count} paused games.'),
    ranked > 0 && plural(ranked, '{count} game is now ranked.', '{count} games are now ranked.'),
    hasRivalries && t('Your rivals are up to date.'),
    added + ranked + paused === 0 && t('No new games to add.'),
    damaged > 0 &&
      plural(damaged, 'Left out {count} damaged game.', 'Left out {count} damaged games.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

const readFailure = (): string => t('That file could not be read. Choose it again.');

/** What a browser calls it when a chosen file has since been moved or changed. */
const FILE_GONE = ['NotFoundError', 'NotReadableError'];

function explain(error: unknown, failure: string): string {
  if (error instanceof BadFile)
    return t('{problem} Nothing was changed.', { problem: error.message });
  if (error instanceof DOMException && FILE_GONE.includes(error.name)) return readFailure();
  return problemText(error, failure);
}

/** Exports and imports for whoever is playing, one at a time. */
export class Transfers {
  work: { label: string; share: number } | undefined = $state();
  /** An import that has changed nothing yet, and waits to hear whose games these are. */
  preview: Preview | undefined = $state.raw();
  /** The import that the notice is about, while it can be taken back. */
  undoable: Imported | undefined = $state.raw();
  notice: string = $state('');
  problem: string = $state('');

  export({ ending, type, writer }: ExportKind): Promise<void> {
    const failure = t('The export failed. Free some space and try again.');
    return this.#run(t('Exporting…'), failure, async (repository) => {
      const { profile } = player;
      const name = `pocketwits-${profile.name.replaceAll(' ', '-')}-${today()}${ending}`;
      download(name, type, [await repository[writer](profile)]);
      this.notice = t('Exported as {name}', { name });
    });
  }

  inspect(file: Blob): Promise<void> {
    return this.#run(t('Reading…'), readFailure(), async ({ inspectExport }) => {
      const { profile } = player;
      const inspection = await inspectExport(profile, file, this.#show);
      const { perGame, paused, unreadable, hasRivalries } = inspection;
      if (perGame.size + paused > 0 || hasRivalries)
        this.preview = { ...inspection, file, profile };
      else
        this.notice = report(
          { added: 0, ranked: 0, paused, damaged: unreadable, hasRivalries },
          false,
        );
    });
  }

  import({ file, profile, isSameAccount }: Preview, answer: Answer): Promise<void> {
    this.preview = undefined;
    const failure = t(
      'The import stopped, as this device could not save. Free some space and import again: no game is added twice.',
    );
    return this.#run(t('Importing…'), failure, async ({ importExport }) => {
      const imported = await importExport(profile, file, answer, this.#show);
      this.notice = report(imported, answer.isOwn);
      // The account may hold its own export's games already, and an undo would take them from it.
      const hasAdded = imported.added + imported.paused > 0 || imported.hasRivalries;
      if (!isSameAccount && hasAdded) this.undoable = imported;
    });
  }

  undo(imported: Imported): Promise<void> {
    const failure = t('The import could not be undone, as this device could not save. Try again.');
    return this.#run(t('Undoing…'), failure, async () => {
      this.undoable = imported;
      await imported.undo();
      this.undoable = undefined;
      this.notice = t('The imported games are gone again.');
    });
  }

  #show = (share: number): void => {
    if (this.work) this.work.share = share;
  };

  /** `failure` is shown where the device, and not the app, has failed. */
  async #run(
    label: string,
    failure: string,
    work: (repository: TransferRepository) => Promise<void>,
  ): Promise<void> {
    if (this.work) return;
    [this.work, this.notice, this.problem] = [{ label, share: 0 }, '', ''];
    this.undoable = undefined;
    try {
      await work((await storage.open()).use(transferRepository));
    } catch (error) {
      this.problem = explain(error, failure);
    } finally {
      this.work = undefined;
    }
  }
}
