import { list, t } from '../text';
import type { Game } from './game.svelte';

export interface Announcement {
  headline: string;
  detail: string;
}

function boxCount({ setup }: Game): number {
  return setup.boxes.columns * setup.boxes.rows;
}

export function result(game: Game): Announcement {
  const { winners, scores } = game.status;
  const names = winners.map((seat) => game.players[seat]?.name ?? '');
  const count = scores[winners[0] ?? 0] ?? 0;
  if (names.length > 1) {
    return { headline: t('finish.tie'), detail: t('finish.tied', { names: list(names), count }) };
  }
  return {
    headline: t('finish.winner', { name: names[0] ?? '' }),
    detail: t('finish.won', { count, total: boxCount(game) }),
  };
}

export function announcement(game: Game): Announcement {
  if (!game.mover) return result(game);
  const { name } = game.mover;
  const { goAgain, moveCount, scores } = game.status;
  if (goAgain) {
    const count = game.drawing.last?.boxes.length ?? 1;
    return { headline: t('turn.again', { name }), detail: t('turn.closed', { count }) };
  }
  const count = scores.reduce((left, score) => left - score, boxCount(game));
  return {
    headline: t('turn.of', { name }),
    detail: moveCount === 0 ? t('turn.first') : t('turn.boxesLeft', { count }),
  };
}
