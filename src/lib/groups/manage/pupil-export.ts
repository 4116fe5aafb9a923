import { isRivalRecord } from '../../engine/rival-record';
import type { AnswerOf } from '../../protocol/endpoint';
import type { exportPupil } from '../../protocol/groups';
import { exportParts } from '../../storage/transfer/format';

type ExportPage = AnswerOf<typeof exportPupil>;

/** The parts of a file like that of "Export everything", which any player can import. */
export async function pupilExport(
  pageFrom: (cursor: number) => Promise<ExportPage>,
): Promise<string[]> {
  let page = await pageFrom(0);
  const { id: accountId, name, avatar, preferences } = page.profile;
  const profile = { name, avatar, preferences, accountId };
  const rivalries: unknown[] = [];
  const lines: string[] = [];
  for (;;) {
    for (const record of page.games) {
      if (isRivalRecord(record)) rivalries.push(record);
      else lines.push(`${lines.length ? ',' : ''}\n${JSON.stringify(record)}`);
    }
    if (!page.more) break;
    page = await pageFrom(page.cursor);
  }
  return exportParts({ profile, unfinished: [], rivalries }, lines);
}
