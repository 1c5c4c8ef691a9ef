// What the boxes of each fact and idea mean to the player.

import type { Fact, Idea, Mark, Square } from '../backend';

export interface MarkedBoxes {
  mark: Mark;
  boxes: Square[];
}

const OF_FACT: Record<Fact['kind'], Mark> = {
  missedBoxes: 'take',
  declinedWrongly: 'take',
  leftTooSoon: 'give',
  lostControl: 'give',
  wrongOrder: 'give',
  missedDoubleDeal: 'give',
  missedSacrifice: 'give',
  halfHearted: 'give',
  goodDoubleDeal: 'give',
  goodSacrifice: 'give',
  gaveAway: 'avoid',
  wrongGift: 'avoid',
  openedLonger: 'avoid',
  openedWrong: 'avoid',
  hadToOpen: 'look',
  lostChainFight: 'look',
  weakerSafeLine: 'look',
  unexplained: 'look',
};

const TAKING: Idea['kind'][] = ['takeBoxes', 'takeAll', 'mustTake'];

export function factMarks(fact: Fact): MarkedBoxes {
  return { mark: OF_FACT[fact.kind], boxes: 'boxes' in fact ? fact.boxes : [] };
}

export function hintMarks(hint: { idea: Idea; boxes: Square[]; near: Square[] }): MarkedBoxes {
  if (hint.boxes.length === 0) return { mark: 'look', boxes: hint.near };
  return { mark: TAKING.includes(hint.idea.kind) ? 'take' : 'give', boxes: hint.boxes };
}
