import { createHash } from 'node:crypto';
import { PICTURES, SECRET_LENGTH, type PictureId } from '../../lib/protocol/pictures';

/**
 * A pupil's secret pictures follow from the card's code, so they are stored nowhere and change with
 * it. They are printed on cards, so this must never change. None repeats, so a double tap is harmless.
 */
export function picturesOf(cardCode: string): PictureId[] {
  const hash = createHash('sha256').update(`pictures/${cardCode}`).digest();
  const left = [...PICTURES];
  return Array.from(
    { length: SECRET_LENGTH },
    (_, index) => left.splice(hash.readUInt32BE(index * 4) % left.length, 1)[0],
  );
}
