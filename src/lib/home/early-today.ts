// Stands inline in Home, so that a tap on Today before the scripts opens the work that was set.
import { TODAY_PATH } from '../games/lesson-paths';
import { readLocal } from '../storage/local';

const profile = readLocal<{ id: string }>('profile');
const lesson = readLocal<{ path?: string; doneOn: number | null }>(`today.${profile?.id}`);
const link = document.querySelector<HTMLAnchorElement>(`a.key[href$="${TODAY_PATH}"]`);

if (link && lesson?.path && lesson.doneOn === null)
  link.href = link.pathname.slice(0, -TODAY_PATH.length) + lesson.path;
