// The entry of the thread that replays long games.
import { check, type Checked } from './check';

export default function checkInThread(task: Parameters<typeof check>): Checked {
  return check(...task);
}
