// Profiles, the library and backups.

export const family = {
  'family.title': 'Players',
  'family.who': 'Who is playing?',
  'family.playing': 'Playing as {name}',
  'family.guest': 'Guest',
  'family.about':
    'Give everyone a name, a colour and a symbol. Each player keeps their own lessons, puzzles and record.',
  'family.aboutGuest':
    'Guests share their lessons and puzzles, and keep no record. Tap a name to see that player.',
  'family.add': 'New player',
  'family.edit': 'Change player',
  'family.delete': 'Delete player',
  'family.deleteTitle': 'Delete {name}?',
  'family.deleteBody':
    'Their lessons, puzzles and record will be gone for good. Their games stay in the library.',
  'family.name': 'Name',
  'family.colour': 'Colour',
  'family.symbol': 'Symbol',
  'family.initial': 'The first letter of the name',
  'family.done': '{done, number} of {total, number}',
  'family.strength': 'Getting stronger',
  'family.chart':
    'After {count, plural, one {# game} other {# games}} against the computer, the closest match is {name}.',
  'family.noChart':
    'To start this chart, finish an ordinary game against the computer on 4 × 4 dots or more, with no head start or take-backs.',
  'family.record': 'Record',
  'family.noRecord': 'Finished games will be counted here.',
  'family.against': 'Against',
  'family.won': 'Won',
  'family.tied': 'Tied',
  'family.lost': 'Lost',

  'library.title': 'Library',
  'library.show': 'Games to show',
  'library.all': 'All',
  'library.unfinished': 'Unfinished',
  'library.finished': 'Finished',
  'library.deleted': 'Deleted',
  'library.whose': 'Whose games',
  'library.everyone': 'Everyone',
  'library.none': 'No games here yet. Every game that you play is kept in the library.',
  'library.noneDeleted': 'Deleted games wait here, in case you want them back.',
  'library.count': '{count, plural, one {# game} other {# games}}',
  'library.page': 'Page {number, number} of {total, number}',
  'library.newest': 'Newest games',
  'library.newer': 'Newer games',
  'library.older': 'Older games',
  'library.oldest': 'Oldest games',
  'library.linesLeft': '{count, plural, =0 {Finished} one {# line to go} other {# lines to go}}',
  'library.playedAt': '{when, date, medium}, {when, time, short}',
  'library.onBoard': 'On the board now',
  'library.winner': 'Winner',
  'library.unreadable': 'This game can’t be opened',
  'library.delete': 'Delete this game',
  'library.wasDeleted': 'Game deleted.',
  'library.undo': 'Undo',
  'library.recover': 'Bring this game back',
  'library.erase': 'Delete for good',
  'library.eraseBody':
    '{count, plural, one {# deleted game} other {# deleted games}} will be gone for good.',

  'backup.title': 'Backup',
  'backup.about':
    'One file holds all players, games and settings. Restoring it adds its players and games to those here, and uses its settings.',
  'backup.save': 'Back up…',
  'backup.open': 'Restore…',
  'backup.restore': 'Restore',
  'backup.saveTitle': 'Save a backup',
  'backup.openTitle': 'Open a backup',
  'backup.files': 'Dots and Boxes backups',
  'backup.saved':
    'Backed up {games, plural, one {# game} other {# games}} and {profiles, plural, one {# player} other {# players}}',
  'backup.restored':
    'Restored: {games, plural, one {# game} other {# games}} and {profiles, plural, one {# player} other {# players}} added',
};
