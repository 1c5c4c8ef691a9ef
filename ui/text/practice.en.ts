// The words of practice that follows the player.

export const practice = {
  'practice.next': 'Next for you',
  'practice.nextIs':
    '{kind, select, lesson {Lesson} ending {An ending to win} other {A puzzle}}: {title}.',
  'practice.fromGames': 'Your games show that this would help most.',
  'mistake.title': 'From your games',
  'mistake.due': '{count, plural, one {# move} other {# moves}} to try again.',
  'mistake.heading': 'You were here before',
  'mistake.takeBoxes': 'There were boxes to take here. Take them all.',
  'mistake.playSafe': 'You gave boxes away here. Find a line that gives none.',
  'mistake.giveFewest': 'No line is safe. Give away as few boxes as you can.',
  'mistake.winMost': 'There was a better line than yours. Find the one that gets you the most.',
  'mistake.done':
    'That’s it! If you needed a hint or a second try, this one comes back another day.',
  'skill.title': 'Skills',
  'skill.takingBoxes': 'Taking boxes',
  'skill.takingBoxes.about': 'Sees the boxes that are there to take.',
  'skill.thirdSides': 'Third sides',
  'skill.thirdSides.about': 'Gives nothing away while a safe line is left.',
  'skill.givingSmallest': 'Giving the smallest',
  'skill.givingSmallest.about': 'Picks the shortest chain to give away.',
  'skill.doubleDealing': 'Double-dealing',
  'skill.doubleDealing.about': 'Leaves two boxes to win the next chain.',
  'skill.chainCount': 'The chain count',
  'skill.chainCount.about': 'Steers the number of long chains.',
  'skill.taken': '{taken, number} of {chances, plural, one {# chance} other {# chances}}.',
  'skill.method':
    '{count, plural, =0 {Finish some games, and this shows what is growing.} one {From the last game.} other {From the last # games.}}',
  'skill.lines': 'Each line runs from the oldest, and climbs as more chances are taken.',
  'trend.tooFew': 'Too few to tell',
  'trend.growing': 'Growing',
  'trend.slipping': 'Slipping',
  'trend.strong': 'Strong',
  'trend.weak': 'Needs practice',
  'trend.steady': 'Steady',
};
