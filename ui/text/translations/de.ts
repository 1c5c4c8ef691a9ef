import type { Messages } from '../english';

export default {
  'app.name': 'Käsekästchen',
  'app.title': '{file} – Käsekästchen',

  'common.ok': 'OK',
  'common.cancel': 'Abbrechen',
  'common.back': 'Zurück',
  'common.close': 'Schließen',
  'common.delete': 'Löschen',

  'colour.blue': 'Blau',
  'colour.orange': 'Orange',
  'colour.green': 'Grün',
  'colour.pink': 'Pink',
  'colour.gold': 'Gold',
  'colour.violet': 'Violett',

  'player.numbered': '{name} {number}',
  'player.you': 'Du',

  'character.snail.name': 'Schnecke',
  'character.snail.rank': 'Anfänger',
  'character.snail.knows': 'Sieht nur manche Kästchen und verschenkt einige.',
  'character.rabbit.name': 'Hase',
  'character.rabbit.rank': 'Locker',
  'character.rabbit.knows': 'Nimmt jedes Kästchen und meidet dritte Seiten.',
  'character.turtle.name': 'Schildkröte',
  'character.turtle.rank': 'Vorsichtig',
  'character.turtle.knows': 'Muss sie Kästchen abgeben, dann möglichst wenige.',
  'character.cat.name': 'Katze',
  'character.cat.rank': 'Stark',
  'character.cat.knows': 'Zählt lange Ketten und gibt zwei Kästchen ab, um mehr zu gewinnen.',
  'character.raven.name': 'Rabe',
  'character.raven.rank': 'Profi',
  'character.raven.knows': 'Denkt weit voraus und spielt perfekt, sobald er das Ende sieht.',

  'computer.play': 'Gegen den Computer',
  'computer.playShort': 'Computer',
  'computer.change': 'Gegner wechseln',
  'computer.changeShort': 'Gegner',
  'computer.choose': 'Wähle einen Gegner',
  'computer.skip': 'Vorspulen',
  'computer.offerUp': 'Du gewinnst ständig! Spiel mal gegen {name}',
  'computer.offerDown': 'Probier ein leichteres Spiel gegen {name}',

  'size.dots': '{columns} × {rows} Punkte',
  'size.boxes': '{columns} × {rows} Kästchen',
  'size.both': '{dotColumns} × {dotRows} Punkte, {columns} × {rows} Kästchen',

  'turn.of': '{name} ist dran',
  'turn.again': '{name}, noch mal!',
  'turn.you': 'Du bist dran',
  'turn.youAgain': 'Noch mal!',
  'turn.computerAgain': '{name} ist noch mal dran',
  'turn.thinking': 'Denkt nach…',
  'turn.first': 'Zieh eine Linie zwischen zwei Punkten',
  'turn.boxesLeft': 'Noch {count, plural, one {# Kästchen} other {# Kästchen}}',
  'turn.closed': 'Wer ein Kästchen schließt, zieht noch mal',
  'turn.lineTaken': 'Diese Linie gibt es schon. Nimm eine andere.',
  'turn.mustTake': 'Schließ zuerst ein Kästchen.',

  'score.list': 'Spielstand',
  'score.of': '{name} {score, number}',
  'score.boxes': '{count, plural, one {# Kästchen} other {# Kästchen}}',

  'finish.winner': '{name} gewinnt!',
  'finish.you': 'Du gewinnst!',
  'finish.tie': 'Unentschieden!',
  'finish.won': 'mit {count, number} von {total, plural, one {# Kästchen} other {# Kästchen}}',
  'finish.wonFewest':
    'mit nur {count, number} von {total, plural, one {# Kästchen} other {# Kästchen}}',
  'finish.tied': '{names} haben je {count, plural, one {# Kästchen} other {# Kästchen}}',

  'action.newGame': 'Neu',
  'action.rematch': 'Revanche',
  'action.takeBack': 'Rückgängig',
  'action.redo': 'Wieder vor',
  'action.continue': 'Fortsetzen',
  'action.finish': 'Beenden',
  'action.help': 'So geht’s',
  'action.quit': 'Beenden',
  'action.menu': 'Menü',
  'action.open': 'Öffnen…',
  'action.recent': 'Letzte Dateien…',
  'action.save': 'Speichern',
  'action.saveAs': 'Speichern unter…',
  'action.copy': 'Spiel als Text kopieren',
  'action.paste': 'Spiel einfügen…',
  'action.fullScreen': 'Vollbild',
  'action.settings': 'Einstellungen…',

  'menu.game': 'Spiel',
  'menu.edit': 'Bearbeiten',
  'menu.view': 'Ansicht',
  'menu.window': 'Fenster',
  'menu.help': 'Hilfe',

  'mac.about': 'Über Käsekästchen',
  'mac.services': 'Dienste',
  'mac.hide': 'Käsekästchen ausblenden',
  'mac.hideOthers': 'Andere ausblenden',
  'mac.showAll': 'Alle einblenden',
  'mac.undo': 'Eingabe widerrufen',
  'mac.redo': 'Eingabe wiederholen',
  'mac.cut': 'Ausschneiden',
  'mac.copy': 'Kopieren',
  'mac.paste': 'Einsetzen',
  'mac.selectAll': 'Alles auswählen',
  'mac.fullScreen': 'Vollbild',
  'mac.minimize': 'Im Dock ablegen',
  'mac.zoom': 'Zoomen',
  'mac.close': 'Fenster schließen',

  'key.ctrl': 'Strg+{key}',
  'key.ctrlShift': 'Strg+Umschalt+{key}',

  'appearance.title': 'Aussehen',
  'appearance.system': 'Wie das System',
  'appearance.light': 'Hell',
  'appearance.dark': 'Dunkel',
  'appearance.pencil': 'Bleistift auf Papier',
  'appearance.chalkboard': 'Tafel',
  'appearance.contrast': 'Hoher Kontrast',

  'settings.title': 'Einstellungen',
  'settings.language': 'Sprache',
  'settings.mute': 'Keine Töne',
  'settings.reduceMotion': 'Weniger Bewegung',
  'settings.showMenuBar': 'Menüleiste anzeigen',
  'settings.classroom': 'Klassenregeln',
  'settings.classroomAbout': 'Tipps und Rückgängig bleiben in jedem Spiel aus.',
  'settings.showCoordinates': 'Koordinaten',
  'settings.showCoordinatesAbout': 'Buchstaben und Zahlen, um Linien anzusagen.',
  'settings.offerFinish': 'Bei entschiedenen Spielen „Beenden“ anbieten',
  'settings.offerFinishAbout': 'Kann niemand mehr aufholen, zieht ein Knopf die restlichen Linien.',
  'settings.textSize': 'Textgröße',

  'textSize.normal': 'Normaler Text',
  'textSize.large': 'Großer Text',
  'textSize.double': 'Doppelt großer Text',

  'say.drew':
    '{you, select, true {Du hast} other {{name} hat}} {lines} gezogen{boxes, plural, =0 {} other { und # Kästchen genommen}}.',
  'say.backTo': '{count, plural, =0 {Zurück zum leeren Spielfeld.} other {Zurück zu Zug #.}}',
  'say.dot': '{dot}. {count, plural, =0 {Keine freien Linien.} other {Frei nach {names}.}}',
  'say.held': 'Von {dot}. Wähle das andere Ende mit einer Pfeiltaste und drücke Enter.',
  'say.freeBox':
    'Kästchen {box} hat {count, plural, one {# freie Seite} other {# freie Seiten}}: {names}.',
  'say.ownedBox': 'Kästchen {box} ist vergeben: {name}.',
  'say.board': '{size}. {scores}.',
  'say.threeSides':
    '{count, plural, =0 {Kein Kästchen hat drei Seiten.} other {Mit drei Seiten: {names}.}}',
  'say.twoSides':
    '{count, plural, =0 {Kein Kästchen hat zwei Seiten.} other {Mit zwei Seiten: {names}.}}',
  'say.freeLines':
    '{count, plural, =0 {Keine Linie ist frei.} one {# freie Linie: {names}.} other {# freie Linien: {names}.}}',
  'say.markedBoxes':
    '{count, plural, one {Markiertes Kästchen} other {Markierte Kästchen}}: {names}.',
  'say.markedLines': '{count, plural, one {Markierte Linie} other {Markierte Linien}}: {names}.',
  'say.more': '{count, number} weitere',

  'typed.label': 'Tippe die zwei Punkte einer Linie ein und drücke Enter',
  'typed.notALine': '„{text}“ ist keine Linie auf diesem Spielfeld.',
  'typed.notNow': 'Du bist nicht dran.',

  'board.label':
    'Spielfeld, {size}. Mit den Pfeiltasten gehst du von Punkt zu Punkt. Drücke Enter auf zwei Punkten, um sie zu verbinden. {alt}D beschreibt ein Kästchen, {alt}B das Spielfeld, und mit {alt}T tippst du eine Linie ein.',
  'board.zoomIn': 'Vergrößern',
  'board.zoomOut': 'Verkleinern',
  'board.fit': 'Einpassen',
  'board.panTip': 'Spielfeld verschieben: scrollen, mit rechts ziehen oder zwei Finger nehmen',

  'takeBack.title': 'Rückgängig erlauben?',
  'takeBack.body':
    'Auf Papier bleibt eine Linie, wo sie ist. Sind alle einverstanden, dass man in diesem Spiel Züge rückgängig machen darf?',
  'takeBack.bodyAlone':
    'Auf Papier bleibt eine Linie, wo sie ist. Den Computer stört es nicht: Rückgängig in diesem Spiel erlauben?',
  'takeBack.yesAlone': 'Erlauben',
  'takeBack.yes': 'Alle sind dafür',
  'takeBack.no': 'Linien bleiben',

  'new.title': 'Neues Spiel',
  'new.board': 'Spielfeld',
  'new.custom': 'Eigenes',
  'new.anySize': 'Freie Größe',
  'new.columns': 'Punkte quer',
  'new.rows': 'Punkte hoch',
  'new.badSize':
    'Wähle eine ganze Zahl von {minDots} bis {maxDots} Punkten ({min} bis {max} Kästchen) pro Seite.',
  'new.players': 'Wer spielt',
  'new.name': 'Name von Spieler {number}',
  'new.colour': 'Farbe von Spieler {number}',
  'new.kind': 'Wer spielt als Spieler {number}',
  'new.person': 'Mensch',
  'new.computers': 'Computer',
  'new.level': '{name} ({rank})',
  'new.add': 'Spieler hinzufügen',
  'new.remove': '{name} entfernen',
  'new.starter': 'Wer beginnt',
  'new.kept': 'Das jetzige Spiel wartet unter „Fortsetzen“.',
  'new.start': 'Start',

  'ways.title': 'Spielarten',
  'ways.practice': 'Übung: zählt für niemanden',
  'ways.mustTake': 'Kästchen sind Pflicht',
  'ways.mustTakeAbout': 'Kannst du ein Kästchen schließen, musst du es tun.',
  'ways.misere': 'Wenigste Kästchen gewinnen',
  'ways.misereAbout': 'Misère: Bring die anderen dazu, sie zu nehmen.',
  'ways.headStart': 'Vorsprung',
  'ways.noHeadStart': 'Kein Vorsprung',
  'ways.headStartFor': 'Vorsprung für {you, select, true {dich} other {{name}}}',
  'ways.startsWith':
    '{you, select, true {Du startest} other {{name} startet}} mit {count, plural, one {# Kästchen} other {# Kästchen}}',

  'start.title': 'Linien am Anfang',
  'start.empty.name': 'Leer',
  'start.empty.about': 'Am Anfang ist keine Linie gezogen.',
  'start.swedish.name': 'Schwedisch',
  'start.swedish.about': 'Am Anfang ist der ganze Rand gezogen.',
  'start.icelandic.name': 'Isländisch',
  'start.icelandic.about': 'Am Anfang sind der linke und der untere Rand gezogen.',
  'start.random.name': 'Zufällig',
  'start.random.about': 'Am Anfang sind ein paar sichere Linien verstreut.',

  'match.title': 'Serie',
  'match.none': 'Ein Spiel',
  'match.bestOf': 'Serie aus {count, number} Spielen',
  'match.game': 'Spiel {number, number} von {total, number}',
  'match.games': 'Gewonnene Spiele: {scores}',
  'match.gamesWon': '{count, plural, one {# Spiel gewonnen} other {# Spiele gewonnen}}',
  'match.next': 'Nächstes Spiel',
  'match.won': '{you, select, true {Du gewinnst} other {{name} gewinnt}} die Serie!',
  'match.tied': 'Die Serie endet unentschieden!',

  'clock.title': 'Uhr',
  'clock.none': 'Ohne Uhr',
  'clock.perLine': '{count, plural, one {# Sekunde} other {# Sekunden}} pro Linie',
  'clock.about':
    'Die Uhr startet nach der ersten Linie. Ist die Zeit um, wird eine zufällige Linie gezogen.',
  'clock.seconds': '{count, number} s',
  'clock.hurry': 'Die Zeit ist gleich um',
  'clock.ranOut': 'Die Zeit war um, also wurde eine zufällige Linie gezogen',

  'family.title': 'Profile',
  'family.who': 'Wer spielt?',
  'family.playing': 'Du spielst als {name}',
  'family.play': 'Spielen',
  'family.playAs': 'Spielen als {name}',
  'family.learner': 'Wer lernt gerade?',
  'family.all': 'Alle {count, number} Profile',
  'family.gameWaits': 'Das angefangene Spiel wartet unter „Fortsetzen“',
  'family.guest': 'Gast',
  'family.noRecordKept': 'Ein Gast: ohne eigene Bilanz',
  'family.about':
    'Gib allen einen Namen, eine Farbe und ein Symbol. Jedes Profil hat eigene Lektionen, Rätsel und eine eigene Bilanz.',
  'family.add': 'Neues Profil',
  'family.edit': 'Profil ändern',
  'family.delete': 'Profil löschen',
  'family.deleteTitle': '{name} löschen?',
  'family.deleteBody':
    'Die Spiele bleiben in der Bibliothek. Unter „Gelöschte Profile“ kannst du das Profil zurückholen.',
  'family.eraseBody':
    'Lektionen, Rätsel und Bilanz dieses Profils sind dann für immer weg. Die Spiele bleiben in der Bibliothek.',
  'family.eraseTitle': '{name} für immer löschen?',
  'family.deleted': 'Gelöschte Profile',
  'family.recover': 'Zurückholen',
  'family.more': 'Mehr zu diesem Profil',
  'family.move': 'Klasse wechseln',
  'family.moveBody':
    'Wähle eine Klasse für {name} oder gib eine neue ein. Ein leeres Feld bedeutet keine Klasse.',
  'family.merge': 'Mit anderem Profil zusammenlegen',
  'family.mergeBody':
    'Wähle das Profil, das eigentlich auch {name} ist. Seine Spiele, Lektionen und Rätsel kommen hierher, und es verschwindet. Das lässt sich nicht rückgängig machen.',
  'family.mergeYes': 'Zusammenlegen',
  'family.reset': 'Lernfortschritt zurücksetzen',
  'family.resetBody':
    '{name} beginnt die Reise, die Lektionen und die Rätsel von vorn. Die Spiele und die Bilanz bleiben.',
  'family.resetYes': 'Zurücksetzen',
  'family.name': 'Name',
  'family.colour': 'Farbe',
  'family.symbol': 'Symbol',
  'family.initial': 'Der erste Buchstabe des Namens',
  'family.done': '{done, number} von {total, number}',
  'family.strength': 'Immer stärker',
  'family.chart':
    'Nach {count, plural, one {# Spiel} other {# Spielen}} gegen den Computer passt {name} von der Stärke her am besten.',
  'family.noChart':
    'Die Kurve beginnt mit einem normalen Spiel gegen den Computer: ab 4 × 4 Punkten, ohne Vorsprung und ohne Rückgängig.',
  'family.record': 'Bilanz',
  'family.noRecord': 'Hier werden beendete Spiele gezählt.',
  'family.against': 'Gegen',
  'family.won': 'Siege',
  'family.tied': 'Remis',
  'family.lost': 'Verloren',

  'library.title': 'Bibliothek',
  'library.show': 'Angezeigte Spiele',
  'library.all': 'Alle',
  'library.unfinished': 'Offen',
  'library.finished': 'Beendet',
  'library.deleted': 'Gelöscht',
  'library.whose': 'Wessen Spiele',
  'library.everyone': 'Alle Profile',
  'library.none':
    'Hier gibt es noch keine Spiele. Jedes Spiel, das du spielst, kommt in die Bibliothek.',
  'library.noneDeleted': 'Gelöschte Spiele warten hier, falls du sie zurückhaben willst.',
  'library.count': '{count, plural, one {# Spiel} other {# Spiele}}',
  'library.page': 'Seite {number, number} von {total, number}',
  'library.newest': 'Neueste Spiele',
  'library.newer': 'Neuere Spiele',
  'library.older': 'Ältere Spiele',
  'library.oldest': 'Älteste Spiele',
  'library.linesLeft': '{count, plural, =0 {Beendet} one {Noch # Linie} other {Noch # Linien}}',
  'library.playedAt': '{when, date, medium}, {when, time, short}',
  'library.onBoard': 'Gerade auf dem Spielfeld',
  'library.winner': 'Hat gewonnen',
  'library.unreadable': 'Dieses Spiel lässt sich nicht öffnen',
  'library.delete': 'Dieses Spiel löschen',
  'library.deleteMatch': 'Diese Serie löschen',
  'library.reviewGame': 'Rückblick auf Spiel {number, number}',
  'library.nextGame': 'Als Nächstes: Spiel {number, number}',
  'library.wasDeleted': 'Spiel gelöscht.',
  'library.undo': 'Rückgängig',
  'library.recover': 'Dieses Spiel zurückholen',
  'library.erase': 'Für immer löschen',
  'library.eraseBody':
    '{count, plural, one {# gelöschtes Spiel ist} other {# gelöschte Spiele sind}} dann für immer weg.',

  'backup.title': 'Sicherung',
  'backup.about':
    'Eine Datei enthält alle Profile, Spiele, Studien, Turniere und Einstellungen. Beim Wiederherstellen kommt ihr Inhalt dazu, und ihre Einstellungen gelten.',
  'backup.save': 'Sichern…',
  'backup.open': 'Wiederherstellen…',
  'backup.restore': 'Wiederherstellen',
  'backup.saveTitle': 'Sicherung speichern',
  'backup.openTitle': 'Sicherung öffnen',
  'backup.files': 'Käsekästchen-Sicherungen',
  'backup.saved':
    '{games, plural, one {# Spiel} other {# Spiele}} und {profiles, plural, one {# Profil} other {# Profile}} gesichert',
  'backup.restored':
    'Wiederhergestellt: {games, plural, one {# Spiel} other {# Spiele}} und {profiles, plural, one {# Profil} other {# Profile}} hinzugefügt',

  'recent.title': 'Letzte Dateien',
  'recent.empty': 'Hier erscheinen Spiele, die du speicherst oder öffnest.',

  'file.openTitle': 'Spiel öffnen',
  'file.saveTitle': 'Spiel speichern',
  'file.games': 'Käsekästchen-Spiele',
  'file.all': 'Alle Dateien',
  'file.replaceQuestion': 'Eine Datei mit diesem Namen gibt es schon. Ersetzen?',
  'file.replace': 'Ersetzen',
  'file.saved': '„{file}“ gespeichert',
  'file.copied': 'Das Spiel ist kopiert',
  'file.pasteTitle': 'Spiel einfügen',
  'file.pasteLabel':
    'Ein Spiel als Text: seine Züge, ein Diagramm, ein gespeichertes Spiel oder ein Protokoll',
  'file.flip': 'Zeile 1 ist unten',
  'file.flipAbout': 'Wie in den meisten Listen in Foren',
  'file.whoseTurn': 'Wer ist am Zug?',
  'file.questionsTitle': '„{file}“ öffnen',
  'file.pasteUse': 'Öffnen',
  'file.notSaved': 'Nicht gespeichert.',
  'file.retrying': '{cause} Du kannst weiterspielen, während das Speichern erneut versucht wird.',

  'action.print': 'Drucken oder exportieren…',
  'print.title': 'Drucken oder exportieren',
  'print.kind': 'Was gedruckt wird',
  'print.kind.grids': 'Leere Felder',
  'print.kind.position': 'Dieses Spiel',
  'print.kind.sketch': 'Diese Stellung',
  'print.kind.puzzles': 'Rätsel',
  'print.start': 'Linien zu Beginn',
  'print.start.empty': 'Keine',
  'print.perPage': 'Felder pro Seite',
  'print.automatic': 'Automatisch',
  'print.noNames': 'Ohne Namen',
  'print.difficulty': 'Schwierigkeit',
  'print.anyDifficulty': 'Gemischt',
  'print.count': 'Anzahl',
  'print.otherPuzzles': 'Andere Rätsel',
  'print.fewer': 'Passende Rätsel: {count, number}.',
  'print.heading': 'Überschrift',
  'print.paper': 'Papier',
  'print.letter': 'US Letter',
  'print.page': 'Seite {number} von {total}',
  'print.previous': 'Vorige Seite',
  'print.next': 'Nächste Seite',
  'print.saveAs': 'Als {format} speichern',
  'print.print': 'Drucken…',
  'print.savedPages': '„{file}“ bis „{other}“ gespeichert, eine Datei pro Seite',
  'print.missing': 'Keine Schrift auf diesem Computer kann „{text}“ in ein PDF setzen.',

  'print.error.noFont':
    'Dieser Computer hat keine Schrift zum Drucken. Installiere eine, etwa Noto Sans.',
  'print.error.tooManyGrids': 'Von diesen Feldern passen höchstens {most, number} auf eine Seite.',
  'print.error.startClosesBox': 'Dieser Start würde ein Kästchen schließen.',
  'print.error.noPuzzles': 'Zu dieser Idee gibt es kein Rätsel dieser Schwierigkeit.',

  'page.puzzles': 'Käsekästchen-Rätsel',
  'page.set': 'Käsekästchen · Satz {number}',
  'page.name': 'Name',
  'page.date': 'Datum',
  'page.score': 'Punkte',
  'page.howToPlay':
    'Verbindet abwechselnd zwei benachbarte Punkte. Wer die vierte Seite eines Kästchens zieht, schreibt den eigenen Anfangsbuchstaben hinein und ist noch einmal dran. Die meisten Kästchen gewinnen.',
  'page.toMove': 'Am Zug',
  'page.winner': 'Gewonnen',
  'page.tie': 'Unentschieden',
  'page.opponent': 'Gegner',
  'page.howToSolve':
    'Deine Kästchen tragen ein X. Zeichne alle Linien, die du jetzt ziehst, und nummeriere sie: Nach einem Kästchen bist du noch einmal dran. Du musst gewinnen, egal wie gut dein Gegner spielt.',
  'page.answers': 'Lösungen',
  'page.howToReadAnswers':
    'Zieh die nummerierten Linien der Reihe nach. Haben mehrere dieselbe Nummer, gewinnt jede davon. Kästchen lassen sich oft auch in anderer Reihenfolge oder vom anderen Ende her nehmen.',

  'help.line.title': 'Zieh eine Linie',
  'help.line.body': 'Verbindet abwechselnd zwei benachbarte Punkte.',
  'help.box.title': 'Schließ ein Kästchen',
  'help.box.body': 'Zieh die vierte Seite, und das Kästchen gehört dir.',
  'help.again.title': 'Zieh noch mal',
  'help.again.body': 'Hast du ein Kästchen geschlossen, ziehst du noch eine Linie.',
  'help.win.title': 'Die meisten Kästchen gewinnen',
  'help.win.body': 'Das Spiel endet, wenn alle Linien gezogen sind.',
  'help.controls': 'Maus, Finger und Tasten',
  'help.pointer.title': 'Zeichnen',
  'help.pointer.body':
    'Klicke zwischen zwei Punkte, zieh von Punkt zu Punkt oder tippe erst einen Punkt an, dann den nächsten.',
  'help.keys.title': 'Mit der Tastatur',
  'help.keys.body':
    'Mit den Pfeiltasten gehst du von Punkt zu Punkt. Drücke Enter auf zwei Punkten, um sie zu verbinden, oder halte Umschalt und drücke einen Pfeil. Mit T tippst du Linien ein. Mit Screenreader beschreibt D ein Kästchen und B das Spielfeld.',
  'help.big.title': 'Große Spielfelder',
  'help.big.body':
    'Zoome mit + und −, Strg und Mausrad oder zwei Fingern. Verschiebe durch Scrollen, Ziehen mit der rechten Taste oder mit zwei Fingern. 0 zeigt das ganze Feld.',
  'help.done': 'Los geht’s',
  'about.title': 'Über',
  'about.version': 'Version {text}',
  'about.offline': 'Es läuft offline, und alles bleibt auf diesem Computer.',
  'about.licences':
    'Dies ist freie Software unter der MIT- oder der Apache-2.0-Lizenz. Die Schriften stehen unter der SIL Open Font License, die Sticker sind Microsofts Fluent Emoji unter der MIT-Lizenz. Diese Lizenzen und die der Bibliotheken liegen im Ordner {file}.',

  'error.title.open': '„{file}“ lässt sich nicht öffnen',
  'error.title.save': '„{file}“ lässt sich nicht speichern',
  'error.title.resume': 'Das Spiel lässt sich nicht fortsetzen',
  'error.title.recovered': 'Ein Teil des Spiels ging verloren',
  'error.title.profilesDamaged': 'Ein Profil ließ sich nicht laden',
  'error.title.leftOut': 'Einiges wurde ausgelassen',
  'error.title.dataLost': 'Die Bibliothek war beschädigt',
  'error.title.newerData': 'Diese Bibliothek braucht eine neuere Version',
  'error.title.isABackup': '„{file}“ ist eine Sicherung',
  'error.title.setup': 'Das Spiel lässt sich nicht starten',
  'error.title.storage': 'Die Änderung lässt sich nicht speichern',
  'error.title.closing': 'Nicht alles ist gespeichert',
  'error.closing':
    'Mit „Sichern“ in den Einstellungen bewahrst du alles woanders auf. Schließt du das Fenster noch einmal, geht Ungespeichertes verloren.',
  'error.title.other': 'Das hat nicht geklappt',
  'error.untouched': 'Die Datei und dein Spiel sind unverändert.',
  'error.recovered':
    'Das Ende der automatischen Sicherung war beschädigt. Es geht ab Zug {moves, number} weiter.',
  'error.profilesDamaged':
    '{count, plural, one {Die Datei von # Profil ist} other {Die Dateien von # Profilen sind}} beschädigt. Die anderen Profile und alle Spiele sind in Ordnung, und eine Sicherung kann Fehlendes wiederherstellen.',
  'error.leftOut':
    '{count, plural, one {# beschädigter Eintrag ließ} other {# beschädigte Einträge ließen}} sich nicht lesen. Alles andere wurde kopiert.',
  'error.dataLost':
    'Sie wurde aus der automatischen Sicherung vom {when, date, medium}, {when, time, short} neu aufgebaut. Spiele und Fortschritte seitdem können fehlen.',
  'error.dataLostAll':
    'Es gab keine automatische Sicherung, daher fehlen ihre Spiele und Profile. Hast du eine eigene Sicherung, wähle „Wiederherstellen“ in den Einstellungen.',
  'error.dataKept': 'Was sich nicht lesen ließ, liegt noch im Datenordner der App.',
  'error.newerData':
    'Eine neuere Version hat sie benutzt. Diese hier rührt sie deshalb nicht an und kann nichts speichern. Installiere die neuere Version, um weiterzumachen.',
  'error.notImported':
    '{count, plural, one {# Datei der früheren Version ließ} other {# Dateien der früheren Version ließen}} sich nicht lesen: {text}.',
  'error.notABackup': 'Das ist keine Käsekästchen-Sicherung.',
  'error.hasQuestions': 'Die Datei lässt etwas offen. Prüfe das Spielfeld, bevor du sie öffnest.',
  'error.isABackup':
    'Sie enthält eine ganze Bibliothek, nicht ein einzelnes Spiel. Möchtest du sie wiederherstellen?',
  'error.mustTake':
    'Lässt sich in diesem Spiel ein Kästchen schließen, muss es zuerst geschlossen werden.',
  'error.internal': 'In Käsekästchen ist etwas schiefgegangen.',
  'error.stale': 'Das Spiel war schon weiter.',
  'error.lineTaken': 'Diese Linie gibt es schon.',
  'error.computersTurn': 'Der Computer ist dran.',
  'error.helpOff': 'Für diese Person sind Tipps aus.',
  'error.notTwoPlayers': 'Nur Spiele zu zweit lassen sich analysieren.',
  'error.studyTooLarge':
    'Eine Studie fasst höchstens 25.000 Züge und 8 MB, ein Kommentar 2.000 Zeichen.',
  'error.offBoard': 'Diese Linie liegt außerhalb des Spielfelds.',
  'error.takeBacksOff': 'Rückgängig ist in diesem Spiel aus.',
  'error.nothingToUndo': 'Es gibt keine Linie zum Rückgängigmachen.',
  'error.nothingToRedo': 'Es gibt keine Linie zum Wiederherstellen.',
  'error.inUse': 'Es ist in einem anderen Fenster offen.',

  'error.file.notFound': 'Die Datei oder ihr Ordner ist nicht mehr da.',
  'error.file.denied': 'Du darfst diese Datei oder ihren Ordner nicht benutzen.',
  'error.file.readOnly': 'Die Datei oder ihr Ordner ist schreibgeschützt.',
  'error.file.diskFull': 'Der Datenträger ist voll.',
  'error.file.notAFile': 'Das ist ein Ordner oder ein Gerät, keine Datei.',
  'error.file.tooLarge': 'Die Datei ist zu groß: Die Grenze ist {megabytes} MB.',
  'error.file.other': 'Das System meldet: {detail}.',

  'error.load.empty': 'Die Datei ist leer.',
  'error.load.foreign': 'Das ist kein Käsekästchen-Spiel.',
  'error.load.newer':
    'Es wurde mit einem neueren Käsekästchen gespeichert (Formatversion {version}). Aktualisiere die App, um es zu öffnen.',
  'error.load.encoding': 'Die Datei ist beschädigt: Ihr Text ist weder UTF-8 noch UTF-16.',
  'error.load.cutShort': 'Die Datei ist beschädigt: Sie endet zu früh.',
  'error.load.syntax': 'Die Datei ist in Zeile {line}, Spalte {column} beschädigt.',
  'error.load.field':
    'Die Datei ist beschädigt: „{field}“ fehlt oder hat die falsche Art von Wert.',
  'error.load.boardSize': 'Ein Spielfeld braucht 2 bis 100 Punkte (1 bis 99 Kästchen) pro Seite.',
  'error.load.playerCount': 'Ein Spiel braucht 2 bis 4 Spieler.',
  'error.load.starter': 'Wer beginnen soll, spielt gar nicht mit.',
  'error.load.startOffBoard': 'Eine der Linien am Anfang liegt außerhalb des Spielfelds.',
  'error.load.startClosesBox':
    'Die Linien am Anfang würden ein Kästchen schließen. Wähle ein größeres Spielfeld.',
  'error.load.handicap':
    'Ein Vorsprung braucht eine Zahl pro Person, höchstens so groß wie die Zahl der Kästchen auf dem Spielfeld.',
  'error.load.nameTooLong': 'Der Name von Spieler {player} ist länger als {limit} Zeichen.',
  'error.load.sharedColour': 'Zwei Spieler haben dieselbe Farbe.',
  'error.load.tooLong': 'Der Text ist zu lang für ein Spiel: Die Grenze liegt bei {megabytes} MB.',
  'error.load.severalGames':
    'Das ist mehr als ein Spiel oder eine Stellung. Gib jeweils nur eines an.',
  'error.load.missingMoves': 'Vor Nummer {number} fehlen Züge.',
  'error.load.stray':
    'Es ist unklar, ob „{text}“ zum Spiel gehört. Setze es dorthin oder nimm es heraus.',
  'error.load.unclearSize':
    '„{text}“ ist als Größe nicht eindeutig. Gib eine in Kästchen an, etwa 3x2.',
  'error.load.scores': 'Der angegebene Spielstand ist nicht der auf dem Spielfeld.',
  'error.load.diagram':
    'Das Diagramm ist in Zeile {line} verrutscht. Vielleicht fehlen Leerzeichen oder Zeilen.',
  'error.load.unowned': 'Das Kästchen bei {text} ist geschlossen, gehört aber niemandem.',
  'error.load.notClosed': 'Das Kästchen bei {text} gehört jemandem, ist aber nicht geschlossen.',
  'error.load.unreachable':
    'Es wurde keine Zugfolge gefunden, nach der die Kästchen so verteilt sind und diese Person am Zug ist.',
  'error.load.whoseTurn': 'Das Diagramm sagt nicht, wer am Zug ist.',
  'error.load.move':
    'Zug {number, number} („{text}“) {fault, select, notALine {ist keine Linie wie a1-b1} notAdjacent {verbindet Punkte, die nicht benachbart sind} offBoard {liegt außerhalb des Spielfelds} mustTake {lässt ein Kästchen offen, das geschlossen werden musste} outOfTurn {wird gespielt, obwohl die andere Seite am Zug ist} other {wiederholt eine schon gezogene Linie}}.',

  'coach.title': 'Trainer',
  'coach.titleOff': 'Trainer (erlaube Tipps unter „Neu“)',
  'coach.titleClassroom': 'Trainer (durch Klassenregeln aus)',
  'coach.hint': 'Tipp',
  'coach.showLine': 'Linie zeigen',
  'coach.thinking': 'Sucht…',
  'coach.verdict':
    'Bei bestem Spiel {result, select, tie {endet es unentschieden} you {gewinnst du mit {count, number} Vorsprung} other {gewinnt {name} mit {count, number} Vorsprung}}.',
  'coach.proved': 'Bewiesen',
  'coach.estimated': 'Nur geschätzt',
  'coach.showSafeLines': 'Sichere Linien zeigen',
  'coach.warnOfThirdSides': 'Vor dritter Seite warnen',
  'coach.showChains': 'Ketten zeigen',
  'coach.showCoins': 'Fäden und Münzen',
  'coach.allow': 'Tipps für {name}',
  'coach.allowTitle': 'Wer bekommt Tipps',
  'coach.warning':
    'Das verschenkt {count, plural, one {# Kästchen} other {# Kästchen}}, und es gibt noch eine sichere Linie.',
  'coach.drawAnyway': 'Trotzdem ziehen',

  'count.chains':
    '{count, plural, =0 {Keine langen Ketten} one {# lange Kette} other {# lange Ketten}}{settled, select, true {} other { bisher}}',
  'count.wants':
    '{you, select, true {Du willst} other {{name} will}} {parity, select, odd {ungerade} other {gerade}}',
  'count.otherRules': 'Die Regel der langen Ketten gilt bei diesen Regeln nicht.',
  'count.favoured': 'bekommt die Kontrolle',

  'idea.takeBoxes':
    '{count, plural, one {Du kannst ein Kästchen nehmen.} other {Du kannst # Kästchen nehmen, eins nach dem anderen.}}',
  'idea.mustTake':
    'Nach den Regeln musst du {count, plural, one {dieses Kästchen} other {diese # Kästchen}} nehmen.',
  'idea.unexplained':
    'Bei diesen Regeln kann der Trainer eine Linie vorschlagen, sie aber nicht begründen.',
  'idea.takeAll':
    '{count, plural, one {Nimm das Kästchen} =2 {Nimm beide Kästchen} other {Nimm alle # Kästchen}}. Etwas liegen zu lassen, lohnt sich diesmal nicht.',
  'idea.takeThenLeave':
    'Nimm {take, plural, one {# Kästchen} other {# Kästchen}}, aber lass die letzten {leave} liegen. Dann muss {other} noch mal ziehen.',
  'idea.leave':
    'Lass die letzten {leave} Kästchen liegen, dann muss {other} {opens, select, true {eine lange Kette oder einen Ring öffnen} other {noch mal ziehen}}.',
  'idea.safeLine': 'Zieh eine Linie, die bei keinem Kästchen die dritte Seite ist.',
  'idea.bestSafeLine':
    'Die sicheren Linien ergeben verschiedene Ketten, und manche bringen dir weniger Kästchen. Die beste ist eine Seite eines markierten Kästchens.',
  'idea.makeCount':
    'Versuch, eine {parity, select, odd {ungerade} other {gerade}} Anzahl langer Ketten zu bekommen{parity, select, odd {} other { (oder keine)}}. Dann muss {other} zuerst eine lange Kette oder einen Ring öffnen.',
  'idea.sacrificeForCount':
    'Gib {count, plural, one {# Kästchen} other {# Kästchen}} ab, um eine {parity, select, odd {ungerade} other {gerade}} Anzahl langer Ketten zu bekommen{parity, select, odd {} other { (oder keine)}}.',
  'idea.sacrifice':
    'Gib jetzt {count, plural, one {# Kästchen} other {# Kästchen}} ab, obwohl es eine sichere Linie gibt.',
  'idea.giveSmallest':
    'Keine Linie ist sicher. Gib so wenig wie möglich ab: {count, plural, one {# Kästchen} other {# Kästchen}}.',
  'idea.openInMiddle':
    'Gib zwei Kästchen mit der Linie zwischen ihnen ab, damit {other} sie nicht zurückgeben kann.',
  'idea.openLoop':
    'Keine Linie ist sicher. Öffne den Ring aus {count, plural, one {# Kästchen} other {# Kästchen}}: Einen Ring zurückzugeben, kostet mehr.',
  'idea.openChain':
    'Keine Linie ist sicher. Gib hier {count, plural, one {# Kästchen} other {# Kästchen}} ab, obwohl es auch mit weniger ginge.',

  'fact.missedBoxes.title': 'Kästchen übersehen',
  'fact.missedBoxes':
    '{you, select, true {Du hättest} other {{name} hätte}} hier {count, plural, one {# Kästchen} other {# Kästchen}} nehmen können.',
  'fact.leftTooSoon.title': 'Zu früh liegen gelassen',
  'fact.leftTooSoon':
    '{you, select, true {Du hättest} other {{name} hätte}} erst {take, plural, one {# Kästchen} other {# Kästchen}} nehmen und dann erst die letzten {count} liegen lassen sollen.',
  'fact.gaveAway.title': 'Kästchen verschenkt',
  'fact.gaveAway':
    '{you, select, true {Du hast} other {{name} hat}} {count, plural, one {# Kästchen} other {# Kästchen}} verschenkt, obwohl es noch eine sichere Linie gab.',
  'fact.wrongGift.title': 'Die falschen Kästchen verschenkt',
  'fact.wrongGift':
    '{you, select, true {Du hast} other {{name} hat}} {count, plural, other {# Kästchen}} verschenkt. Eine sichere Linie war besser, aber nicht jede: Sie musste die Ketten gut formen.',
  'fact.openedLonger.title': 'Die längere Kette geöffnet',
  'fact.openedLonger':
    '{you, select, true {Du hast} other {{name} hat}} {count, plural, one {# Kästchen} other {# Kästchen}} abgegeben. Eine andere Linie hätte nur {instead} abgegeben.',
  'fact.openedWrong.title': 'Die falsche Kette geöffnet',
  'fact.openedWrong':
    '{you, select, true {Du hast} other {{name} hat}} {count, plural, one {# Kästchen} other {# Kästchen}} abgegeben. Besser war es, woanders zu öffnen und {ring, select, true {einen Ring aus } other {}}{instead} Kästchen abzugeben.',
  'fact.loopCosts':
    'Für die Kontrolle muss der andere von einem Ring 4 Kästchen zurückgeben, von einer Kette nur 2.',
  'fact.halfHearted.title': 'Zwei am Ende geöffnet',
  'fact.halfHearted':
    '{you, select, true {Du hast} other {{name} hat}} diese zwei Kästchen an einem Ende geöffnet. So konnte man sie zurückgeben. Die mittlere Linie verhindert das.',
  'fact.lostControl.title': 'Alles genommen, Kontrolle verloren',
  'fact.lostControl':
    '{you, select, true {Du hast} other {{name} hat}} von diesen letzten {count} Kästchen genommen. Wären sie liegen geblieben, hätte der Gegner das Nächste öffnen müssen.',
  'fact.wrongOrder.title': 'In falscher Reihenfolge genommen',
  'fact.wrongOrder':
    '{you, select, true {Du hast} other {{name} hat}} mit diesen {count} Kästchen angefangen, doch sie sollten liegen bleiben. Die anderen waren zuerst dran.',
  'fact.missedDoubleDeal.title': 'Den Doppeltrick verpasst',
  'fact.missedDoubleDeal':
    '{you, select, true {Du hast} other {{name} hat}} diese {count} Kästchen falsch liegen gelassen. Der Gegner kann jetzt wählen: nehmen oder zurückgeben.',
  'fact.declinedWrongly.title': 'Lohnende Kästchen liegen gelassen',
  'fact.declinedWrongly':
    '{you, select, true {Du hast} other {{name} hat}} {count} Kästchen liegen gelassen, um die Kontrolle zu behalten. Nehmen war aber besser.',
  'fact.lostChainFight.title': 'Den Kampf um die Kettenzahl verloren',
  'fact.lostChainFight':
    '{you, select, true {Du brauchtest} other {{name} brauchte}} eine {parity, select, odd {ungerade} other {gerade}} Anzahl langer Ketten. Nach dieser Linie kann der Gegner sie {parity, select, odd {gerade} other {ungerade}} machen und bekommt die Kontrolle.',
  'fact.missedSacrifice.title': 'Ein Opfer verpasst',
  'fact.missedSacrifice':
    '{you, select, true {Du hast} other {{name} hat}} sicher gespielt. Hier {count, plural, one {# Kästchen} other {# Kästchen}} abzugeben, hätte aber mehr zurückgebracht.',
  'fact.weakerSafeLine.title': 'Schwächere sichere Linie gewählt',
  'fact.weakerSafeLine':
    '{you, select, true {Du hast} other {{name} hat}} nichts verschenkt. Aber sichere Linien sind die Wände der kommenden Ketten, und diese lässt dem Gegner mehr Kästchen als eine andere.',
  'fact.unexplained.title': 'Es gab eine bessere Linie',
  'fact.unexplained':
    'Eine andere Linie endet besser. Bei diesen Regeln kann der Trainer das beweisen, aber nicht begründen.',
  'fact.goodDoubleDeal.title': 'Ein schöner Doppeltrick',
  'fact.goodDoubleDeal':
    '{you, select, true {Du hast} other {{name} hat}} {count} Kästchen liegen gelassen, um die Kontrolle zu behalten. Das bringt {gain, plural, one {# Kästchen} other {# Kästchen}} mehr, als sie zu nehmen.',
  'fact.goodSacrifice.title': 'Ein schönes Opfer',
  'fact.goodSacrifice':
    '{you, select, true {Du hast} other {{name} hat}} {count, plural, one {# Kästchen} other {# Kästchen}} abgegeben. Das bringt {gain, plural, one {# Kästchen} other {# Kästchen}} mehr als jede sichere Linie.',
  'fact.hadToOpen.title': 'Musste zuerst öffnen',
  'fact.hadToOpen':
    '{you, select, true {Du konntest} other {{name} konnte}} nur noch {chains, plural, =0 {Ringe} other {lange Ketten oder Ringe}} öffnen, also bekam der Gegner die Kontrolle.{chains, plural, =0 {} other { Das lag an der Anzahl der langen Ketten: #.}}',

  'review.title': 'Rückblick',
  'review.working': '{done, number} von {total, number} Zügen geprüft',
  'review.stopped': 'Nach {done, number} von {total, number} Zügen gestoppt',
  'review.resume': 'Erneut prüfen',
  'review.unsure': 'Der Trainer konnte nicht rechtzeitig erkennen, ob diese Linie genauso gut ist.',
  'review.stop': 'Stopp',
  'review.graph':
    'Wer bei bestem Spiel vorn lag, Zug für Zug. Der schattierte Teil ist nicht bewiesen.',
  'review.scale': 'Vorsprung am Ende in Kästchen, bei bestem Spiel',
  'review.ahead': '{you, select, true {Du führst} other {{name} führt}}',
  'review.moments': 'Wichtige Momente',
  'review.proofsOnly':
    'Bei diesen Regeln beurteilt der Trainer nur Züge, die er beweisen kann, also gegen Ende.',
  'review.suggestionsOnly':
    'Zu dritt oder zu viert kann der Trainer bei diesen Regeln nichts beurteilen.',
  'review.noMoments': 'Keine klaren Fehler gefunden.',
  'review.decisive': 'Der Zug, der das Spiel verlor',
  'review.move': 'Zug {number, number}',
  'review.startTitle': 'Der Anfang',
  'review.start': 'Geh einen Zug vor oder wähle einen wichtigen Moment.',
  'review.unchecked': 'Dieser Zug ist noch nicht geprüft.',
  'review.best': '{you, select, true {Du hast} other {{name} hat}} eine der besten Linien gezogen.',
  'review.unjudged': 'Zu diesem Zug hat der Trainer kein Urteil.',
  'review.cost':
    'Bis zum Ende kostet das {proved, select, true {} other {etwa }}{count, plural, one {# Kästchen} other {# Kästchen}}.',
  'review.blunder':
    'So wird aus {before, select, win {einem Sieg} other {einem Unentschieden}} {after, select, tie {ein Unentschieden} other {eine Niederlage}}.',
  'review.control.lost.title': 'Kontrolle verloren',
  'review.control.lost': 'Die gespielte Linie gibt die Kontrolle ab.',
  'review.control.keptTooDearly.title': 'Kontrolle zu teuer behalten',
  'review.control.keptTooDearly': 'Die gespielte Linie behält die Kontrolle, kostet aber zu viel.',
  'review.verdict': 'Warum es verloren ging',
  'review.whyLost': 'Warum {you, select, true {du verloren hast} other {{name} verlor}}',
  'review.lostAt': 'Mit Zug {number, number} war das Spiel endgültig verloren.',
  'review.worstAt': 'Zug {number, number} hat am meisten gekostet.',
  'review.lostBy':
    'Nach Zug {number, number} war das Spiel schon verloren. Welcher Zug bis dahin schuld war, lässt sich nicht beweisen.',
  'review.lostFromStart':
    'Bei diesem Anfang gewinnt bestes Spiel immer für die andere Seite, kein einzelner Zug war schuld. Tauscht einmal, wer beginnt.',
  'review.lookAt': 'Lernen kannst du aus Zug {number, number}:',
  'review.shownBy': 'Das betrifft Zug {number, number}.',
  'review.practise': '{you, select, true {Nächstes Mal:} other {Nächstes Mal, {name}:}} {text}',
  'review.tryAgain': 'Noch mal',
  'review.lesson': 'Lektion: {title}',
  'review.find': 'Finde eine bessere Linie',
  'review.findBody': 'Zieh die Linie, die du jetzt spielen würdest.',
  'review.found':
    'Ja! Das ist {proved, select, true {eine der besten Linien} other {eine bessere Linie}}.',
  'review.notFound':
    'Die nicht: Sie kostet {proved, select, true {} other {etwa }}{count, plural, one {# Kästchen} other {# Kästchen}}. Probier eine andere.',
  'review.backToGame': 'Zurück zum Zug',
  'why.title': 'Warum?',
  'why.button': 'Warum?',
  'why.step': '{number}. {text}',
  'why.look': 'Die Wahl',
  'why.played': 'Die gespielte Linie',
  'why.other': 'Eine andere Linie',
  'why.better': 'Die bessere Linie',
  'why.compare':
    'Die grüne Linie ist richtig. Sieh, wie sie ausgeht, und wie eine andere ausginge.',
  'why.regions':
    '{count, plural, one {Im getönten Gebiet} other {In den # getönten Gebieten}} können noch Ketten entstehen.',
  'why.wants':
    '{you, select, true {Du willst} other {{name} will}} eine {parity, select, odd {ungerade} other {gerade}} Anzahl langer Ketten.',
  'why.chains':
    'Bei bestem Spiel gibt es {chains, plural, =0 {keine lange Kette} one {# lange Kette} other {# lange Ketten}}{loops, plural, =0 {} one { und # Ring} other { und # Ringe}}.',
  'why.parity':
    '{loops, plural, =0 {Das} other {Ringe zählen nicht, das}} ist {parity, select, odd {ungerade} other {gerade}}.',
  'why.mustOpen':
    '{byCount, select, true {Also {you, select, true {musst du} other {muss {name}}}} other {{you, select, true {Du musst} other {{name} muss}}}} zuerst öffnen.',
  'why.opens': '{you, select, true {Du öffnest} other {{name} öffnet}} als Erstes.',
  'why.gets':
    '{you, select, true {Du bekommst} other {{name} bekommt}} {count} ihrer {total} Kästchen{others, plural, =0 {} other { und # vom Rest}}.',
  'why.handBack': 'Linie {number} gibt die letzten Kästchen zurück.',
  'why.handedBack':
    'Mit Linie {number} {you, select, true {gibst du die letzten Kästchen zurück und musst} other {gibt {name} die letzten Kästchen zurück und muss}} so nicht weiterziehen.',
  'why.sacrifice': 'Die grüne Linie verschenkt mit Absicht {count} Kästchen.',
  'why.cuts': 'Ohne die grüne Linie verbinden sich die {count} Kästchen um sie herum.',
  'why.wasCut': 'Ohne die rote Linie verbinden sich die {count} Kästchen um sie herum.',
  'why.by.control': 'Jetzt gehen dem anderen die sicheren Linien und kurzen Ketten aus.',
  'why.by.shorterChains':
    'Es gibt weniger zu verschenken: {boxes} statt {instead} Kästchen in langen Ketten und Ringen.',
  'why.by.dearerControl':
    'Ketten und Ringe sind so geteilt, dass {you, select, true {du} other {{name}}} {boxes} statt {instead} ihrer Kästchen {you, select, true {bekommst} other {bekommt}}.',
  'why.by.longerChains':
    'Es gibt mehr zu holen: {boxes} statt {instead} Kästchen in langen Ketten und Ringen.',
  'why.by.cheaperControl':
    'Der andere bekommt nur {boxes} statt {instead} Kästchen aus langen Ketten und Ringen.',
  'why.by.smallChains':
    'Die kurzen Ketten fallen besser: Außerhalb der langen {you, select, true {bekommst du} other {bekommt {name}}} {boxes} statt {instead} Kästchen.',
  'why.habit.count':
    'Zähle die langen Ketten, solange es sichere Linien gibt. Ist die Zahl nicht {parity, select, odd {ungerade} other {gerade}}, teile eine oder verbinde zwei.',
  'why.habit.control':
    'Geh die kurzen Ketten im Kopf durch, bevor du etwas abgibst: du, der andere, du. Öffne sie so, dass der andere die erste lange öffnen muss.',
  'why.habit.handBack':
    'Bevor du die letzten 2 Kästchen einer Kette oder 4 eines Rings nimmst, sieh, was du danach öffnen musst. Ist es mehr, gib sie zurück.',
  'why.habit.shorterChains':
    'Wenn du zuerst öffnen musst, zieh deine sicheren Linien quer durch die größte Fläche, damit die Ketten kurz bleiben.',
  'why.habit.dearerControl':
    'Wenn du zuerst öffnen musst, bilde Ringe und viele kleine Ketten. Für die Kontrolle muss der andere je Ring 4 und je Kette 2 zurückgeben.',
  'why.habit.longerChains':
    'Wenn der andere zuerst öffnen muss, gehören die Ketten dir. Lass sie wachsen: Zieh an ihnen entlang, nicht quer hindurch.',
  'why.habit.cheaperControl':
    'Wenn der andere zuerst öffnen muss, bilde wenige Ketten und keine Ringe. Für die Kontrolle gibst du je Ring 4 und je Kette 2 zurück, außer bei der letzten.',
  'why.habit.smallChains':
    'Kurze Ketten werden abwechselnd verschenkt, die kleinste zuerst. Zähle vor der letzten sicheren Linie, welche du bekommst.',
  'why.term.lines':
    'Grüne Striche sind die bessere Linie, rote Punkte die schlechtere. Kleine Zahlen zeigen gleich, wie es weitergeht.',
  'why.term.count':
    'Jede lange Kette ändert, wer zuerst öffnen muss, ein Ring nicht. Wer auf einem einfachen Feld beginnt, will, dass Punkte und lange Ketten zusammen eine gerade Zahl ergeben.',
  'why.term.chain':
    'Eine lange Kette hat 3 oder mehr Kästchen, die nacheinander fallen; ihre Zahl sagt, wie viele. Wer sie öffnet, bietet alle an. Ein Ring ist eine geschlossene Kette.',
  'why.term.control':
    'Wer nicht zuerst öffnet, hat die Kontrolle: Er nimmt eine Kette, gibt aber die letzten 2 Kästchen zurück, damit der andere auch die nächste öffnen muss.',
  'why.stands': 'Nach der Antwort steht es so: {scores}.',
  'why.ends': 'Bei bestem Spiel endet es so: {scores}.',
  'why.playOut': 'Zu Ende spielen',

  'step.back': 'Einen Zug zurück',
  'step.forward': 'Einen Zug vor',
  'step.start': 'Zum Anfang',
  'step.end': 'Zum Ende',
  'step.playOn': 'Ab hier',
  'step.playOnTip': 'Ein neues Spiel ab dieser Stellung beginnen',
  'step.analyse': 'Analyse',

  'analysis.title': 'Analysefeld',
  'analysis.about': 'Zeichne eine Stellung oder füge sie ein und sieh, was jede Linie wert ist.',
  'analysis.toMove': 'Am Zug: {name}',
  'analysis.over': 'Das Spiel ist aus',
  'analysis.unknown': 'Diese Stellung ist zu schwer, um sie in dieser Zeit zu beweisen.',
  'analysis.key':
    'Eine Zahl sagt, wie viele Kästchen mehr als der Gegner man nach dieser Linie noch gewinnt. Ein Fragezeichen macht sie zur Schätzung.',
  'analysis.ranked': 'Die besten Linien',
  'analysis.provedLines': '{done, number} von {total, number} bewiesen',
  'analysis.nimber': 'Nim-Zahl {text}.',
  'analysis.control': '{name} bekommt die Kontrolle.',
  'analysis.controlIf': '{name} bekommt die Kontrolle, falls eine lange Kette entsteht.',
  'analysis.controlBy': 'Linien dafür: {text}.',
  'setUp.how':
    'Klick auf eine Linie, um sie zu ziehen oder zu löschen. Klick auf ein Kästchen, um den Besitzer zu wechseln.',
  'setUp.turn': 'Wer ist am Zug',
  'setUp.clear': 'Leeren',
  'study.moves': 'Züge und Varianten',
  'study.empty': 'Zieh eine Linie. Geh zurück und zieh eine andere für eine Variante.',
  'study.comment': 'Kommentar',
  'study.promote': 'Zur Hauptvariante machen',
  'study.deleteMove': 'Diesen Zug und alles danach löschen',
  'study.undo': 'Rückgängig',
  'study.picture': 'Als Bild speichern',
  'study.pictures': 'PNG-Bilder',
  'study.list': 'Studien',
  'study.new': 'Neue Studie',
  'study.paste': 'Einfügen',
  'study.kept':
    'Jede Studie wird beim Arbeiten aufbewahrt. Speichern macht aus der offenen eine Datei.',
  'study.card':
    '{count, plural, =0 {Eine Stellung} one {# Zug} other {# Züge}} · {when, date, medium}, {when, time, short}',
  'study.delete': 'Diese Studie löschen',
  'study.deleteQuestion':
    'Die Studie zu {name} wird endgültig gelöscht, mit ihren Varianten und Kommentaren.',
  'analysis.longer': 'Länger denken',
  'analysis.setUp': 'Aufbauen',
  'analysis.use': 'Spielfeld aufbauen',

  'learn.title': 'Lernen',
  'learn.lessons': 'Lektionen',
  'learn.puzzles': 'Rätsel',
  'learn.story': 'Geschichte',
  'learn.solved': '{done, number} von {total, number} geschafft',
  'learn.computer': 'Computer',
  'learn.theComputer': 'der Computer',
  'learn.step': 'Schritt {number} von {total}',
  'learn.right': 'Gut gemacht!',
  'learn.wrong': 'Nicht ganz',
  'learn.again': 'Von vorn',
  'learn.previous': 'Voriger Schritt',
  'learn.next': 'Weiter',
  'learn.nextLesson': 'Nächste Lektion',
  'learn.finish': 'Fertig',
  'learn.endings': 'Endspiele',
  'learn.ends': 'Zu Ende gespielt steht es so: {scores}.',
  'learn.bothEnd': 'So endet es: {scores}. Richtig gespielt: {right}.',
  'learn.bothWays': 'Beide Wege',
  'learn.miscounted':
    'Jetzt sind die Ketten eingezeichnet. Zähl nur die mit drei oder mehr Kästchen, und keine Ringe.',
  'mark.title': 'Zeichen auf dem Spielfeld',
  'mark.take': 'Nimm dieses Kästchen',
  'mark.give': 'Gib dieses Kästchen mit Absicht',
  'mark.avoid': 'Verschenk dieses Kästchen nicht',
  'mark.look': 'Schau hierher',

  'puzzle.daily': 'Rätsel des Tages',
  'puzzle.number': 'Rätsel {number}',
  'puzzle.numberSolved': 'Rätsel {number}, gelöst',
  'puzzle.next': 'Nächstes Rätsel',
  'puzzle.task': 'Du bist dran. Finde den Weg zum Sieg.',
  'puzzle.done': 'Das gewinnt, egal wie der Computer spielt. Die Idee: {theme}.',
  'puzzle.easy': 'Leicht',
  'puzzle.medium': 'Mittel',
  'puzzle.hard': 'Schwer',
  'puzzle.anyTheme': 'Alle Ideen',
  'puzzle.themeLabel': 'Idee',
  'puzzle.theme.safeLine': 'Finde eine sichere Linie',
  'puzzle.theme.giveSmallest': 'Gib das Kleinste ab',
  'puzzle.theme.doubleDeal': 'Lass die letzten zwei liegen',
  'puzzle.theme.leaveFour': 'Lass vier vom Ring liegen',
  'puzzle.theme.hardHearted': 'Öffne zwei in der Mitte',
  'puzzle.theme.takeAll': 'Nimm alles',
  'puzzle.theme.openLoop': 'Öffne zuerst den Ring',
  'puzzle.theme.chainCount': 'Zähle die langen Ketten',
  'puzzle.theme.sacrifice': 'Opfer',
  'ending.title': 'Endspiele zum Gewinnen',
  'ending.number': 'Endspiel {number}',
  'ending.numberSolved': 'Endspiel {number}, gewonnen',
  'practice.next': 'Als Nächstes für dich',
  'practice.nextIs':
    '{kind, select, lesson {Lektion} ending {Ein Endspiel} other {Ein Rätsel}}: {title}.',
  'practice.fromGames': 'Deine Spiele zeigen, dass dir das am meisten hilft.',
  'mistake.title': 'Aus deinen Spielen',
  'mistake.due': '{count, plural, one {# Zug} other {# Züge}} zum Nochmalprobieren.',
  'mistake.heading': 'Hier warst du schon',
  'mistake.takeBoxes': 'Hier gab es Kästchen zu holen. Nimm sie alle.',
  'mistake.playSafe': 'Hier hast du Kästchen verschenkt. Finde eine Linie, die keins verschenkt.',
  'mistake.giveFewest': 'Keine Linie ist sicher. Verschenk so wenige Kästchen wie möglich.',
  'mistake.winMost': 'Es gab eine bessere Linie als deine. Finde die, die dir am meisten bringt.',
  'mistake.done':
    'Genau! Wenn du einen Tipp oder einen zweiten Versuch gebraucht hast, kommt es an einem anderen Tag wieder.',
  'skill.title': 'Fähigkeiten',
  'skill.takingBoxes': 'Kästchen nehmen',
  'skill.takingBoxes.about': 'Sieht die Kästchen, die zu holen sind.',
  'skill.thirdSides': 'Dritte Seiten',
  'skill.thirdSides.about': 'Verschenkt nichts, solange es eine sichere Linie gibt.',
  'skill.givingSmallest': 'Das Kleinste geben',
  'skill.givingSmallest.about': 'Verschenkt die kürzeste Kette.',
  'skill.doubleDealing': 'Der Doppeltrick',
  'skill.doubleDealing.about': 'Lässt zwei Kästchen liegen, um die nächste Kette zu gewinnen.',
  'skill.chainCount': 'Ketten zählen',
  'skill.chainCount.about': 'Lenkt die Anzahl der langen Ketten.',
  'skill.taken': '{taken, number} von {chances, plural, one {# Chance} other {# Chancen}}.',
  'skill.method':
    '{count, plural, =0 {Nach ein paar fertigen Spielen steht hier, was wächst.} one {Aus dem letzten Spiel.} other {Aus den letzten # Spielen.}}',
  'skill.lines': 'Jede Kurve beginnt beim ältesten und steigt, je mehr Chancen genutzt werden.',
  'trend.tooFew': 'Noch zu wenige',
  'trend.growing': 'Wächst',
  'trend.slipping': 'Lässt nach',
  'trend.strong': 'Stark',
  'trend.weak': 'Braucht Übung',
  'trend.steady': 'Gleichbleibend',

  'story.lucas.title': '1889: La Pipopipette',
  'story.lucas.body':
    'Der französische Mathematiker Édouard Lucas, der auch die Türme von Hanoi erfand, veröffentlichte eine Beschreibung des Spiels. Er nannte es La Pipopipette.',
  'story.play.title': 'Ein Spiel für jeden Zettel',
  'story.play.body':
    'Man braucht nur einen Stift. Darum spielen Kinder es seitdem in der Schule, unter vielen Namen. Nur wenige ahnen, dass es eine Strategie dafür gibt.',
  'story.berlekamp.title': '2000: die Theorie',
  'story.berlekamp.body':
    'Der amerikanische Mathematiker Elwyn Berlekamp erklärte in seinem Buch The Dots-and-Boxes Game: Sophisticated Child’s Play, wie man gewinnt. Der Doppeltrick, die Regel der langen Ketten und Nimstring aus diesen Lektionen stehen alle darin.',

  'lesson.rules.title': 'Die Regeln',
  'lesson.rules.summary':
    'Zieh Linien und schließ Kästchen. Wer die meisten Kästchen hat, gewinnt.',
  'lesson.rules.advice': 'Such vor jeder Linie ein Kästchen mit drei Seiten, und nimm es.',
  'lesson.rules.0.task': 'Zieh eine Linie zwischen zwei benachbarten Punkten.',
  'lesson.rules.0.done': 'Das ist ein Zug! Dann zieht auch der Computer eine Linie.',
  'lesson.rules.1.task': 'Dieses Kästchen hat drei Seiten. Zieh die letzte Seite, um es zu nehmen.',
  'lesson.rules.1.done':
    'Das Kästchen gehört dir! Es ist egal, wer die anderen Seiten gezogen hat.',
  'lesson.rules.2.task': 'Wenn du ein Kästchen nimmst, bist du noch mal dran. Nimm beide Kästchen.',
  'lesson.rules.2.done':
    'Zwei auf einmal! Sind alle Linien gezogen, gewinnt, wer die meisten Kästchen hat.',

  'lesson.thirdSide.title': 'Die dritte Seite',
  'lesson.thirdSide.summary': 'Ziehst du die dritte Seite eines Kästchens, nimmt es dein Gegner.',
  'lesson.thirdSide.advice':
    'Prüf vor dem Ziehen beide Kästchen neben der Linie. Gib keinem die dritte Seite.',
  'lesson.thirdSide.0.task':
    'Dieses Kästchen hat zwei Seiten. Gib ihm keine dritte! Zieh woanders eine Linie.',
  'lesson.thirdSide.0.done': 'Das ist eine sichere Linie. Der Computer kann nichts nehmen.',
  'lesson.thirdSide.1.task': 'Die meisten Linien hier verschenken Kästchen. Finde eine sichere.',
  'lesson.thirdSide.1.done': 'Sicher! Schau immer auf die Kästchen auf beiden Seiten deiner Linie.',

  'lesson.chains.title': 'Ketten',
  'lesson.chains.summary': 'In einer Kette fällt ein Kästchen nach dem anderen.',
  'lesson.chains.advice':
    'Schau nach jedem Kästchen auf das nächste. Mach weiter, bis die Kette endet.',
  'lesson.chains.0.task': 'Nimm das erste Kästchen, dann ist das nächste bereit. Nimm alle drei.',
  'lesson.chains.0.done': 'Das ist eine Kette. Wer sie öffnet, gibt sie ganz ab.',
  'lesson.chains.1.task': 'Ketten können um die Ecke gehen. Nimm alle fünf Kästchen.',
  'lesson.chains.1.done':
    'Fünf auf einmal! Eine Kette aus drei oder mehr Kästchen heißt lange Kette.',

  'lesson.smallest.title': 'Das Kleinste abgeben',
  'lesson.smallest.summary': 'Ist keine sichere Linie mehr da, gib so wenig wie möglich ab.',
  'lesson.smallest.advice':
    'Wenn keine Linie sicher ist, zähl jede Kette und verschenk die kürzeste.',
  'lesson.smallest.0.task': 'Jetzt ist keine Linie sicher. Gib so wenige Kästchen wie möglich ab.',
  'lesson.smallest.0.done':
    'Du hast nur ein Kästchen abgegeben. Der Computer musste noch mal ziehen und hat dir die große Kette geöffnet!',
  'lesson.smallest.1.task': 'Zähle die Kästchen in jeder Kette. Gib dann die kleinste ab.',
  'lesson.smallest.1.done':
    'Ein Kästchen ist ein kleiner Preis. Jetzt hat dir der Computer eine lange Kette geöffnet.',

  'lesson.doubleDeal.title': 'Der Doppeltrick',
  'lesson.doubleDeal.summary':
    'Lass die letzten zwei Kästchen liegen und gewinne die nächste Kette.',
  'lesson.doubleDeal.advice':
    'Wartet noch eine lange Kette, nimm alle bis auf die letzten zwei Kästchen, und gib die ab.',
  'lesson.doubleDeal.0.task':
    'Nimm diese zwei Kästchen nicht! Zieh die Linie am hinteren Ende und schau, was passiert.',
  'lesson.doubleDeal.0.done':
    'Das ist der Doppeltrick. Der Computer nahm zwei, musste noch mal ziehen und hat dir sechs geöffnet.',
  'lesson.doubleDeal.1.task':
    'Nimm zwei Kästchen. Lass dann die letzten zwei liegen: Zieh die Linie am hinteren Ende.',
  'lesson.doubleDeal.1.done': 'Du hast zwei Kästchen abgegeben und bekommst acht!',
  'lesson.doubleDeal.2.task':
    'Jetzt du allein. Nimm alle bis auf zwei und zwing den Computer, die große Kette zu öffnen.',
  'lesson.doubleDeal.2.done': 'Das ist der beste Trick im Spiel. Die meisten entdecken ihn nie.',

  'lesson.loops.title': 'Ringe',
  'lesson.loops.summary':
    'Ein Ring hat keine Enden. Um den Zug abzugeben, lass vier Kästchen liegen.',
  'lesson.loops.advice': 'Kommen noch lange Ketten, lass von einem Ring vier Kästchen übrig.',
  'lesson.loops.0.task':
    'Diese Kästchen bildeten einen Kreis, Ring genannt. Der Computer hat ihn geöffnet. Nimm alle vier.',
  'lesson.loops.0.done':
    'Deine letzte Linie hat zwei Kästchen zugleich genommen. So endet ein Ring immer.',
  'lesson.loops.1.task':
    'Im Ring kannst du nicht nur zwei liegen lassen. Lass alle vier liegen: Zieh die Linie in der Mitte.',
  'lesson.loops.1.done': 'Der Computer nahm vier und musste die Sechserkette öffnen. Du gewinnst!',
  'lesson.loops.2.task':
    'Nimm zwei Kästchen von diesem Ring. Lass dann die letzten vier als zwei Paare liegen.',
  'lesson.loops.2.done':
    'Du hast vier abgegeben und bekommst neun. Lass von einer Kette zwei liegen, von einem Ring aber vier.',

  'lesson.handouts.title': 'Zwei abgeben, auf zwei Arten',
  'lesson.handouts.summary':
    'Öffne eine Zweierkette in der Mitte, damit man sie nicht zurückgeben kann.',
  'lesson.handouts.advice': 'Gib eine Zweierkette mit der Linie zwischen ihren Kästchen.',
  'lesson.handouts.0.task':
    'Der Computer hat diese Zweierkette an einem Ende geöffnet. Gib beide Kästchen zurück und gewinne.',
  'lesson.handouts.0.done':
    'Am Ende zu öffnen, ist ein halbherziges Geschenk. So konntest du den Doppeltrick spielen.',
  'lesson.handouts.1.task':
    'Jetzt musst du zwei Kästchen abgeben. Finde die Linie, nach der der Computer sie nicht zurückgeben kann.',
  'lesson.handouts.1.done':
    'Die mittlere Linie ist ein hartherziges Geschenk. Der Computer kann keinen Doppeltrick spielen, also bekommst du die sechs.',
  'lesson.handouts.2.task':
    'Gib zwei Kästchen hartherzig ab. Spiel dann weiter und gewinne die letzte Kette.',
  'lesson.handouts.2.done':
    'Ein hartherziges Geschenk, dann ein Doppeltrick. Du gewinnst fünf zu vier.',

  'lesson.control.title': 'Kontrolle',
  'lesson.control.summary':
    'Du hast die Kontrolle, solange dein Gegner die langen Ketten öffnen muss. Behalte sie nur, wenn es sich lohnt.',
  'lesson.control.advice':
    'Zähl den Rest, bevor du zwei Kästchen liegen lässt. Ist es wenig, nimm alles.',
  'lesson.control.0.task':
    'Behalte die Kontrolle: Lass die letzten zwei Kästchen dieser Kette liegen, und auch die der nächsten.',
  'lesson.control.0.done':
    'Die Kontrolle hat dich vier Kästchen gekostet und bringt dir acht. Die letzte Kette gehört ganz dir.',
  'lesson.control.1.task':
    'Es folgen nur zwei kleine Ringe, und du bekämst nur einen. Ist die Kontrolle zwei Kästchen wert? Hol so viele wie möglich.',
  'lesson.control.1.done':
    'Du hast alles genommen und die Kontrolle abgegeben. Einen Ring bekommst du trotzdem.',
  'lesson.control.2.task':
    'Schau vor dem Doppeltrick, was übrig ist. Wer müsste die große Kette öffnen? Hol so viele wie möglich.',
  'lesson.control.2.done':
    'Du hast alle drei genommen und das einzelne Kästchen abgegeben. Der Computer musste trotzdem die große Kette öffnen.',
  'lesson.seeChains.title': 'Ketten, die kommen',
  'lesson.seeChains.summary': 'Sieh eine lange Kette, bevor ihre letzte Seite gezogen ist.',
  'lesson.seeChains.advice':
    'Frag dich, wer zuerst öffnen muss. Bist du es, bilde Ringe und halte Ketten klein. Sonst verhindere Ringe und lass Ketten wachsen.',
  'lesson.seeChains.0.task':
    'Diese drei Kästchen sind fast eine Kette. Zieh die einzige sichere Linie, und schau zu.',
  'lesson.seeChains.0.done': 'Die Lücke ist zu, und die Stücke sind eine lange Kette geworden.',
  'lesson.seeChains.1.task':
    'Eine lange Kette ist schon da. Schau auf die markierten Kästchen. Wie viele lange Ketten wird es geben?',
  'lesson.seeChains.1.done':
    'Zwei! Ob du die Lücke schließt oder zwei Kästchen gibst: Eine lange Kette bleibt.',
  'lesson.seeChains.2.task':
    'Such die Lücken diesmal selbst. Wie viele lange Ketten wird es geben?',
  'lesson.seeChains.2.done': 'Drei! Eine ist da, und zwei kommen. Zähl die kommenden immer mit.',
  'lesson.countChains.title': 'Lange Ketten zählen',
  'lesson.countChains.summary': 'Nur Ketten ab drei Kästchen zählen. Kurze Ketten und Ringe nicht.',
  'lesson.countChains.advice':
    'Fahr jeden Gang mit dem Finger nach, und zähl die ab drei Kästchen.',
  'lesson.countChains.0.task':
    'Fahr jeden Gang mit dem Finger nach. Wie viele Ketten haben drei oder mehr Kästchen?',
  'lesson.countChains.0.done': 'Zwei sind lang. Die Einer- und die Zweierkette zählen nicht.',
  'lesson.countChains.1.task':
    'Ein Ring hat keinen Ausgang. Er zählt nicht. Wie viele lange Ketten gibt es?',
  'lesson.countChains.1.done':
    'Nur eine, auch wenn sie zweimal abbiegt. Der Ring und das Paar zählen nicht.',
  'lesson.countChains.2.task':
    'Jetzt ein Feld wie im echten Spiel. Wie viele lange Ketten wird es geben?',
  'lesson.countChains.2.done':
    'Drei. Jetzt kannst du sie zählen. Gleich siehst du, warum die Zahl wichtig ist.',
  'lesson.whyCount.title': 'Warum die Anzahl zählt',
  'lesson.whyCount.summary':
    'Eine lange Kette mehr oder weniger ändert, wer die erste öffnen muss.',
  'lesson.whyCount.advice':
    'Frag, wer zuerst öffnen muss. Bist du es, mach eine lange Kette mehr oder weniger.',
  'lesson.whyCount.0.task':
    'Wem die sicheren Linien ausgehen, der muss eine lange Kette öffnen. Zieh die letzte sichere Linie, dann mach den Doppeltrick.',
  'lesson.whyCount.0.done':
    'Der Computer musste zuerst öffnen. Das gab dir die Kontrolle und die letzte Kette.',
  'lesson.whyCount.1.task':
    'Bei zwei langen Ketten müsstest du hier öffnen. Verbinde sie zu einer, mit einer Seite des markierten Kästchens.',
  'lesson.whyCount.1.done':
    'Eine Kette weniger, und nun muss der Computer öffnen. Sieh dir beide Wege an.',
  'lesson.whyCount.2.task':
    'Bei einer langen Kette müsstest du hier öffnen. Mach eine zweite, mit einer Seite des markierten Kästchens.',
  'lesson.whyCount.2.done':
    'Jede weitere lange Kette tauscht, wer öffnen muss. Es zählt also nur: gerade oder ungerade.',

  'lesson.longChainRule.title': 'Die Regel der langen Ketten',
  'lesson.longChainRule.summary':
    'Die Punkte und wer begonnen hat verraten, ob du gerade oder ungerade willst.',
  'lesson.longChainRule.advice':
    'Zähl die langen Ketten früh, und verbinde oder teile sie. Hast du begonnen, sollen Punkte plus lange Ketten gerade sein, sonst ungerade.',
  'lesson.longChainRule.0.task':
    'Wer beginnt, will, dass Punkte plus lange Ketten gerade sind. Du hast begonnen, auf 12 Punkten. Mach also zwei lange Ketten.',
  'lesson.longChainRule.0.done':
    '12 + 2 ist gerade, also musste der Computer öffnen. Bei einer langen Kette wärst du es gewesen.',
  'lesson.longChainRule.1.task':
    'Der Computer hat begonnen, auf 16 Punkten, und will eine gerade Anzahl. Du willst also ungerade. Mach drei daraus.',
  'lesson.longChainRule.1.done':
    'Drei lange Ketten, und du hast die Kontrolle. Zähle sie, bevor die sicheren Linien ausgehen.',
  'lesson.longChainRule.2.task':
    'Du hast begonnen, und es sind 16 Punkte. Willst du gerade oder ungerade? Überleg, dann gewinne.',
  'lesson.longChainRule.2.done':
    'Jetzt muss eine zweite lange Kette entstehen, und 16 + 2 ist gerade. Wer bei 25 Punkten beginnt, will eine ungerade Anzahl langer Ketten.',
  'lesson.countOnFour.title': 'Zählen auf 4 × 4 Punkten',
  'lesson.countOnFour.summary': 'Beginnst du, willst du zwei lange Ketten. Sonst eine oder drei.',
  'lesson.countOnFour.advice':
    'Mach auf 4 × 4 Punkten zwei lange Ketten, wenn du begonnen hast, und sonst eine.',
  'lesson.countOnFour.0.task':
    'Du hast begonnen, also willst du zwei lange Ketten. Finde die Linie, die das Feld teilt.',
  'lesson.countOnFour.0.done':
    'Zwei lange Ketten. Nach jeder anderen sicheren Linie bleibt nur eine.',
  'lesson.countOnFour.1.task':
    'Du warst Zweiter, also willst du eine lange Kette. Verhindere, dass eine zweite entsteht.',
  'lesson.countOnFour.1.done': 'Nur eine lange Kette bleibt, und der Computer muss sie öffnen.',
  'lesson.countOnFour.2.task':
    'Jetzt sind keine Ketten eingezeichnet. Du hast begonnen. Zähl, und sorg dafür, dass es passt.',
  'lesson.countOnFour.2.done':
    'Die oberste Reihe ist jetzt eine lange Kette, also sind es zwei. Probier es im echten Spiel!',
  'lesson.countOnFive.title': 'Zählen auf 5 × 5 Punkten',
  'lesson.countOnFive.summary':
    'Auf dem üblichen Feld willst du ungerade, wenn du beginnst, und sonst gerade.',
  'lesson.countOnFive.advice':
    'Mach auf 5 × 5 Punkten eine oder drei lange Ketten, wenn du begonnen hast, und sonst zwei.',
  'lesson.countOnFive.0.task':
    'Du hast begonnen, und 25 Punkte sind ungerade, also willst du ungerade. Lass die oberste Reihe keine lange Kette werden.',
  'lesson.countOnFive.0.done':
    'Du hast sie in zwei kurze geteilt. Eine lange Kette ist ungerade, und sie gehört ganz dir.',
  'lesson.countOnFive.1.task':
    'Du hast begonnen, also willst du ungerade. Bisher gibt es zwei lange Ketten. Sichere dir eine dritte.',
  'lesson.countOnFive.1.done':
    'Drei lange Ketten. Du lässt von jeder zwei Kästchen liegen und nimmst die letzte ganz.',
  'lesson.countOnFive.2.task':
    'Du warst Zweiter, also willst du gerade. Es gibt zwei lange Ketten. Verhindere, dass sie sich verbinden.',
  'lesson.countOnFive.2.done': 'Es bleiben zwei, also muss der Computer eine öffnen.',
  'lesson.countOnFive.3.task':
    'Jetzt ganz allein. Du hast begonnen. Sieh die Ketten, die kommen, zähl sie und gewinne.',
  'lesson.countOnFive.3.done':
    'Eine Wand in der Mitte ergab drei lange Ketten. So schlägst du die Katze!',

  'lesson.shortChains.title': 'Kurze Ketten',
  'lesson.shortChains.summary':
    'Ketten aus einem oder zwei Kästchen werden abwechselnd getauscht, vor den langen.',
  'lesson.shortChains.advice':
    'Gib zuerst die Einer- und Zweierketten, und zähl, wer danach am Zug ist.',
  'lesson.shortChains.0.task':
    'Einzelne Kästchen gehen hin und her. Tausche sie, bis der Computer eine lange Kette öffnen muss.',
  'lesson.shortChains.0.done':
    'Jede kurze Kette gibt den Zug einmal weiter. Es waren drei, also musste der Computer eine lange öffnen.',
  'lesson.shortChains.1.task':
    'Hol so viele wie möglich. Gib die kürzeste Kette zuerst ab und öffne eine Zweierkette in der Mitte.',
  'lesson.shortChains.1.done':
    'Du hast eins abgegeben, zwei bekommen und zwei abgegeben. Jetzt gehört die lange Kette dir.',

  'lesson.sacrifice.title': 'Opfer',
  'lesson.sacrifice.summary':
    'Gib ein oder zwei Kästchen ab, damit die Anzahl der langen Ketten stimmt.',
  'lesson.sacrifice.advice':
    'Läuft die Anzahl der langen Ketten gegen dich, gib ein oder zwei Kästchen, um sie zu ändern.',
  'lesson.sacrifice.0.task':
    'Du willst eine gerade Anzahl langer Ketten, doch diese Kästchen wachsen zu einer zusammen. Gib ein Kästchen ab, um sie zu teilen.',
  'lesson.sacrifice.0.done':
    'Ein Kästchen hat dir die Kontrolle gebracht. Jede sichere Linie hätte alle neun verloren.',
  'lesson.sacrifice.1.task':
    'Beide sicheren Linien verlieren. Gib zwei Kästchen ab, damit es genau zwei lange Ketten gibt.',
  'lesson.sacrifice.1.done':
    'Ohne diese zwei Kästchen können oben und unten nicht zu einer Kette werden. Du gewinnst mit einem Kästchen Vorsprung.',

  'lesson.endgame.title': 'Das Endspiel planen',
  'lesson.endgame.summary':
    'Zähle bis zum Ende, bevor du wählst, was du öffnest und was du liegen lässt.',
  'lesson.endgame.advice':
    'Rechne beide Wege bis zum Ende, bevor du etwas öffnest. Kleine Ringe kommen oft zuerst.',
  'lesson.endgame.0.task':
    'Du führst mit zwei Kästchen und musst etwas öffnen. Zähle beide Wege bis zum Ende durch und gewinne.',
  'lesson.endgame.0.done':
    'Einen Ring zurückzugeben, kostet vier Kästchen, eine Kette nur zwei. Öffne also kleine Ringe zuerst.',
  'lesson.endgame.1.task':
    'Ein Ring und eine Kette sind offen. Behalte die Kontrolle so billig wie möglich.',
  'lesson.endgame.1.done':
    'Du hast den ganzen Ring genommen und zwei von der Kette liegen gelassen. Das kostet zwei Kästchen, nicht vier.',
  'lesson.endgame.2.task':
    'Plane alles: Was gibst du ab, was nimmst du, was lässt du liegen? Gewinne.',
  'lesson.endgame.2.done':
    'Eins abgeben, eins nehmen, zwei liegen lassen, vier nehmen. Du gewinnst fünf zu drei.',

  'lesson.coins.title': 'Fäden und Münzen',
  'lesson.coins.summary':
    'Dasselbe Spiel, anders gesehen: Kästchen sind Münzen, und freie Linien sind Fäden.',
  'lesson.coins.advice': 'Stell dir Kästchen als Münzen vor und freie Linien als Fäden.',
  'lesson.coins.0.task':
    'Jedes Kästchen ist eine Münze, mit einem Faden für jede fehlende Seite. Schneide den letzten Faden durch, um sie zu nehmen.',
  'lesson.coins.0.done': 'Einen Faden durchzuschneiden, ist dasselbe, wie eine Linie zu ziehen.',
  'lesson.coins.1.task': 'Eine Kette ist eine Reihe Münzen an einem Faden. Nimm alle vier.',
  'lesson.coins.1.done': 'Ecken sind hier egal. Nur die Fäden zwischen den Münzen zählen.',
  'lesson.coins.2.task':
    'Nimm eine Münze. Schneide dann die letzten zwei zusammen los, damit der Computer die lange Reihe öffnen muss.',
  'lesson.coins.2.done': 'Das ist der Doppeltrick mit Fäden und Münzen.',

  'lesson.nimstring.title': 'Ein erster Blick auf Nimstring',
  'lesson.nimstring.summary':
    'Vergiss den Spielstand und frag nur, wer die erste lange Kette öffnen muss.',
  'lesson.nimstring.advice':
    'Sieh dir jedes Gebiet für sich an, und frag, wem die sicheren Linien ausgehen.',
  'lesson.nimstring.0.task':
    'Bei Nimstring geht es nur um Kontrolle. Schneide so, dass dem Computer kein sicherer Schnitt bleibt.',
  'lesson.nimstring.0.done':
    'Du hattest den letzten sicheren Zug, also hat der Computer eine lange Kette geöffnet. So gewinnt man Nimstring.',
  'lesson.nimstring.1.task':
    'Es gab zwei gleiche Gebiete, und der Computer hat gerade im oberen gespielt. Mach seinen Zug nach.',
  'lesson.nimstring.1.done':
    'Zwei gleiche Gebiete heben sich auf: Auf jeden Zug in dem einen antwortest du im anderen.',
  'lesson.nimstring.2.task':
    'Diesmal hat der Computer oben einen anderen Zug gewählt. Mach die Gebiete wieder gleich.',
  'lesson.nimstring.2.done':
    'Jedes Gebiet hat eine Zahl, seine Nim-Zahl. Gleiche Nim-Zahlen heben sich auf, auch wenn die Gebiete verschieden aussehen.',

  'character.duck.name': 'Ente',
  'character.duck.rank': 'Gierig',
  'character.duck.knows': 'Schnappt sich Ketten, übersieht aber mal ein einzelnes Kästchen.',
  'character.fox.name': 'Fuchs',
  'character.fox.rank': 'Listig',
  'character.fox.knows': 'Gibt zwei Kästchen her, um mehr zu bekommen, zählt aber keine Ketten.',
  'character.owl.name': 'Eule',
  'character.owl.rank': 'Weise',
  'character.owl.knows': 'Rechnet das ganze Endspiel durch und findet Opfer.',
  'first.title': 'Was möchtest du machen?',
  'first.animal': 'Mit einem Tier',
  'first.friend': 'Zu zweit',
  'first.show': 'Zeig es mir',
  'first.again': 'Noch einmal zeigen',
  'read.title': 'Vorlesen',
  'read.about': 'Liest Ansagen, Tipps und Lektionen für {name} vor.',
  'read.noVoice':
    'Dieser Computer hat keine Stimme für Deutsch. Ein Erwachsener kann eine installieren.',

  'ways.headStartOf': '{count, number} Kästchen Vorsprung',
  'ways.fair': 'Fair machen',
  'ways.fairAbout':
    'Gibt Vorsprünge nach den bisherigen Spielen und passt sie bei der Revanche an.',

  'learn.journey': 'Die Reise',
  'land.snail': 'Schneckes Garten',
  'land.duck': 'Entes Teich',
  'land.rabbit': 'Hases Wiese',
  'land.turtle': 'Schildkrötes Strand',
  'land.fox': 'Der Wald vom Fuchs',
  'land.cat': 'Katzes Stadt',
  'land.owl': 'Eules Hügel',
  'land.raven': 'Rabes Berg',
  'journey.tap': 'Tipp auf den goldenen Ring, dann geht es weiter.',
  'journey.done': 'Du warst an jeder Station. Du kannst jede noch einmal spielen.',
  'journey.stop':
    'Station {number, number}: {title}{stars, plural, =0 {} one {, # Stern} other {, # Sterne}}',
  'journey.reward': 'Ein Sticker, {sticker}, und {stars, plural, one {# Stern} other {# Sterne}}',
  'journey.puzzle': 'Ein Rätsel',
  'journey.ending': 'Gewinne dieses Endspiel',
  'journey.endingTask': 'Spiel bis zur letzten Linie und hol dir die meisten Kästchen.',
  'journey.endingDone': 'Du hast die meisten Kästchen, also gewinnst du!',
  'journey.game': 'Ein Spiel mit {name}',
  'album.title': 'Sticker',
  'album.how':
    'Jede Station der Reise bringt einen Sticker. Tipp auf einen, dann kommt er auf deine Kästchen.',

  'size.shape': 'Eine Form aus {count, number} Kästchen',
  'shape.named': '{name}, {count, number} Kästchen',
  'shape.title': 'Formen',
  'shape.about': 'Oder mal eine',
  'shape.rectangle': 'Rechteck',
  'shape.painted': 'Eigene Form',
  'shape.paint': 'Selbst malen',
  'shape.paintHow': 'Tipp auf die Kästchen, auf denen du spielen willst.',
  'shape.clear': 'Alles wegradieren',
  'shape.keep': 'Behalten',
  'shape.forget': 'Aus der Liste nehmen',
  'error.load.shape':
    'Eine Form braucht gleich lange Zeilen, mit # oder 1 für ein Kästchen und . oder 0 für keines, und mindestens ein Kästchen.',
  'error.load.shapeSize': 'Die Form hat nicht die Größe des Spielfelds.',

  'shape.corner': 'Ecke',
  'shape.plus': 'Plus',
  'shape.cup': 'Becher',
  'shape.stairs': 'Treppe',
  'shape.chair': 'Stuhl',
  'shape.ring': 'Ring',
  'shape.flag': 'Fahne',
  'shape.pyramid': 'Pyramide',
  'shape.dog': 'Hund',
  'shape.arrow': 'Pfeil',
  'shape.diamond': 'Raute',
  'shape.bridge': 'Brücke',
  'shape.key': 'Schlüssel',
  'shape.cactus': 'Kaktus',
  'shape.mushroom': 'Pilz',
  'shape.duck': 'Ente',
  'shape.tree': 'Baum',
  'shape.boat': 'Boot',
  'shape.heart': 'Herz',
  'shape.fish': 'Fisch',
  'shape.turtle': 'Schildkröte',
  'shape.house': 'Haus',
  'shape.crown': 'Krone',
  'shape.umbrella': 'Schirm',
  'shape.rocket': 'Rakete',
  'shape.rabbit': 'Hase',
  'shape.cat': 'Katze',
  'shape.car': 'Auto',
  'shape.star': 'Stern',
  'shape.whale': 'Wal',
  'shape.robot': 'Roboter',
  'shape.dinosaur': 'Dinosaurier',
  'shape.owl': 'Eule',
  'shape.butterfly': 'Schmetterling',
  'shape.castle': 'Burg',
  'cup.all': 'Turniere',
  'cup.about':
    'Spielt einen Familienpokal oder ein Vereinsturnier. Die App lost die Paarungen aus und führt die Tabelle.',
  'cup.new': 'Neues Turnier',
  'cup.familyName': 'Familienpokal',
  'cup.clubName': 'Vereinsturnier',
  'cup.guest': 'Namen eines Gastes hinzufügen',
  'cup.everyone': 'Alle',
  'cup.nobody': 'Niemand',
  'cup.entrants': '{count, plural, other {# Spieler}}',
  'cup.system': 'Wer gegen wen spielt',
  'cup.allPlayAll': 'Jeder gegen jeden',
  'cup.allPlayAll.about': 'Alle treffen aufeinander. Gut für wenige.',
  'cup.allPlayAll.order':
    'Ein Sieg zählt 1 Punkt, ein Unentschieden ½. Bei Gleichstand entscheidet die Wertung, also die Punkte gegeneinander, und dann die Zahl der Siege.',
  'cup.knockout': 'K.-o.-System',
  'cup.knockout.about': 'Wer gewinnt, kommt weiter, bis einer übrig ist.',
  'cup.knockout.order':
    'Wer am weitesten kommt, steht vorn. Ein Unentschieden wird wiederholt, und der andere beginnt.',
  'cup.swiss': 'Schweizer System',
  'cup.swiss.about': 'Punktgleiche treffen sich, niemand scheidet aus. Gut für viele.',
  'cup.swiss.order':
    'Ein Sieg oder Freilos zählt 1 Punkt, ein Unentschieden ½. Bei Gleichstand entscheidet die Wertung, also die Summe der Punkte der Gegner, und dann die Zahl der Siege.',
  'cup.twice': 'Mit Rückrunde',
  'cup.twiceAbout': 'Jedes Paar spielt zweimal, und jeder beginnt einmal.',
  'cup.length': 'Zahl der Runden',
  'cup.rounds': '{count, plural, one {# Runde} other {# Runden}}',
  'cup.draw': 'Auslosen',
  'cup.round': 'Runde {number}',
  'cup.roundOf': 'Runde {number} von {total}',
  'cup.theFinal': 'Finale',
  'cup.earlier': 'Vorige Runde',
  'cup.later': 'Nächste Runde',
  'cup.next': 'Weiter: {name} und {other}',
  'cup.backTo': 'Zurück zu {name}',
  'cup.seeWinner': 'Wer gewinnt das Turnier?',
  'cup.resume': 'Fortsetzen: {name} und {other}',
  'cup.play': '{name} gegen {other} spielen',
  'cup.games': 'Spiele',
  'cup.starts': 'Beginnt',
  'cup.result': 'Ergebnis',
  'cup.resultOf': 'Ergebnis von {name} gegen {other}',
  'cup.howTo':
    'Wer zuerst steht, beginnt. Drücke zwischen zwei Namen, um ein Spiel auf Papier einzutragen oder ein Ergebnis zu berichtigen.',
  'cup.whoWon': 'Wer hat gewonnen?',
  'cup.notPlayed': 'Noch nicht gespielt',
  'cup.recordStays': 'Auf den Seiten der Spieler bleibt das Spiel, wie es gespielt wurde.',
  'cup.redraws': 'Ein anderer Sieger ändert die späteren Runden.',
  'cup.bye': 'Freilos',
  'cup.resting': 'Freilos: {name}',
  'cup.pairAgain': 'Diese Runde neu paaren',
  'cup.waits': 'Die nächste Runde wartet, bis mehr Spieler da sind.',
  'cup.attendance': 'Wer da ist',
  'cup.absent': 'Fehlt',
  'cup.out': 'Ausgeschieden',
  'cup.absentAbout':
    'Wer keinen Haken hat, wird bis zur Rückkehr nicht gepaart. Spiele mit Ergebnis bleiben, wie sie sind.',
  'cup.absentIsOut': 'Wer keinen Haken hat, wird nicht gepaart und scheidet am Ende der Runde aus.',
  'cup.isAway': '{name} als abwesend eintragen?',
  'cup.closesRound':
    'Das ist das letzte Spiel dieser Runde. Die Runde endet dann ohne dieses Spiel.',
  'cup.dropsGame': 'Das Spiel hat schon begonnen. Es bleibt in der Bibliothek, zählt aber nicht.',
  'cup.bracket': 'Der Weg ins Finale',
  'cup.table': 'Tabelle',
  'cup.final': 'Endstand',
  'cup.big': 'Große Ansicht',
  'cup.place': 'Platz',
  'cup.points': 'Punkte',
  'cup.tieBreak': 'Wertung',
  'cup.roundsThrough': 'Runden',
  'cup.wonBy': 'Gewonnen von {name}',
  'cup.certificate': 'Urkunde',
  'cup.certificates': 'Urkunden',
  'cup.deed': 'Platz {number} von {total}',
  'cup.wellPlayed': 'Gut gespielt!',
  'cup.champion': 'Turniersieg',
  'cup.delete': '„{name}“ löschen?',
  'cup.deleteAbout': 'Paarungen und Tabelle sind dann für immer weg. Die Spiele bleiben erhalten.',
  'cup.error.tooFew': 'Ein Turnier braucht mindestens zwei Spieler.',
  'cup.error.tooMany': 'Ein Turnier hat Platz für {most} Spieler.',
  'cup.error.alreadyIn': 'Ein Spieler mit diesem Namen ist schon im Turnier.',
  'cup.error.tooLate': 'Nach der ersten Runde kann niemand mehr ins K.-o.-System einsteigen.',
  'class.title': 'Klasse',
  'class.about':
    'Füge deine Klassenliste ein, und jedes Kind bekommt einen eigenen Spieler. Diese Seite zeigt dann, wie alle vorankommen.',
  'class.paste': 'Klassenliste einfügen',
  'class.list': 'Die Namensliste',
  'class.howTo':
    'Kopiere die Namen aus einer Tabelle oder dem Klassenbuch und füge sie ein. Du siehst sie hier, bevor jemand angelegt wird.',
  'class.name': 'Name der Klasse',
  'class.nameAbout':
    'Füge dieselbe Liste auf jedem Computer unter demselben Namen ein. Dann kommt beim Zusammenführen der Sicherungen niemand doppelt vor.',
  'class.hasHeading': 'Die erste Zeile ist eine Überschrift',
  'class.eachCell': 'Eine Zeile enthält mehrere Kinder',
  'class.columns': 'Spalten, die den Namen bilden',
  'class.swap': 'Reihenfolge tauschen',
  'class.nameFirst': 'Gib zuerst die Klasse an.',
  'class.allHere':
    'Ergänze bei einem weiteren Kind mit demselben Namen einen Buchstaben. Die Klasse eines Kindes änderst du auf der Seite seines Profils.',
  'class.preview': 'Die Namen, wie sie gelesen werden',
  'class.isHere': '(schon da)',
  'class.add': '{count, plural, =0 {Spieler anlegen} other {# Spieler anlegen}}',
  'class.added': '{count, plural, other {# Spieler angelegt}}',
  'class.table': 'Fortschritt aller',
  'class.stops': 'Stationen',
  'class.lessons': 'Lektionen',
  'class.puzzles': 'Rätsel',
  'class.stuck': 'Hängt fest bei',
  'class.stuckAt': 'Hängt fest bei: {text}',
  'class.key':
    'Eine Fähigkeit zeigt den Anteil genutzter Chancen in den letzten Spielen, oder einen Strich, wenn es zu wenige sind. Wer dreimal scheitert, ohne es zu schaffen, hängt fest.',
  'class.merging':
    'Um Ergebnisse von anderen Computern zu sammeln, stelle deren Sicherungen in den Einstellungen wieder her.',
  'error.listTooLong': 'Eine Liste darf höchstens {most} Namen haben.',
  'pin.name': 'PIN',
  'pin.about': 'Schützt Klassenregeln, Namen, Ergebnisse, Löschen und Wiederherstellen.',
  'pin.choose': 'PIN wählen',
  'pin.deters':
    'Nimm 4 bis 8 Ziffern. Eine PIN hält neugierige Kinder ab. Sicher ist sie nicht, denn jeder an diesem Computer kann sie entfernen.',
  'pin.ask': 'PIN eingeben',
  'pin.wrong': 'Das ist nicht die PIN.',
  'pin.forgotten': 'Eine vergessene PIN entfernt dieser Befehl im Terminal: {text}',
  'error.locked': 'Dafür braucht es die PIN.',
  'error.badPin': 'Eine PIN hat 4 bis 8 Ziffern.',
  'plan.title': 'Stundenentwürfe',
  'plan.number': 'Stunde {number}: {text}',
  'plan.length': 'Eine Stunde von 45 Minuten, ab 7 Jahren',
  'plan.minutes': 'Minuten',
  'plan.activity': 'Ablauf',
  'plan.needs':
    'Du brauchst einen Beamer, ein Blatt mit Feldern pro Paar und ein Rätselblatt pro Kind. Beides folgt, die Lösungen stehen am Ende. Schalte in den Einstellungen Koordinaten ein, damit die Kinder Linien wie a1-b1 ansagen können.',
  'plan.howToSolve':
    'Deine Kästchen haben ein X. Zeichne deinen ganzen Zug, und nummeriere deine Linien.',
  'plan.safeLines': 'Sichere Linien',
  'plan.safeLines.aim': 'Die Kinder lernen die Regeln und denken einen Zug voraus.',
  'plan.safeLines.0':
    'Zeige unter Lernen die Lektion „{rules}“. Die Kinder sagen die Linien an. Betone: Wer ein Kästchen schließt, ist noch einmal dran.',
  'plan.safeLines.1':
    'Die Paare spielen zweimal auf dem Blatt, jeder beginnt einmal. Sie sollen darauf achten, was kurz vor einem gewonnenen Kästchen geschah.',
  'plan.safeLines.2':
    'Sammle die Beobachtungen: Jemand hat eine dritte Seite gezeichnet. Geht gemeinsam „{thirdSide}“ durch und stimmt vor jeder Linie ab.',
  'plan.safeLines.3':
    'Die Kinder lösen die Rätsel allein und vergleichen dann zu zweit. Wer fertig ist, spielt weiter und sagt vor jeder Linie „sicher“ oder „Geschenk“.',
  'plan.safeLines.4':
    'Frage: Eine Linie berührt zwei Kästchen. Was musst du prüfen? (Dass keines schon zwei Seiten hat.) Was passiert, wenn keine sichere Linie mehr da ist?',
  'plan.chains': 'Ketten zählen',
  'plan.chains.aim': 'Die Kinder zählen, was jede Wahl kostet, und nehmen die billigste.',
  'plan.chains.0':
    'Wiederhole, was eine sichere Linie ist. Zeige unter Lernen „{chains}“ und lass raten, wie viele Kästchen fallen, bevor du sie nimmst.',
  'plan.chains.1':
    'Die Paare spielen, bis keine sichere Linie mehr da ist, und halten an. Sie malen jede Kette in einer eigenen Farbe an, notieren ihre Länge und spielen weiter.',
  'plan.chains.2':
    'Frage, welche Kette sie zuerst hergegeben haben und warum. Geht gemeinsam „{smallest}“ durch und zählt vor der Wahl jede Kette laut.',
  'plan.chains.3':
    'Die Kinder lösen die Rätsel und schreiben zuerst in jede Kette ihre Länge. Wer fertig ist, spielt weiter und sagt nach der letzten sicheren Linie das Ergebnis voraus.',
  'plan.chains.4':
    'Frage: Es bleiben Ketten mit 1, 3 und 5 Kästchen, und du musst öffnen. Wie endet es, wenn jeder die kleinste hergibt und alles nimmt? (3 für dich, 6 für den anderen.)',
  'plan.doubleDeal': 'Jetzt weniger, später mehr',
  'plan.doubleDeal.aim':
    'Die Kinder vergleichen zwei Pläne bis zum Ende und sehen, dass Gier verlieren kann.',
  'plan.doubleDeal.0':
    'Zeichne eine Kette mit 3 und eine mit 5 Kästchen an die Tafel und öffne die kurze. Die Klasse nimmt alle drei. Wer muss nun die lange öffnen? Sie verliert 3 zu 5.',
  'plan.doubleDeal.1':
    'Die Paare zeichnen die Stellung ab und suchen einen Gewinnweg. Tipp nach fünf Minuten: Musst du jedes Kästchen nehmen? (Eins nehmen, zwei lassen, 6 zu 2 gewinnen.)',
  'plan.doubleDeal.2':
    'Ein Paar zeigt seinen Weg. Geht unter Lernen „{doubleDeal}“ durch, und „{control}“, wenn Zeit bleibt.',
  'plan.doubleDeal.3':
    'Die Kinder lösen die Rätsel und notieren das Ergebnis für beide Pläne. Wer fertig ist, spielt auf dem Blatt oder startet im Menü ein Turnier.',
  'plan.doubleDeal.4':
    'Frage: Wann nimmst du doch alle Kästchen? (In der letzten Kette, oder wenn der Rest weniger wert ist als das, was du hergeben würdest.)',
} satisfies Messages;
