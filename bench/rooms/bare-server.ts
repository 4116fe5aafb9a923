// The baseline: Socket.IO sending the messages of a race, with no rules, checks or records.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { serveBench } from './probes';

const QUESTION = '7 × 8';
const PROBLEM = { problem: { question: QUESTION } };
const COUNTDOWN = 3000;

let nextCode = 10_000_000;
const http = createServer((_request, response) => {
  response.end(JSON.stringify({ roomId: String(nextCode++) }));
});
const io = new Server(http);

function socketsIn(roomId: string): Socket[] {
  const ids = [...(io.sockets.adapter.rooms.get(roomId) ?? [])];
  return ids.flatMap((id) => io.sockets.sockets.get(id) ?? []);
}

function playersIn(roomId: string): object[] {
  return socketsIn(roomId).map(({ data }) => data);
}

function askNext(socket: Socket, seq: number): void {
  const { score, solvedCount: solved } = socket.data;
  const view = {
    ...{ index: solved, question: QUESTION, mistakes: 0, readyAt: 30_000, skipping: false },
    ...{ score, solved, deadline: 60_000 },
  };
  socket.emit('new-problem', PROBLEM);
  socket.emit('game-state', { match: socket.id, at: 30_000, seq, seat: 0, view });
}

io.on('connection', (socket) => {
  socket.on('join-room', ({ roomId, username }) => {
    socket.data = { username, score: 0, solvedCount: 0 };
    void socket.join(roomId);
    io.to(roomId).emit('room-update', { players: playersIn(roomId) });
  });
  socket.on('start-game', ({ roomId }) => {
    setTimeout(() => {
      io.to(roomId).emit('game-start');
      for (const player of socketsIn(roomId)) askNext(player, 0);
    }, COUNTDOWN);
  });
  socket.on('submit-answer', ({ roomId, seq }) => {
    socket.data.score += 10;
    socket.data.solvedCount += 1;
    io.to(roomId).emit('answer-result', { ...socket.data, correct: true });
    askNext(socket, seq);
  });
  socket.on('end-game', ({ roomId }) => {
    io.to(roomId).emit('game-over', { players: playersIn(roomId), leaderboard: [] });
  });
});

await once(http.listen(0, '127.0.0.1'), 'listening');
serveBench((http.address() as AddressInfo).port, {});
