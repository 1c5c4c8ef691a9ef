import type { GameStatus } from '../backend';
import { list, t } from '../text';
import type { Game } from './game.svelte';

export interface Announcement {
  headline: string;
  detail: string;
}

function boxCount({ setup }: Game): number {
  return setup.boxes.columns * setup.boxes.rows;
}

function result(game: Game, { winners, scores }: GameStatus): Announcement {
  const names = winners.map((seat) => game.players[seat]?.shortName ?? '');
  const count = scores[winners[0] ?? 0] ?? 0;
  if (names.length > 1) {
    return { headline: t('finish.tie'), detail: t('finish.tied', { names: list(names), count }) };
  }
  return {
    headline: t(game.players[winners[0] ?? 0]?.isYou ? 'finish.you' : 'finish.winner', {
      name: names[0] ?? '',
    }),
    detail: t('finish.won', { count, total: boxCount(game) }),
  };
}

export function announcement(game: Game, status: GameStatus): Announcement {
  const { turn, goAgain, moveCount, scores } = status;
  const player = turn === null ? undefined : game.players[turn];
  if (!player) return result(game, status);
  const { shortName: name, computer, isYou } = player;
  const count = scores.reduce((left, score) => left - score, boxCount(game));
  const left = t('turn.boxesLeft', { count });
  if (computer)
    return { headline: t(goAgain ? 'turn.computerAgain' : 'turn.of', { name }), detail: left };
  if (goAgain)
    return {
      headline: t(isYou ? 'turn.youAgain' : 'turn.again', { name }),
      detail: t('turn.closed'),
    };
  return {
    headline: t(isYou ? 'turn.you' : 'turn.of', { name }),
    detail: moveCount === 0 ? t('turn.first') : left,
  };
}
