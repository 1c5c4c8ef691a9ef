import { describeScores } from '../access/describing';
import type { GameStatus } from '../backend';
import { boxCount } from '../board/shape';
import { speakOf } from '../core/players';
import { list, t } from '../text';
import type { Game } from './game.svelte';

export interface Announcement {
  headline: string;
  detail: string;
}

/** What the scores will add up to. */
function totalOf({ setup: { boxes, variant } }: Game): number {
  return (variant?.handicap ?? []).reduce((sum, extra) => sum + extra, boxCount(boxes));
}

function gameResult(game: Game, { winners, scores }: GameStatus): Announcement {
  const names = winners.map((seat) => game.players[seat]?.shortName ?? '');
  const count = scores[winners[0] ?? 0] ?? 0;
  if (names.length > 1) {
    return { headline: t('finish.tie'), detail: t('finish.tied', { names: list(names), count }) };
  }
  const total = totalOf(game);
  return {
    headline: t(game.players[winners[0] ?? 0]?.isYou ? 'finish.you' : 'finish.winner', {
      name: names[0] ?? '',
    }),
    // With head starts, the total is more than a child can count on the board.
    detail:
      total > boxCount(game.setup.boxes)
        ? describeScores(scores, game.players)
        : t(game.setup.variant?.misere ? 'finish.wonFewest' : 'finish.won', { count, total }),
  };
}

function result(game: Game, status: GameStatus): Announcement {
  const { headline, detail } = gameResult(game, status);
  if (!status.standing) return { headline, detail };
  const { wins, winners } = status.standing;
  const games = t('match.games', { scores: describeScores(wins, game.players) });
  if (winners.length === 0) return { headline, detail: games };
  const winner = speakOf(game.players[winners[0] ?? 0]);
  return { headline: winners.length > 1 ? t('match.tied') : t('match.won', winner), detail: games };
}

/** What the button that starts the next game says. */
export function rematchLabel({ matchGoesOn }: GameStatus): string {
  return t(matchGoesOn ? 'match.next' : 'action.rematch');
}

export function announcement(game: Game, status: GameStatus): Announcement {
  const { turn, goAgain, moveCount, scores } = status;
  const player = turn === null ? undefined : game.players[turn];
  if (!player) return result(game, status);
  const { shortName: name, computer, isYou } = player;
  const count = scores.reduce((left, score) => left - score, totalOf(game));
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
