/** Whether a lesson's chain view also shows who wants which count. */
export function showsCount(lesson: string): boolean {
  return ['longChainRule', 'countOnFour', 'countOnFive', 'sacrifice'].includes(lesson);
}
