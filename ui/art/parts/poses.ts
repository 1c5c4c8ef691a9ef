import type { Mood } from '../animals';

/** A shoulder, and the degrees by which the limb swings outwards from hanging straight down. */
export interface Arm {
  x: number;
  y: number;
  swing: number;
}

export interface Pose {
  tilt: number;
  /** Both arms are given as if on the left of the picture. The right one is then mirrored. */
  left: Arm;
  right: Arm;
  /** How far a beak is open, from 0 to 1. */
  gape: number;
}

const RESTING: Arm = { x: 73, y: 131, swing: 24 };
const ON_TUMMY: Arm = { x: 70, y: 135, swing: -32 };
const TO_CHIN: Arm = { x: 70, y: 145, swing: -142 };
const TO_CHEEK: Arm = { x: 71, y: 142, swing: 165 };
const RAISED: Arm = { x: 67, y: 131, swing: 124 };
const SHOWING: Arm = { x: 69, y: 135, swing: 104 };
const HOLDING: Arm = { x: 68, y: 135, swing: -28 };
const OFFERED: Arm = { x: 72, y: 136, swing: 78 };

export const POSES: Record<Mood, Pose> = {
  calm: { tilt: 0, left: RESTING, right: RESTING, gape: 0 },
  thinking: { tilt: -8, left: ON_TUMMY, right: TO_CHIN, gape: 0 },
  pleased: { tilt: -5, left: ON_TUMMY, right: SHOWING, gape: 0.3 },
  surprised: { tilt: 0, left: TO_CHEEK, right: TO_CHEEK, gape: 1 },
  congratulating: { tilt: 4, left: RAISED, right: RAISED, gape: 0.9 },
  kind: { tilt: 9, left: OFFERED, right: HOLDING, gape: 0.15 },
};
