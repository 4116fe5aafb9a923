import type { UnrankedReason } from '../engine/unranked-reason';
import { t } from './text';

const SENTENCES: Record<UnrankedReason, () => string> = {
  challenge: () => t('A challenge counts on its own board, by your first try.'),
  daily: () => t('The daily game counts on its own board, by your first try.'),
  late: () => t('Played late, so it stays off that day’s board.'),
  live: () => t('Live games stay off the solo boards.'),
  imported: () => t('Imported games are not ranked.'),
  'quick-median': () =>
    t('Most answers came in under 0.3 s, so this game stays off the Everyone board.'),
  'too-fast': () =>
    t('This game went faster than anyone can play, so it stays off the Everyone board.'),
  'too-lucky': () =>
    t('Luck like this is under one in a million, so it stays off the Everyone board.'),
  'two-players': () => t('Games for two are not ranked.'),
  abandoned: () => t('A game that was left is not ranked.'),
  custom: () => t('This kind of game stays off the Everyone board.'),
  incomplete: () => t('Only a game played to its end is ranked.'),
  paused: () => t('A paused game stays off the Everyone board.'),
  'no-answers': () => t('A game with no answers stays off the Everyone board.'),
  'mostly-wrong': () =>
    t('Half or more of the answers were wrong, so this stays off the Everyone board.'),
  newer: () => t('This game needs a newer version of Pocketwits.'),
};

export function describeUnrankedReason(reason: UnrankedReason): string {
  return SENTENCES[reason]();
}
