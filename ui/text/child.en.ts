// What a young player meets first.

export const child = {

  'character.duck.name': 'Duck',
  'character.duck.rank': 'Greedy',
  'character.duck.knows': 'Takes every box, but hardly looks out for third sides.',
  'character.fox.name': 'Fox',
  'character.fox.rank': 'Crafty',
  'character.fox.knows': 'Gives up two boxes to win more, but doesn’t count chains.',
  'character.owl.name': 'Owl',
  'character.owl.rank': 'Wise',
  'character.owl.knows': 'Works out the whole ending, and finds sacrifices.',
  'first.title': 'What would you like to do?',
  'first.animal': 'With an animal',
  'first.friend': 'With a friend',
  'first.journey': 'The journey',
  'first.show': 'Show me',
  'first.again': 'Show it again',
  'read.title': 'Read to me',
  'read.about': 'Speaks prompts, hints and lessons for {name}.',
  'read.noVoice': 'This computer has no voice for English. A grown-up can install one.',
};
