// Apart from the room client, so that the lobby loads no Socket.IO to create a room.
import { player } from '../../profiles/player.svelte';
import { readLocal, writeLocal } from '../../storage/local';
import { swapInTab } from '../../storage/profiles/tab';
import { RoomIdentity } from './identity';

export const identity = new RoomIdentity({ player, readLocal, writeLocal, swapInTab });
