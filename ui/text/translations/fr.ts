import type { Messages } from '../english';

const BOXES = '{count, plural, one {# carré} other {# carrés}}';
const PARITY = '{parity, select, odd {impair} other {pair}}';
const WHO_HAS = '{you, select, true {Tu as} other {{name} a}}';

export default {
  'app.name': 'Petits carrés',
  'app.title': '{file} – Petits carrés',

  'common.ok': 'OK',
  'common.cancel': 'Annuler',
  'common.back': 'Retour',
  'common.close': 'Fermer',
  'common.delete': 'Supprimer',

  'colour.blue': 'Bleu',
  'colour.orange': 'Orange',
  'colour.green': 'Vert',
  'colour.pink': 'Rose',
  'colour.gold': 'Doré',
  'colour.violet': 'Mauve',

  'player.numbered': '{name} {number}',
  'player.you': 'Toi',

  'character.snail.name': 'Escargot',
  'character.snail.rank': 'Débutant',
  'character.snail.knows': 'Ne voit que certains carrés, et en donne parfois.',
  'character.rabbit.name': 'Lapin',
  'character.rabbit.rank': 'Amateur',
  'character.rabbit.knows': 'Prend tous les carrés et évite les troisièmes côtés.',
  'character.turtle.name': 'Tortue',
  'character.turtle.rank': 'Habile',
  'character.turtle.knows': 'Quand il faut donner des carrés, en donne le moins possible.',
  'character.cat.name': 'Chat',
  'character.cat.rank': 'Fort',
  'character.cat.knows': 'Compte les chaînes longues et laisse deux carrés pour en gagner plus.',
  'character.raven.name': 'Corbeau',
  'character.raven.rank': 'Expert',
  'character.raven.knows': 'Prévoit loin, et joue parfaitement dès qu’il voit la fin.',

  'computer.play': 'Contre l’ordi',
  'computer.playShort': 'Ordinateur',
  'computer.change': 'Changer de rival',
  'computer.changeShort': 'Rival',
  'computer.choose': 'Choisis un rival',
  'computer.skip': 'Passer',
  'computer.offerUp': 'Tu gagnes souvent ! Essaie contre {name}',
  'computer.offerDown': 'Essaie une partie plus facile contre {name}',

  'size.dots': '{columns} × {rows} points',
  'size.boxes': '{columns} × {rows} carrés',
  'size.both': '{dotColumns} × {dotRows} points, {columns} × {rows} carrés',

  'turn.of': 'À {name} de jouer',
  'turn.again': '{name}, rejoue !',
  'turn.you': 'À toi de jouer',
  'turn.youAgain': 'Rejoue !',
  'turn.computerAgain': '{name} rejoue',
  'turn.thinking': 'Réfléchit…',
  'turn.first': 'Trace un trait entre deux points',
  'turn.boxesLeft': `Il reste ${BOXES}`,
  'turn.closed': 'Fermer un carré donne droit à un autre trait',
  'turn.lineTaken': 'Ce trait est déjà tracé. Essaies-en un autre.',
  'turn.mustTake': 'Il y a d’abord un carré à fermer.',

  'score.list': 'Scores',
  'score.of': '{name} {score, number}',
  'score.boxes': BOXES,

  'finish.winner': '{name} gagne !',
  'finish.you': 'Tu as gagné !',
  'finish.tie': 'Égalité !',
  'finish.won': `avec ${BOXES} sur {total, number}`,
  'finish.wonFewest':
    'avec seulement {count, plural, one {# carré} other {# carrés}} sur {total, number}',
  'finish.tied': `{names} sont à égalité avec ${BOXES}`,

  'action.newGame': 'Nouvelle',
  'action.rematch': 'Revanche',
  'action.takeBack': 'Reprendre',
  'action.redo': 'Refaire',
  'action.continue': 'Continuer',
  'action.finish': 'Terminer',
  'action.help': 'Comment jouer',
  'action.quit': 'Quitter',
  'action.menu': 'Menu',
  'action.open': 'Ouvrir…',
  'action.recent': 'Fichiers récents…',
  'action.save': 'Enregistrer',
  'action.saveAs': 'Enregistrer sous…',
  'action.copy': 'Copier la partie en texte',
  'action.paste': 'Coller une partie…',
  'action.fullScreen': 'Plein écran',
  'action.settings': 'Réglages…',

  'menu.game': 'Partie',
  'menu.edit': 'Édition',
  'menu.view': 'Affichage',
  'menu.window': 'Fenêtre',
  'menu.help': 'Aide',

  'mac.about': 'À propos de Petits carrés',
  'mac.services': 'Services',
  'mac.hide': 'Masquer Petits carrés',
  'mac.hideOthers': 'Masquer les autres',
  'mac.showAll': 'Tout afficher',
  'mac.undo': 'Annuler la saisie',
  'mac.redo': 'Rétablir la saisie',
  'mac.cut': 'Couper',
  'mac.copy': 'Copier',
  'mac.paste': 'Coller',
  'mac.selectAll': 'Tout sélectionner',
  'mac.fullScreen': 'Plein écran',
  'mac.minimize': 'Placer dans le Dock',
  'mac.zoom': 'Réduire/agrandir',
  'mac.close': 'Fermer la fenêtre',

  'key.ctrl': 'Ctrl+{key}',
  'key.ctrlShift': 'Ctrl+Maj+{key}',

  'appearance.title': 'Apparence',
  'appearance.system': 'Comme le système',
  'appearance.light': 'Clair',
  'appearance.dark': 'Sombre',
  'appearance.pencil': 'Papier et crayon',
  'appearance.chalkboard': 'Tableau noir',
  'appearance.contrast': 'Contraste élevé',

  'settings.title': 'Réglages',
  'settings.language': 'Langue',
  'settings.mute': 'Pas de sons',
  'settings.reduceMotion': 'Moins d’animations',
  'settings.showMenuBar': 'Afficher la barre de menus',
  'settings.classroom': 'Règles de la classe',
  'settings.classroomAbout': 'Aucune partie ne permet les indices ni de reprendre un coup.',
  'settings.showCoordinates': 'Coordonnées',
  'settings.showCoordinatesAbout': 'Lettres et chiffres pour annoncer les traits.',
  'settings.offerFinish': 'Proposer de terminer les parties déjà gagnées',
  'settings.offerFinishAbout':
    'Quand plus personne ne peut rattraper son retard, un bouton trace le reste.',
  'settings.textSize': 'Taille du texte',

  'textSize.normal': 'Texte normal',
  'textSize.large': 'Grand texte',
  'textSize.double': 'Texte deux fois plus grand',

  'say.drew': `${WHO_HAS} tracé {lines}{boxes, plural, =0 {} one { et pris # carré} other { et pris # carrés}}.`,
  'say.backTo': '{count, plural, =0 {Retour à la grille vide.} other {Retour au coup #.}}',
  'say.dot': '{dot}. {count, plural, =0 {Aucun trait libre.} other {Libre vers {names}.}}',
  'say.held': 'Depuis {dot}. Choisis l’autre bout avec une flèche, puis appuie sur Entrée.',
  'say.freeBox':
    'Le carré {box} a {count, plural, one {# côté libre} other {# côtés libres}} : {names}.',
  'say.ownedBox': 'Le carré {box} est pris : {name}.',
  'say.board': '{size}. {scores}.',
  'say.threeSides':
    '{count, plural, =0 {Aucun carré n’a trois côtés.} other {Avec trois côtés : {names}.}}',
  'say.twoSides':
    '{count, plural, =0 {Aucun carré n’a deux côtés.} other {Avec deux côtés : {names}.}}',
  'say.freeLines':
    '{count, plural, =0 {Aucun trait n’est libre.} one {# trait libre : {names}.} other {# traits libres : {names}.}}',
  'say.markedBoxes': '{count, plural, one {Carré marqué} other {Carrés marqués}} : {names}.',
  'say.markedLines': '{count, plural, one {Trait marqué} other {Traits marqués}} : {names}.',
  'say.more': '{count, number} de plus',

  'typed.label': 'Tape les deux points d’un trait, puis appuie sur Entrée',
  'typed.notALine': '« {text} » n’est pas un trait de cette grille.',
  'typed.notNow': 'Ce n’est pas ton tour.',

  'board.label':
    'Grille, {size}. Les flèches vont de point en point. Appuie sur Entrée sur deux points pour les relier. {alt}D décrit un carré, {alt}B décrit la grille et {alt}T permet de taper un trait.',
  'board.zoomIn': 'Agrandir',
  'board.zoomOut': 'Réduire',
  'board.fit': 'Ajuster',
  'board.panTip': 'Déplace la grille avec la molette, le bouton droit ou deux doigts',

  'takeBack.title': 'Permettre de reprendre un coup ?',
  'takeBack.body':
    'Sur le papier, un trait tracé reste là. Tout le monde est d’accord pour pouvoir reprendre un coup dans cette partie ?',
  'takeBack.bodyAlone':
    'Sur le papier, un trait tracé reste là. L’ordinateur veut bien : permettre de reprendre un coup dans cette partie ?',
  'takeBack.yesAlone': 'Permettre',
  'takeBack.yes': 'Tous d’accord',
  'takeBack.no': 'Les traits restent',

  'new.title': 'Nouvelle partie',
  'new.board': 'Grille',
  'new.custom': 'Sur mesure',
  'new.anySize': 'Taille au choix',
  'new.columns': 'Points en largeur',
  'new.rows': 'Points en hauteur',
  'new.badSize':
    'Choisis un nombre entier de {minDots} à {maxDots} points ({min} à {max} carrés) par côté.',
  'new.players': 'Joueurs',
  'new.name': 'Nom du joueur {number}',
  'new.colour': 'Couleur du joueur {number}',
  'new.kind': 'Qui est le joueur {number}',
  'new.person': 'Personne',
  'new.computers': 'Ordinateur',
  'new.level': '{name} ({rank})',
  'new.add': 'Ajouter un joueur',
  'new.remove': 'Retirer {name}',
  'new.starter': 'Qui commence',
  'new.kept': 'La partie en cours t’attendra dans Continuer.',
  'new.start': 'Commencer',

  'ways.title': 'Façons de jouer',
  'ways.practice': 'Entraînement : ne compte pour personne',
  'ways.mustTake': 'Carré obligatoire',
  'ways.mustTakeAbout': 'Si tu peux fermer un carré, tu dois le faire.',
  'ways.misere': 'Le moins de carrés gagne',
  'ways.misereAbout': 'Qui perd gagne : fais-les prendre aux autres.',
  'ways.headStart': 'Avance',
  'ways.noHeadStart': 'Pas d’avance',
  'ways.headStartFor': 'Avance pour {you, select, true {toi} other {{name}}}',
  'ways.startsWith':
    '{you, select, true {Tu commences} other {{name} commence}} avec {count, plural, one {# carré} other {# carrés}}',

  'start.title': 'Traits au départ',
  'start.empty.name': 'Vide',
  'start.empty.about': 'Aucun trait n’est tracé au départ.',
  'start.swedish.name': 'Suédoise',
  'start.swedish.about': 'Tout le bord est tracé au départ.',
  'start.icelandic.name': 'Islandaise',
  'start.icelandic.about': 'Les bords de gauche et du bas sont tracés au départ.',
  'start.random.name': 'Au hasard',
  'start.random.about': 'Quelques traits sûrs sont éparpillés au départ.',

  'match.title': 'Match',
  'match.none': 'Une partie',
  'match.bestOf': 'Au meilleur des {count, number} parties',
  'match.game': 'Partie {number, number} sur {total, number}',
  'match.games': 'Parties gagnées : {scores}',
  'match.gamesWon': '{count, plural, one {# partie gagnée} other {# parties gagnées}}',
  'match.next': 'Partie suivante',
  'match.won': '{you, select, true {Tu as gagné} other {{name} gagne}} le match !',
  'match.tied': 'Match nul !',

  'clock.title': 'Chrono',
  'clock.none': 'Sans chrono',
  'clock.perLine': '{count, plural, one {# seconde} other {# secondes}} par trait',
  'clock.about':
    'Le chrono démarre après le premier trait. Si le temps est écoulé, un trait est tracé au hasard.',
  'clock.seconds': '{count, number} s',
  'clock.hurry': 'Le temps est presque écoulé',
  'clock.ranOut': 'Temps écoulé : un trait a été tracé au hasard',

  'family.title': 'Joueurs',
  'family.who': 'Qui joue ?',
  'family.playing': 'Tu joues en tant que {name}',
  'family.play': 'Jouer',
  'family.playAs': 'Jouer en tant que {name}',
  'family.learner': 'Qui apprend ?',
  'family.all': 'Les {count, number} joueurs',
  'family.gameWaits': 'La partie en cours attend dans Continuer',
  'family.guest': 'Invité',
  'family.noRecordKept': 'Un invité : pas de palmarès à son nom',
  'family.about':
    'Donne à chaque personne un nom, une couleur et un symbole. Chacune garde ses leçons, ses défis et son bilan.',
  'family.add': 'Nouveau profil',
  'family.edit': 'Modifier le profil',
  'family.delete': 'Supprimer le profil',
  'family.deleteTitle': 'Supprimer {name} ?',
  'family.deleteBody':
    'Ses parties restent dans la bibliothèque, et tu peux faire revenir ce profil dans Joueurs supprimés.',
  'family.eraseBody':
    'Ses leçons, ses défis et son bilan seront perdus pour toujours. Ses parties restent dans la bibliothèque.',
  'family.eraseTitle': 'Supprimer {name} pour de bon ?',
  'family.deleted': 'Joueurs supprimés',
  'family.recover': 'Faire revenir',
  'family.more': 'Plus d’options pour ce joueur',
  'family.move': 'Changer de classe',
  'family.moveBody':
    'Choisis une classe pour {name}, ou écris-en une nouvelle. Laisse vide pour aucune classe.',
  'family.merge': 'Fusionner avec un autre joueur',
  'family.mergeBody':
    'Choisis le joueur qui est en fait aussi {name}. Ses parties, ses leçons et ses défis viennent ici, et ce joueur disparaît. C’est définitif.',
  'family.mergeYes': 'Fusionner',
  'family.reset': 'Recommencer l’apprentissage',
  'family.resetBody':
    '{name} recommencera le voyage, les leçons et les défis. Les parties et le palmarès restent.',
  'family.resetYes': 'Remettre à zéro',
  'family.name': 'Nom',
  'family.colour': 'Couleur',
  'family.symbol': 'Symbole',
  'family.initial': 'La première lettre du nom',
  'family.done': '{done, number} sur {total, number}',
  'family.strength': 'Progrès',
  'family.chart':
    'Après {count, plural, one {# partie} other {# parties}} contre l’ordinateur, le rival au niveau le plus proche est {name}.',
  'family.noChart':
    'Pour commencer cette courbe, termine une partie normale contre l’ordinateur sur 4 × 4 points ou plus, sans avance ni coup repris.',
  'family.record': 'Bilan',
  'family.noRecord': 'Les parties terminées seront comptées ici.',
  'family.against': 'Contre',
  'family.won': 'Gagnées',
  'family.tied': 'Nulles',
  'family.lost': 'Perdues',

  'library.title': 'Bibliothèque',
  'library.show': 'Parties à afficher',
  'library.all': 'Toutes',
  'library.unfinished': 'En cours',
  'library.finished': 'Finies',
  'library.deleted': 'Corbeille',
  'library.whose': 'Les parties de qui',
  'library.everyone': 'Tout le monde',
  'library.none':
    'Pas encore de parties ici. Chaque partie que tu joues est gardée dans la bibliothèque.',
  'library.noneDeleted':
    'Les parties supprimées attendent ici, au cas où tu voudrais les récupérer.',
  'library.count': '{count, plural, one {# partie} other {# parties}}',
  'library.page': 'Page {number, number} sur {total, number}',
  'library.newest': 'Les parties les plus récentes',
  'library.newer': 'Parties plus récentes',
  'library.older': 'Parties plus anciennes',
  'library.oldest': 'Les parties les plus anciennes',
  'library.linesLeft':
    '{count, plural, =0 {Terminée} one {Encore # trait} other {Encore # traits}}',
  'library.playedAt': '{when, date, medium}, {when, time, short}',
  'library.onBoard': 'Sur la grille en ce moment',
  'library.winner': 'A gagné',
  'library.unreadable': 'Impossible d’ouvrir cette partie',
  'library.delete': 'Supprimer cette partie',
  'library.deleteMatch': 'Supprimer ce match',
  'library.reviewGame': 'Revoir la partie {number, number}',
  'library.nextGame': 'À suivre : partie {number, number}',
  'library.wasDeleted': 'Partie supprimée.',
  'library.undo': 'Annuler',
  'library.recover': 'Récupérer cette partie',
  'library.erase': 'Supprimer pour de bon',
  'library.eraseBody':
    '{count, plural, one {# partie supprimée sera perdue} other {# parties supprimées seront perdues}} pour toujours.',

  'backup.title': 'Sauvegarde',
  'backup.about':
    'Un seul fichier contient tous les joueurs, les parties, les études, les tournois et les réglages. Le restaurer ajoute son contenu, et applique ses réglages.',
  'backup.save': 'Sauvegarder…',
  'backup.open': 'Restaurer…',
  'backup.restore': 'Restaurer',
  'backup.saveTitle': 'Enregistrer une sauvegarde',
  'backup.openTitle': 'Ouvrir une sauvegarde',
  'backup.files': 'Sauvegardes de Petits carrés',
  'backup.saved':
    'Sauvegarde faite : {games, plural, one {# partie} other {# parties}} et {profiles, plural, one {# joueur} other {# joueurs}}',
  'backup.restored':
    'Sauvegarde restaurée : {games, plural, one {# partie} other {# parties}} et {profiles, plural, one {# joueur} other {# joueurs}} en plus',

  'recent.title': 'Fichiers récents',
  'recent.empty': 'Les parties que tu enregistres ou que tu ouvres apparaîtront ici.',

  'file.openTitle': 'Ouvrir une partie',
  'file.saveTitle': 'Enregistrer la partie',
  'file.games': 'Parties de Petits carrés',
  'file.all': 'Tous les fichiers',
  'file.replaceQuestion': 'Un fichier porte déjà ce nom. Le remplacer ?',
  'file.replace': 'Remplacer',
  'file.saved': '« {file} » est enregistré',
  'file.copied': 'La partie est copiée',
  'file.pasteTitle': 'Coller une partie',
  'file.pasteLabel':
    'Une partie en texte : ses coups, un diagramme, une partie enregistrée ou un relevé',
  'file.flip': 'La rangée 1 est en bas',
  'file.flipAbout': 'Comme dans la plupart des listes des forums',
  'file.whoseTurn': 'À qui le tour ?',
  'file.questionsTitle': 'Ouvrir « {file} »',
  'file.pasteUse': 'Ouvrir',
  'file.notSaved': 'Non enregistré.',
  'file.retrying': '{cause} Tu peux continuer pendant que le jeu réessaie d’enregistrer.',

  'action.print': 'Imprimer ou exporter…',
  'print.title': 'Imprimer ou exporter',
  'print.kind': 'Quoi imprimer',
  'print.kind.grids': 'Grilles vides',
  'print.kind.position': 'Cette partie',
  'print.kind.sketch': 'Cette position',
  'print.kind.puzzles': 'Défis',
  'print.start': 'Traits de départ',
  'print.start.empty': 'Aucun',
  'print.perPage': 'Grilles par page',
  'print.automatic': 'Automatique',
  'print.noNames': 'Sans noms',
  'print.difficulty': 'Difficulté',
  'print.anyDifficulty': 'Variée',
  'print.count': 'Combien',
  'print.otherPuzzles': 'Autres défis',
  'print.fewer': 'Défis qui correspondent : {count, number}.',
  'print.heading': 'Titre',
  'print.paper': 'Papier',
  'print.letter': 'Lettre US',
  'print.page': 'Page {number} sur {total}',
  'print.previous': 'Page précédente',
  'print.next': 'Page suivante',
  'print.saveAs': 'Enregistrer en {format}',
  'print.print': 'Imprimer…',
  'print.savedPages': 'Enregistré de « {file} » à « {other} », un fichier par page',
  'print.missing': 'Aucune police de cet ordinateur ne peut écrire « {text} » dans un PDF.',

  'print.error.noFont':
    'Cet ordinateur n’a aucune police pour imprimer. Installes-en une, comme Noto Sans.',
  'print.error.tooManyGrids': 'Une page contient au plus {most, number} de ces grilles.',
  'print.error.startClosesBox': 'Ce départ fermerait un carré.',
  'print.error.noPuzzles': 'Aucun défi n’a cette idée à cette difficulté.',

  'page.puzzles': 'Défis des Petits carrés',
  'page.set': 'Petits carrés · Série {number}',
  'page.name': 'Nom',
  'page.date': 'Date',
  'page.score': 'Score',
  'page.howToPlay':
    'À tour de rôle, on relie deux points voisins. Si tu traces le quatrième côté d’un carré, écris ton initiale dedans et rejoue. Qui a le plus de carrés gagne.',
  'page.toMove': 'Doit jouer',
  'page.winner': 'Gagne',
  'page.tie': 'Égalité',
  'page.opponent': 'Rival',
  'page.howToSolve':
    'Tes carrés portent un X. Trace tout ton tour et numérote tes traits : après avoir pris un carré, tu rejoues. Tu dois gagner même si ton rival joue parfaitement.',
  'page.answers': 'Solutions',
  'page.howToReadAnswers':
    'Trace les traits numérotés dans l’ordre. Si plusieurs ont le même numéro, chacun d’eux gagne. On peut souvent prendre les carrés dans un autre ordre, ou par l’autre bout.',

  'help.line.title': 'Trace un trait',
  'help.line.body': 'À tour de rôle, on relie deux points voisins.',
  'help.box.title': 'Ferme un carré',
  'help.box.body': 'Trace le quatrième côté, et le carré est à toi.',
  'help.again.title': 'Rejoue',
  'help.again.body': 'Après avoir fermé un carré, trace un autre trait.',
  'help.win.title': 'Qui a le plus de carrés gagne',
  'help.win.body': 'La partie finit quand tous les traits sont tracés.',
  'help.controls': 'Souris, écran tactile et clavier',
  'help.pointer.title': 'Pour tracer',
  'help.pointer.body':
    'Clique entre deux points, glisse d’un point à l’autre, ou touche un point puis le suivant.',
  'help.keys.title': 'Au clavier',
  'help.keys.body':
    'Les flèches vont de point en point. Appuie sur Entrée sur deux points pour les relier, ou maintiens Maj et appuie sur une flèche. T permet de taper des traits. Avec un lecteur d’écran, D décrit un carré et B la grille.',
  'help.big.title': 'Grandes grilles',
  'help.big.body':
    'Zoome avec + et −, Ctrl et la molette, ou en pinçant. Déplace-toi avec la molette, en glissant avec le bouton droit ou à deux doigts. 0 ajuste la grille.',
  'help.done': 'On joue !',
  'about.title': 'À propos',
  'about.version': 'Version {text}',
  'about.offline': 'Il fonctionne hors ligne et garde tout sur cet ordinateur.',
  'about.licences':
    'C’est un logiciel libre, sous licence MIT ou Apache 2.0. Ses polices sont sous SIL Open Font License, et ses autocollants sont les Fluent Emoji de Microsoft, sous licence MIT. Ces licences et celles de ses bibliothèques sont installées dans le dossier {file}.',

  'error.title.open': 'Impossible d’ouvrir « {file} »',
  'error.title.save': 'Impossible d’enregistrer « {file} »',
  'error.title.resume': 'Impossible de continuer cette partie',
  'error.title.recovered': 'Un bout de la partie est perdu',
  'error.title.profilesDamaged': 'Impossible de charger un profil',
  'error.title.leftOut': 'Des éléments ont été laissés de côté',
  'error.title.dataLost': 'La bibliothèque était abîmée',
  'error.title.newerData': 'Cette bibliothèque demande une version plus récente',
  'error.title.isABackup': '« {file} » est une sauvegarde',
  'error.title.setup': 'Impossible de commencer cette partie',
  'error.title.storage': 'Impossible d’enregistrer ce changement',
  'error.title.closing': 'Tout n’est pas enregistré',
  'error.closing':
    'Utilise Sauvegarder, dans les réglages, pour tout garder ailleurs, ou ferme encore la fenêtre et ce qui n’est pas enregistré sera perdu.',
  'error.title.other': 'Ça n’a pas marché',
  'error.untouched': 'Le fichier et ta partie n’ont pas changé.',
  'error.recovered':
    'La fin de sa sauvegarde automatique était abîmée. Elle continue à partir du coup {moves, number}.',
  'error.profilesDamaged':
    '{count, plural, one {Le fichier de # profil est abîmé} other {Les fichiers de # profils sont abîmés}}. Les autres profils et toutes les parties sont intacts, et une sauvegarde peut restaurer ce qui manque.',
  'error.leftOut':
    'Impossible de lire {count, plural, one {# élément abîmé} other {# éléments abîmés}}. Tout le reste a été copié.',
  'error.dataLost':
    'Elle a été refaite avec la sauvegarde automatique du {when, date, medium}, {when, time, short}. Les parties et les progrès plus récents peuvent manquer.',
  'error.dataLostAll':
    'Il n’y avait pas de sauvegarde automatique, donc ses parties et ses joueurs manquent. Si tu as ta propre sauvegarde, utilise Restaurer dans les réglages.',
  'error.dataKept':
    'Ce qui n’a pas pu être lu est toujours dans le dossier de données de l’application.',
  'error.newerData':
    'Une version plus récente l’a utilisée. Celle-ci n’y touche donc pas et ne peut rien enregistrer. Installe la version plus récente pour continuer.',
  'error.notImported':
    '{count, plural, one {# fichier de la version précédente n’a pas pu être lu} other {# fichiers de la version précédente n’ont pas pu être lus}} : {text}.',
  'error.notABackup': 'Ce n’est pas une sauvegarde de Petits carrés.',
  'error.hasQuestions': 'Le fichier ne dit pas tout. Vérifie la grille avant de l’ouvrir.',
  'error.isABackup':
    'Elle contient toute une bibliothèque, pas une seule partie. Veux-tu la restaurer ?',
  'error.mustTake': 'Dans cette partie, si un carré peut être fermé, il faut le fermer d’abord.',
  'error.internal': 'Il y a eu un problème dans Petits carrés.',
  'error.stale': 'La partie avait déjà avancé.',
  'error.lineTaken': 'Ce trait est déjà tracé.',
  'error.computersTurn': 'C’est le tour de l’ordinateur.',
  'error.helpOff': 'Les indices sont désactivés pour ce joueur.',
  'error.notTwoPlayers': 'Seules les parties à deux peuvent être analysées.',
  'error.studyTooLarge':
    'Une étude contient au plus 25 000 coups et 8 Mo, et un commentaire 2 000 caractères.',
  'error.offBoard': 'Ce trait est hors de la grille.',
  'error.takeBacksOff': 'On ne peut pas reprendre de coup dans cette partie.',
  'error.nothingToUndo': 'Il n’y a aucun trait à reprendre.',
  'error.nothingToRedo': 'Il n’y a aucun trait à refaire.',
  'error.inUse': 'Elle est ouverte dans une autre fenêtre.',
  'error.file.notFound': 'Le fichier ou son dossier n’est plus là.',
  'error.file.denied': 'Tu n’as pas le droit d’utiliser ce fichier ou son dossier.',
  'error.file.readOnly': 'Le fichier ou son dossier est en lecture seule.',
  'error.file.diskFull': 'Le disque est plein.',
  'error.file.notAFile': 'C’est un dossier ou un appareil, pas un fichier.',
  'error.file.tooLarge': 'Le fichier est trop gros : la limite est de {megabytes} Mo.',
  'error.file.other': 'Le système dit : {detail}.',
  'error.load.empty': 'Le fichier est vide.',
  'error.load.foreign': 'Ce n’est pas une partie de Petits carrés.',
  'error.load.newer':
    'Elle vient d’une version plus récente de Petits carrés (format {version}). Mets l’application à jour pour l’ouvrir.',
  'error.load.encoding': 'Le fichier est abîmé : son texte n’est ni en UTF-8 ni en UTF-16.',
  'error.load.cutShort': 'Le fichier est abîmé : il se termine trop tôt.',
  'error.load.syntax': 'Le fichier est abîmé à la ligne {line}, colonne {column}.',
  'error.load.field': 'Le fichier est abîmé : « {field} » manque ou n’a pas le bon type de valeur.',
  'error.load.boardSize': 'Une grille doit avoir de 2 à 100 points (1 à 99 carrés) par côté.',
  'error.load.playerCount': 'Une partie doit avoir de 2 à 4 joueurs.',
  'error.load.starter': 'Le joueur qui commence n’est pas dans la partie.',
  'error.load.startOffBoard': 'Un trait tracé au départ est hors de la grille.',
  'error.load.startClosesBox':
    'Les traits tracés au départ fermeraient un carré. Choisis une grille plus grande.',
  'error.load.handicap':
    'L’avance demande un nombre par joueur, sans dépasser le nombre de carrés de la grille.',
  'error.load.nameTooLong': 'Le nom du joueur {player} dépasse {limit} caractères.',
  'error.load.sharedColour': 'Deux joueurs ont la même couleur.',
  'error.load.tooLong': 'Le texte est trop long pour une partie : la limite est de {megabytes} Mo.',
  'error.load.severalGames': 'Il y a plus d’une partie ou position. Donnes-en une à la fois.',
  'error.load.missingMoves': 'Il manque des coups avant le numéro {number}.',
  'error.load.stray':
    'On ne sait pas si « {text} » appartient à la partie. Mets-le dedans ou enlève-le.',
  'error.load.unclearSize':
    '« {text} » n’est pas une taille claire. Donnes-en une en carrés, comme 3x2.',
  'error.load.scores': 'Le score indiqué n’est pas celui de la grille.',
  'error.load.diagram':
    'Le diagramme est déformé à la ligne {line}. Il a peut-être perdu des espaces ou des rangées.',
  'error.load.unowned': 'Le carré en {text} est fermé, mais n’est à personne.',
  'error.load.notClosed': 'Le carré en {text} est à quelqu’un, mais n’est pas fermé.',
  'error.load.unreachable':
    'Aucune suite de coups trouvée ne donne ces carrés à ces joueurs avec ce tour.',
  'error.load.whoseTurn': 'Le diagramme ne dit pas à qui est le tour.',
  'error.load.move':
    'Le coup {number, number} (« {text} ») {fault, select, notALine {n’est pas un trait, comme a1-b1} notAdjacent {relie des points qui ne sont pas voisins} offBoard {est hors de la grille} mustTake {laisse un carré qu’il fallait fermer} outOfTurn {est joué hors de son tour} other {répète un trait déjà tracé}}.',

  'coach.title': 'Coach',
  'coach.titleOff': 'Coach (autorise les indices dans une nouvelle partie)',
  'coach.titleClassroom': 'Coach (désactivé par les règles de la classe)',
  'coach.hint': 'Indice',
  'coach.showLine': 'Montrer le trait',
  'coach.thinking': 'Je cherche…',
  'coach.verdict':
    'Si chacun joue au mieux, {result, select, tie {il y a égalité} you {tu gagnes de {count, number}} other {{name} gagne de {count, number}}}.',
  'coach.proved': 'Prouvé',
  'coach.estimated': 'Simple estimation',
  'coach.showSafeLines': 'Montrer les traits sûrs',
  'coach.warnOfThirdSides': 'Prévenir avant un troisième côté',
  'coach.showChains': 'Montrer les chaînes',
  'coach.showCoins': 'Fils et pièces',
  'coach.allow': 'Indices pour {name}',
  'coach.allowTitle': 'Qui reçoit des indices',
  'coach.warning': `Ce trait donne ${BOXES}, et il reste un trait sûr.`,
  'coach.drawAnyway': 'Tracer quand même',

  'count.chains':
    '{count, plural, =0 {Aucune chaîne longue} one {# chaîne longue} other {# chaînes longues}}{settled, select, true {} other { pour l’instant}}',
  'count.wants': `{you, select, true {Tu veux} other {{name} veut}} un nombre ${PARITY}`,
  'count.otherRules': 'La règle des chaînes longues ne vaut pas ici.',
  'count.favoured': 'prend le contrôle',

  'idea.takeBoxes':
    '{count, plural, one {Il y a un carré à prendre.} other {Il y a # carrés à prendre, l’un après l’autre.}}',
  'idea.mustTake':
    'La règle t’oblige à prendre {count, plural, one {ce carré} other {ces # carrés}}.',
  'idea.unexplained': 'Avec ces règles, le coach peut proposer un trait, mais pas dire pourquoi.',
  'idea.takeAll': `Prends tout : ${BOXES}. En laisser ne rapporterait rien cette fois.`,
  'idea.takeThenLeave':
    'Prends {take, plural, one {# carré} other {# carrés}}, mais laisse les {leave} derniers. Ensuite, {other} doit rejouer.',
  'idea.leave':
    'Laisse les {leave} derniers carrés, et {other} {opens, select, true {doit ouvrir une chaîne longue ou une boucle} other {doit rejouer}}.',
  'idea.safeLine': 'Trace un trait qui n’est le troisième côté d’aucun carré.',
  'idea.bestSafeLine':
    'Les traits sûrs ne forment pas les mêmes chaînes, et certains te laissent moins de carrés. Le meilleur est un côté d’un carré marqué.',
  'idea.makeCount': `Vise un nombre ${PARITY} de chaînes longues{parity, select, odd {} other { (ou aucune)}}. Alors, {other} devra ouvrir en premier une chaîne longue ou une boucle.`,
  'idea.sacrificeForCount': `Donne ${BOXES} pour obtenir un nombre ${PARITY} de chaînes longues{parity, select, odd {} other { (ou aucune)}}.`,
  'idea.sacrifice': `Donne ${BOXES} maintenant, même s’il reste un trait sûr.`,
  'idea.giveSmallest': `Aucun trait n’est sûr. Donne le moins possible : ${BOXES}.`,
  'idea.openInMiddle':
    'Donne deux carrés avec le trait qui les sépare : ainsi, {other} ne peut pas les rendre.',
  'idea.openLoop': `Aucun trait n’est sûr. Ouvre la boucle de ${BOXES} : une boucle coûte plus cher à rendre.`,
  'idea.openChain': `Aucun trait n’est sûr. Donne ces ${BOXES}, même si on peut en donner moins.`,

  'fact.missedBoxes.title': 'Un carré oublié',
  'fact.missedBoxes': `{you, select, true {Tu aurais} other {{name} aurait}} pu prendre ${BOXES} ici.`,
  'fact.leftTooSoon.title': 'Carrés laissés trop tôt',
  'fact.leftTooSoon':
    '{you, select, true {Tu aurais} other {{name} aurait}} dû prendre {take, plural, one {# carré} other {# carrés}} d’abord, et seulement ensuite laisser les {count} derniers.',
  'fact.gaveAway.title': 'Carrés donnés',
  'fact.gaveAway': `${WHO_HAS} donné ${BOXES} alors qu’il restait un trait sûr.`,
  'fact.wrongGift.title': 'Les mauvais carrés donnés',
  'fact.wrongGift':
    '{you, select, true {Tu as} other {{name} a}} donné {count, plural, one {# carré} other {# carrés}}. Un trait sûr valait mieux, mais pas n’importe lequel : il devait bien former les chaînes.',
  'fact.openedLonger.title': 'La chaîne plus longue ouverte',
  'fact.openedLonger': `${WHO_HAS} donné ${BOXES}. Un autre trait n’en donnait que {instead}.`,
  'fact.openedWrong.title': 'La mauvaise chaîne ouverte',
  'fact.openedWrong': `${WHO_HAS} donné ${BOXES}. Il valait mieux ouvrir ailleurs, et {ring, select, true {donner une boucle de} other {en donner}} {instead}.`,
  'fact.loopCosts':
    'Pour garder le contrôle, l’autre doit rendre 4 carrés d’une boucle, mais seulement 2 d’une chaîne.',
  'fact.halfHearted.title': 'Deux carrés ouverts par le bout',
  'fact.halfHearted': `${WHO_HAS} ouvert ces deux carrés par un bout : on pouvait donc les rendre. Le trait du milieu l’empêche.`,
  'fact.lostControl.title': 'Tout pris, contrôle perdu',
  'fact.lostControl': `${WHO_HAS} pris dans ces {count} derniers carrés. Les laisser aurait obligé l’autre joueur à ouvrir la suite.`,
  'fact.wrongOrder.title': 'Carrés pris dans le mauvais ordre',
  'fact.wrongOrder': `${WHO_HAS} commencé par ces {count} carrés, qui étaient ceux à laisser. Les autres passaient d’abord.`,
  'fact.missedDoubleDeal.title': 'Double cadeau manqué',
  'fact.missedDoubleDeal': `${WHO_HAS} laissé ces {count} carrés de la mauvaise façon. L’autre joueur peut maintenant choisir de les prendre ou de les rendre.`,
  'fact.declinedWrongly.title': 'Des carrés qu’il valait mieux prendre',
  'fact.declinedWrongly': `${WHO_HAS} laissé {count} carrés pour garder le contrôle, mais il valait mieux les prendre.`,
  'fact.lostChainFight.title': 'Compte des chaînes perdu',
  'fact.lostChainFight':
    '{you, select, true {Tu avais} other {{name} avait}} besoin d’un nombre {parity, select, odd {impair} other {pair}} de chaînes longues. Après ce trait, l’autre joueur peut le rendre {parity, select, odd {pair} other {impair}} et prendre le contrôle.',
  'fact.missedSacrifice.title': 'Sacrifice manqué',
  'fact.missedSacrifice': `${WHO_HAS} joué un trait sûr, mais donner ${BOXES} ici aurait rapporté davantage ensuite.`,
  'fact.weakerSafeLine.title': 'Un trait sûr moins bon',
  'fact.weakerSafeLine':
    '{you, select, true {Tu n’as} other {{name} n’a}} rien donné. Mais les traits sûrs sont les murs des chaînes à venir, et celui-ci laisse plus de carrés à l’adversaire qu’un autre.',
  'fact.unexplained.title': 'Il y avait un meilleur trait',
  'fact.unexplained':
    'Un autre trait finit mieux. Avec ces règles, le coach peut le prouver, mais pas dire pourquoi.',
  'fact.goodDoubleDeal.title': 'Un beau double cadeau',
  'fact.goodDoubleDeal': `${WHO_HAS} laissé {count} carrés pour garder le contrôle. Cela vaut {gain, plural, one {# carré} other {# carrés}} de plus que de les prendre.`,
  'fact.goodSacrifice.title': 'Un beau sacrifice',
  'fact.goodSacrifice': `${WHO_HAS} donné ${BOXES}. Cela vaut {gain, plural, one {# carré} other {# carrés}} de plus que n’importe quel trait sûr.`,
  'fact.hadToOpen.title': 'Il a fallu ouvrir en premier',
  'fact.hadToOpen':
    '{you, select, true {Tu n’avais} other {{name} n’avait}} plus que des {chains, plural, =0 {boucles} other {chaînes longues ou des boucles}} à ouvrir, donc l’autre joueur a pris le contrôle.{chains, plural, =0 {} other { Cela vient du nombre de chaînes longues, qui était de #.}}',

  'review.title': 'Bilan',
  'review.working': 'Coups vérifiés : {done, number} sur {total, number}',
  'review.stopped': 'Arrêté après {done, plural, one {# coup} other {# coups}} sur {total, number}',
  'review.resume': 'Revérifier',
  'review.unsure': 'Le coach n’a pas pu dire à temps si ce trait est aussi bon.',
  'review.stop': 'Arrêter',
  'review.graph':
    'Qui menait, coup après coup, si chacun joue au mieux. La zone grisée n’est pas prouvée.',
  'review.scale': 'Carrés d’avance à la fin, si chacun joue au mieux',
  'review.ahead': '{you, select, true {Tu mènes} other {{name} mène}}',
  'review.moments': 'Moments clés',
  'review.proofsOnly':
    'Avec ces règles, le coach ne juge que les coups qu’il peut prouver, vers la fin.',
  'review.suggestionsOnly':
    'Avec ces règles, le coach ne peut pas juger une partie à trois ou à quatre.',
  'review.noMoments': 'Aucune erreur nette n’a été trouvée.',
  'review.decisive': 'Le coup qui a perdu la partie',
  'review.move': 'Coup {number, number}',
  'review.startTitle': 'Le début',
  'review.start': 'Avance, ou choisis un moment clé.',
  'review.unchecked': 'Ce coup n’a pas encore été vérifié.',
  'review.best': `${WHO_HAS} joué un des meilleurs traits.`,
  'review.unjudged': 'Le coach n’a pas d’avis sur ce coup.',
  'review.cost': `À la fin, cela coûte {proved, select, true {} other {environ }}${BOXES}.`,
  'review.blunder':
    'Cela change {before, select, win {une victoire} other {une égalité}} en {after, select, tie {égalité} other {défaite}}.',
  'review.control.lost.title': 'Contrôle perdu',
  'review.control.lost': 'Le trait joué cède le contrôle.',
  'review.control.keptTooDearly.title': 'Contrôle gardé trop cher',
  'review.control.keptTooDearly': 'Le trait joué garde le contrôle, mais le paie trop cher.',
  'review.verdict': 'Pourquoi c’est perdu',
  'review.whyLost': 'Pourquoi {you, select, true {tu as} other {{name} a}} perdu',
  'review.lostAt': 'Le coup {number, number} a perdu la partie pour de bon.',
  'review.worstAt': 'Le coup {number, number} a coûté le plus.',
  'review.lostBy':
    'Au coup {number, number}, la partie était déjà perdue. On ne peut pas prouver quel coup jusque-là l’a perdue.',
  'review.lostFromStart':
    'Avec ce départ, le meilleur jeu fait toujours gagner l’autre camp : aucun coup n’a perdu la partie. Essaie de changer qui commence.',
  'review.lookAt': 'Le coup {number, number} est instructif :',
  'review.shownBy': 'Cela concerne le coup {number, number}.',
  'review.practise':
    '{you, select, true {La prochaine fois :} other {La prochaine fois, {name} :}} {text}',
  'review.tryAgain': 'Réessayer',
  'review.lesson': 'Leçon : {title}',
  'review.find': 'Trouve un meilleur trait',
  'review.findBody': 'Trace le trait que tu jouerais maintenant.',
  'review.found':
    'Oui ! C’est {proved, select, true {un des meilleurs traits} other {un meilleur trait}}.',
  'review.notFound': `Pas celui-là : il coûte {proved, select, true {} other {environ }}${BOXES}. Essaies-en un autre.`,
  'review.backToGame': 'Retour au coup',
  'why.title': 'Pourquoi ?',
  'why.button': 'Pourquoi ?',
  'why.step': '{number}. {text}',
  'why.look': 'Le choix',
  'why.played': 'Le trait joué',
  'why.other': 'Un autre trait',
  'why.better': 'Le meilleur trait',
  'why.compare':
    'Le trait vert est le bon. Regarde comment il finit, et comment finirait un autre.',
  'why.regions':
    'Des chaînes peuvent encore se former dans {count, plural, one {la zone colorée} other {les # zones colorées}}.',
  'why.wants':
    '{you, select, true {Tu veux} other {{name} veut}} un nombre {parity, select, odd {impair} other {pair}} de chaînes longues.',
  'why.chains':
    'Si chacun joue au mieux, il y a {chains, plural, one {# chaîne longue} other {# chaînes longues}}{loops, plural, =0 {} one { et # boucle} other { et # boucles}}.',
  'why.parity':
    '{loops, plural, =0 {C’est} other {Seules les chaînes comptent, donc c’est}} un nombre {parity, select, odd {impair} other {pair}}.',
  'why.mustOpen':
    '{byCount, select, true {Donc {you, select, true {tu dois} other {{name} doit}}} other {{you, select, true {Tu dois} other {{name} doit}}}} ouvrir en premier.',
  'why.opens': '{you, select, true {Tu ouvres} other {{name} ouvre}} en premier.',
  'why.gets':
    '{you, select, true {Tu prends} other {{name} prend}} {count} de leurs {total} carrés{others, plural, =0 {} other { et # du reste}}.',
  'why.handBack': 'Le trait {number} rend les derniers carrés.',
  'why.handedBack':
    'Avec le trait {number}, {you, select, true {tu rends} other {{name} rend}} les derniers carrés, pour ne pas avoir à rejouer.',
  'why.sacrifice': 'Le trait vert donne exprès {count, plural, one {# carré} other {# carrés}}.',
  'why.cuts': 'Sans le trait vert, les {count} carrés autour de lui se rejoignent.',
  'why.wasCut': 'Sans le trait rouge, les {count} carrés autour de lui se rejoignent.',
  'why.by.control': 'Cette fois, c’est l’autre qui n’a plus de trait sûr ni de chaîne courte.',
  'why.by.shorterChains':
    'Il y a moins à donner : {boxes} carrés en chaînes longues et boucles, et non {instead}.',
  'why.by.dearerControl':
    'Chaînes et boucles sont découpées de sorte que {you, select, true {tu en prends} other {{name} en prend}} {boxes} carrés, et non {instead}.',
  'why.by.longerChains':
    'Il y a plus à gagner : {boxes} carrés en chaînes longues et boucles, et non {instead}.',
  'why.by.cheaperControl':
    'L’autre ne prend que {boxes} des carrés en chaînes longues et boucles, et non {instead}.',
  'why.by.smallChains':
    'Les chaînes courtes tombent mieux : hors des longues, {you, select, true {tu en as} other {{name} en a}} {boxes}, et non {instead}.',
  'why.habit.count':
    'Compte les chaînes longues tant qu’il reste des traits sûrs. Si le nombre n’est pas {parity, select, odd {impair} other {pair}}, coupes-en une ou joins-en deux.',
  'why.habit.control':
    'Avant de donner des carrés, passe en revue les chaînes courtes : toi, l’autre, toi. Ouvre-les pour que l’autre doive ouvrir la première longue.',
  'why.habit.handBack':
    'Avant de prendre les 2 derniers carrés d’une chaîne, ou 4 d’une boucle, regarde ce que tu devras ouvrir. Si c’est plus, rends-les.',
  'why.habit.shorterChains':
    'Si tu dois ouvrir en premier, trace tes traits sûrs en travers du plus grand espace, pour que les chaînes restent courtes.',
  'why.habit.dearerControl':
    'Si tu dois ouvrir en premier, fais des boucles et beaucoup de petites chaînes. Pour garder le contrôle, l’autre rend 4 par boucle et 2 par chaîne.',
  'why.habit.longerChains':
    'Si l’autre doit ouvrir en premier, les chaînes sont à toi. Laisse-les grandir : trace le long, pas en travers.',
  'why.habit.cheaperControl':
    'Si l’autre doit ouvrir en premier, fais peu de chaînes et pas de boucle. Pour garder le contrôle, tu rends 4 par boucle et 2 par chaîne, sauf la dernière.',
  'why.habit.smallChains':
    'Les chaînes courtes se donnent à tour de rôle, la plus petite d’abord. Avant la fin des traits sûrs, compte lesquelles seront à toi.',
  'why.term.lines':
    'Les tirets verts sont le meilleur trait, et les points rouges le moins bon. De petits numéros montreront la suite.',
  'why.term.count':
    'Chaque chaîne longue change qui doit ouvrir en premier, mais pas une boucle. Sur un plateau simple, qui commence veut que points et chaînes longues fassent un total pair.',
  'why.term.chain':
    'Une chaîne longue a 3 carrés ou plus, qui tombent l’un après l’autre ; son nombre dit combien. Qui l’ouvre les offre tous. Une boucle est une chaîne fermée.',
  'why.term.control':
    'Qui n’ouvre pas en premier a le contrôle : il prend une chaîne mais rend ses 2 derniers carrés, et l’autre doit aussi ouvrir la suivante.',
  'why.stands': 'Après la réponse, le score est : {scores}.',
  'why.ends': 'Si chacun joue au mieux, cela finit : {scores}.',
  'why.playOut': 'Jouer la suite',

  'step.back': 'Reculer d’un coup',
  'step.forward': 'Avancer d’un coup',
  'step.start': 'Au début',
  'step.end': 'À la fin',
  'step.playOn': 'Jouer',
  'step.playOnTip': 'Commencer une nouvelle partie depuis cette position',
  'step.analyse': 'Analyser',

  'analysis.title': 'Grille d’analyse',
  'analysis.about': 'Trace ou colle une position, et vois ce que vaut chaque trait.',
  'analysis.toMove': 'À {name} de jouer',
  'analysis.over': 'La partie est finie',
  'analysis.unknown': 'Cette position est trop complexe pour être prouvée en si peu de temps.',
  'analysis.key':
    'Un nombre dit combien de carrés de plus que l’autre on gagne encore après ce trait. Avec un point d’interrogation, c’est une estimation.',
  'analysis.ranked': 'Les meilleurs traits',
  'analysis.provedLines': 'Prouvés : {done, number} sur {total, number}',
  'analysis.nimber': 'Nimber {text}.',
  'analysis.control': '{name} prend le contrôle.',
  'analysis.controlIf': '{name} prend le contrôle, si une chaîne longue se forme.',
  'analysis.controlBy': 'Traits pour cela : {text}.',
  'setUp.how':
    'Clique sur un trait pour le tracer ou l’effacer. Clique sur un carré pour le changer de joueur.',
  'setUp.turn': 'À qui de jouer',
  'setUp.clear': 'Vider',
  'study.moves': 'Coups et variantes',
  'study.empty': 'Trace un trait. Reviens et traces-en un autre pour ouvrir une variante.',
  'study.comment': 'Commentaire',
  'study.promote': 'En faire la ligne principale',
  'study.deleteMove': 'Supprimer ce coup et la suite',
  'study.undo': 'Annuler l’action',
  'study.picture': 'Enregistrer en image',
  'study.pictures': 'Images PNG',
  'study.list': 'Études',
  'study.new': 'Nouvelle étude',
  'study.paste': 'Coller',
  'study.kept':
    'Chaque étude est gardée au fur et à mesure. Enregistrer fait un fichier de celle qui est ouverte.',
  'study.card':
    '{count, plural, =0 {Une position} one {# coup} other {# coups}} · {when, date, medium}, {when, time, short}',
  'study.delete': 'Supprimer cette étude',
  'study.deleteQuestion':
    'L’étude de {name} disparaît pour de bon, avec ses variantes et ses commentaires.',
  'analysis.longer': 'Réfléchir plus',
  'analysis.setUp': 'Préparer',
  'analysis.use': 'Préparer la grille',

  'learn.title': 'Apprendre',
  'learn.lessons': 'Leçons',
  'learn.puzzles': 'Défis',
  'learn.story': 'Histoire',
  'learn.solved': 'Fait : {done, number} sur {total, number}',
  'learn.computer': 'Ordinateur',
  'learn.theComputer': 'l’ordinateur',
  'learn.step': 'Étape {number} sur {total}',
  'learn.right': 'Bravo !',
  'learn.wrong': 'Pas tout à fait',
  'learn.again': 'Réessayer',
  'learn.previous': 'Étape précédente',
  'learn.next': 'Suivant',
  'learn.nextLesson': 'Leçon suivante',
  'learn.finish': 'Terminé',
  'learn.endings': 'Finales',
  'learn.ends': 'Jouée jusqu’au bout, elle finit : {scores}.',
  'learn.bothEnd': 'Ainsi, cela finit : {scores}. Bien joué : {right}.',
  'learn.bothWays': 'Comparer',
  'learn.miscounted':
    'Les chaînes sont maintenant dessinées. Ne compte que celles de trois carrés ou plus, sans les boucles.',
  'mark.title': 'Marques sur la grille',
  'mark.take': 'Prends ce carré',
  'mark.give': 'Donne ce carré exprès',
  'mark.avoid': 'Ne donne pas ce carré',
  'mark.look': 'Regarde ici',

  'puzzle.daily': 'Défi du jour',
  'puzzle.number': 'Défi {number}',
  'puzzle.numberSolved': 'Défi {number}, réussi',
  'puzzle.next': 'Défi suivant',
  'puzzle.task': 'À toi de jouer. Trouve comment gagner.',
  'puzzle.done': 'Tu gagnes, quoi que joue l’ordinateur. L’idée : {theme}.',
  'puzzle.easy': 'Facile',
  'puzzle.medium': 'Moyen',
  'puzzle.hard': 'Difficile',
  'puzzle.anyTheme': 'Toutes les idées',
  'puzzle.themeLabel': 'Idée',
  'puzzle.theme.safeLine': 'Trouver un trait sûr',
  'puzzle.theme.giveSmallest': 'Donner le moins possible',
  'puzzle.theme.doubleDeal': 'Laisser les deux derniers',
  'puzzle.theme.leaveFour': 'Laisser quatre carrés d’une boucle',
  'puzzle.theme.hardHearted': 'Ouvrir deux carrés au milieu',
  'puzzle.theme.takeAll': 'Tout prendre',
  'puzzle.theme.openLoop': 'Ouvrir la boucle d’abord',
  'puzzle.theme.chainCount': 'Compter les chaînes longues',
  'puzzle.theme.sacrifice': 'Sacrifice',
  'ending.title': 'Finales à gagner',
  'ending.number': 'Finale {number}',
  'ending.numberSolved': 'Finale {number}, gagnée',
  'practice.next': 'La suite pour toi',
  'practice.nextIs':
    '{kind, select, lesson {Leçon} ending {Une finale} other {Un défi}} : {title}.',
  'practice.fromGames': 'Tes parties montrent que c’est ce qui t’aidera le plus.',
  'mistake.title': 'Dans tes parties',
  'mistake.due': '{count, plural, one {# coup} other {# coups}} à réessayer.',
  'mistake.heading': 'Tu as déjà vu cela',
  'mistake.takeBoxes': 'Il y avait des carrés à prendre ici. Prends-les tous.',
  'mistake.playSafe': 'Tu as donné des carrés ici. Trouve un trait qui n’en donne aucun.',
  'mistake.giveFewest': 'Aucun trait n’est sûr. Donne le moins de carrés possible.',
  'mistake.winMost':
    'Il y avait un meilleur trait que le tien. Trouve celui qui te rapporte le plus.',
  'mistake.done':
    'C’est ça ! S’il t’a fallu un indice ou un autre essai, il reviendra un autre jour.',
  'skill.title': 'Savoir-faire',
  'skill.takingBoxes': 'Prendre les carrés',
  'skill.takingBoxes.about': 'Voit les carrés à prendre.',
  'skill.thirdSides': 'Troisièmes côtés',
  'skill.thirdSides.about': 'Ne donne rien tant qu’il reste un trait sûr.',
  'skill.givingSmallest': 'Donner le moins',
  'skill.givingSmallest.about': 'Choisit la chaîne la plus courte à donner.',
  'skill.doubleDealing': 'Le double cadeau',
  'skill.doubleDealing.about': 'Laisse deux carrés pour gagner la chaîne suivante.',
  'skill.chainCount': 'Compter les chaînes',
  'skill.chainCount.about': 'Choisit le nombre de chaînes longues.',
  'skill.taken': '{taken, number} sur {chances, plural, one {# occasion} other {# occasions}}.',
  'skill.method':
    '{count, plural, =0 {Après quelques parties finies, on voit ici ce qui progresse.} one {D’après la dernière partie.} other {D’après les # dernières parties.}}',
  'skill.lines':
    'Chaque courbe part de la plus ancienne, et monte quand plus d’occasions sont saisies.',
  'trend.tooFew': 'Encore trop peu',
  'trend.growing': 'En progrès',
  'trend.slipping': 'En recul',
  'trend.strong': 'Solide',
  'trend.weak': 'À travailler',
  'trend.steady': 'Stable',

  'story.lucas.title': '1889 : La Pipopipette',
  'story.lucas.body':
    'Le mathématicien français Édouard Lucas, qui a aussi inventé la tour de Hanoï, a publié une description du jeu. Il l’a appelé La Pipopipette.',
  'story.play.title': 'Un jeu pour n’importe quel bout de papier',
  'story.play.body':
    'Il suffit d’un crayon : depuis, les enfants y jouent en classe, sous bien des noms. Peu d’entre eux devinent qu’il y a une stratégie.',
  'story.berlekamp.title': '2000 : la théorie',
  'story.berlekamp.body':
    'Le mathématicien américain Elwyn Berlekamp a expliqué comment gagner dans son livre The Dots-and-Boxes Game: Sophisticated Child’s Play. On y trouve le double cadeau, la règle des chaînes longues et Nimstring, que ces leçons enseignent.',

  'lesson.rules.title': 'Les règles',
  'lesson.rules.summary': 'Trace des traits et ferme des carrés. Qui a le plus de carrés gagne.',
  'lesson.rules.advice': 'Avant chaque trait, cherche un carré à trois côtés, et prends-le.',
  'lesson.rules.0.task': 'Trace un trait entre deux points voisins.',
  'lesson.rules.0.done': 'Voilà un coup ! Ensuite, l’ordinateur trace un trait lui aussi.',
  'lesson.rules.1.task': 'Ce carré a trois côtés. Trace le dernier pour le prendre.',
  'lesson.rules.1.done': 'Le carré est à toi ! Peu importe qui a tracé les autres côtés.',
  'lesson.rules.2.task': 'Quand tu prends un carré, tu rejoues. Prends les deux carrés.',
  'lesson.rules.2.done':
    'Deux en un tour ! Quand tous les traits sont tracés, qui a le plus de carrés gagne.',

  'lesson.thirdSide.title': 'Le troisième côté',
  'lesson.thirdSide.summary': 'Si tu traces le troisième côté d’un carré, l’autre joueur le prend.',
  'lesson.thirdSide.advice':
    'Avant de tracer, regarde les deux carrés à côté du trait. Ne leur donne pas de troisième côté.',
  'lesson.thirdSide.0.task':
    'Ce carré a deux côtés. Ne trace pas le troisième ! Trace un trait ailleurs.',
  'lesson.thirdSide.0.done': 'C’est un trait sûr. L’ordinateur n’a rien à prendre.',
  'lesson.thirdSide.1.task': 'Ici, la plupart des traits donnent des carrés. Trouve un trait sûr.',
  'lesson.thirdSide.1.done':
    'Il est sûr ! Regarde toujours les carrés des deux côtés de ton trait.',

  'lesson.chains.title': 'Les chaînes',
  'lesson.chains.summary': 'Les carrés d’une chaîne tombent l’un après l’autre.',
  'lesson.chains.advice':
    'Après un carré, regarde le suivant. Continue jusqu’au bout de la chaîne.',
  'lesson.chains.0.task': 'Prends le premier carré, et le suivant est prêt. Prends les trois.',
  'lesson.chains.0.done': 'C’est une chaîne. Qui l’ouvre la donne tout entière.',
  'lesson.chains.1.task': 'Les chaînes peuvent faire des virages. Prends les cinq carrés.',
  'lesson.chains.1.done':
    'Cinq en un tour ! Une chaîne de trois carrés ou plus s’appelle une chaîne longue.',

  'lesson.smallest.title': 'Donner le moins possible',
  'lesson.smallest.summary': 'Quand il n’y a plus de trait sûr, donne le moins possible.',
  'lesson.smallest.advice':
    'Quand aucun trait n’est sûr, compte chaque chaîne, et donne la plus courte.',
  'lesson.smallest.0.task': 'Plus aucun trait n’est sûr. Donne le moins de carrés possible.',
  'lesson.smallest.0.done':
    'Tu n’as donné qu’un carré. L’ordinateur a dû rejouer, et il t’a ouvert la grande chaîne !',
  'lesson.smallest.1.task': 'Compte les carrés de chaque chaîne. Puis donne la plus petite.',
  'lesson.smallest.1.done':
    'Un carré, ce n’est pas cher. Et l’ordinateur t’a ouvert une chaîne longue.',

  'lesson.doubleDeal.title': 'Le double cadeau',
  'lesson.doubleDeal.summary': 'Laisse les deux derniers carrés, et gagne la chaîne suivante.',
  'lesson.doubleDeal.advice':
    'Si une autre chaîne longue attend, prends tout sauf les deux derniers carrés, et donne-les.',
  'lesson.doubleDeal.0.task':
    'Ne prends pas ces deux carrés ! Trace le trait tout au bout, et regarde ce qui se passe.',
  'lesson.doubleDeal.0.done':
    'C’est un double cadeau. L’ordinateur en a pris deux, a dû rejouer, et t’en a ouvert six.',
  'lesson.doubleDeal.1.task':
    'Prends deux carrés. Puis laisse les deux derniers : trace le trait tout au bout.',
  'lesson.doubleDeal.1.done': 'Tu as donné deux carrés, et tu en gagnes huit !',
  'lesson.doubleDeal.2.task':
    'Maintenant, sans aide. Prends tout sauf deux carrés, puis oblige l’ordinateur à ouvrir la grande chaîne.',
  'lesson.doubleDeal.2.done':
    'C’est la meilleure astuce du jeu. La plupart des gens ne la trouvent jamais.',

  'lesson.loops.title': 'Les boucles',
  'lesson.loops.summary': 'Une boucle n’a pas de bouts. Pour passer la main, laisse quatre carrés.',
  'lesson.loops.advice': 'S’il reste des chaînes longues, laisse quatre carrés d’une boucle.',
  'lesson.loops.0.task':
    'Ces carrés formaient un anneau, qu’on appelle une boucle. L’ordinateur l’a ouverte. Prends les quatre.',
  'lesson.loops.0.done':
    'Ton dernier trait a pris deux carrés d’un coup. Une boucle finit toujours ainsi.',
  'lesson.loops.1.task':
    'Dans une boucle, tu ne peux pas en laisser juste deux. Laisse les quatre : trace le trait du milieu.',
  'lesson.loops.1.done':
    'L’ordinateur en a pris quatre, et a dû ouvrir la chaîne de six. Tu gagnes !',
  'lesson.loops.2.task':
    'Prends deux carrés de cette boucle. Puis laisse les quatre derniers, en deux paires.',
  'lesson.loops.2.done':
    'Tu en as donné quatre et tu en gagnes neuf. Laisse deux carrés d’une chaîne, mais quatre d’une boucle.',

  'lesson.handouts.title': 'Deux façons d’en donner deux',
  'lesson.handouts.summary':
    'Ouvre une chaîne de deux au milieu, pour qu’on ne puisse pas te la rendre.',
  'lesson.handouts.advice': 'Donne une chaîne de deux par le trait entre ses carrés.',
  'lesson.handouts.0.task':
    'L’ordinateur a ouvert cette chaîne de deux par un bout. Rends les deux carrés, et gagne.',
  'lesson.handouts.0.done':
    'Ouvrir par un bout, c’est un don au cœur tendre. Il t’a permis de faire un double cadeau.',
  'lesson.handouts.1.task':
    'Maintenant, tu dois donner deux carrés. Trouve le trait qui empêche l’ordinateur de les rendre.',
  'lesson.handouts.1.done':
    'Le trait du milieu est un don au cœur dur. L’ordinateur ne peut pas faire de double cadeau : les six sont à toi.',
  'lesson.handouts.2.task':
    'Donne deux carrés avec un don au cœur dur. Puis continue pour gagner la dernière chaîne.',
  'lesson.handouts.2.done': 'Un don au cœur dur, puis un double cadeau. Tu gagnes cinq à quatre.',

  'lesson.control.title': 'Le contrôle',
  'lesson.control.summary':
    'Tu as le contrôle tant que l’autre joueur doit ouvrir les chaînes longues. Garde-le seulement s’il rapporte.',
  'lesson.control.advice':
    'Avant de laisser deux carrés, compte ce qui reste. Si c’est peu, prends tout.',
  'lesson.control.0.task':
    'Garde le contrôle : laisse les deux derniers carrés de cette chaîne, et de la suivante.',
  'lesson.control.0.done':
    'Le contrôle t’a coûté quatre carrés et t’en rapporte huit. La dernière chaîne est toute à toi.',
  'lesson.control.1.task':
    'Il ne reste ensuite que deux petites boucles, et tu n’en aurais qu’une. Le contrôle vaut-il deux carrés ? Gagnes-en le plus possible.',
  'lesson.control.1.done': 'Tu as tout pris et laissé le contrôle. Tu as quand même une boucle.',
  'lesson.control.2.task':
    'Regarde ce qui reste avant de faire un double cadeau. Qui ouvrirait la grande chaîne ? Gagne le plus de carrés possible.',
  'lesson.control.2.done':
    'Tu as pris les trois et donné le carré isolé. L’ordinateur a quand même dû ouvrir la grande chaîne.',
  'lesson.seeChains.title': 'Les chaînes qui arrivent',
  'lesson.seeChains.summary': 'Vois une chaîne longue avant que son dernier côté soit tracé.',
  'lesson.seeChains.advice':
    'Demande-toi qui devra ouvrir en premier. Si c’est toi, fais des boucles et de petites chaînes. Sinon, empêche les boucles et laisse grandir les chaînes.',
  'lesson.seeChains.0.task':
    'Ces trois carrés sont presque une chaîne. Trace le seul trait sûr, et regarde.',
  'lesson.seeChains.0.done': 'Le trou est fermé, et les morceaux forment une chaîne longue.',
  'lesson.seeChains.1.task':
    'Il y a déjà une chaîne longue. Regarde les carrés marqués. Combien y aura-t-il de chaînes longues ?',
  'lesson.seeChains.1.done':
    'Deux ! Que tu fermes le trou ou que tu donnes deux carrés, il reste une chaîne longue.',
  'lesson.seeChains.2.task':
    'Cette fois, cherche les trous toi-même. Combien y aura-t-il de chaînes longues ?',
  'lesson.seeChains.2.done':
    'Trois ! Une est là, et deux arrivent. Compte toujours celles qui arrivent.',
  'lesson.countChains.title': 'Compter les chaînes longues',
  'lesson.countChains.summary':
    'Seules les chaînes de trois ou plus comptent. Pas les courtes, ni les boucles.',
  'lesson.countChains.advice':
    'Suis chaque couloir du doigt, et compte ceux de trois carrés ou plus.',
  'lesson.countChains.0.task':
    'Suis chaque couloir du doigt. Combien de chaînes ont trois carrés ou plus ?',
  'lesson.countChains.0.done': 'Deux sont longues. Les chaînes de un et de deux ne comptent pas.',
  'lesson.countChains.1.task':
    'Une boucle n’a pas de sortie. Elle ne compte pas. Combien y a-t-il de chaînes longues ?',
  'lesson.countChains.1.done':
    'Une seule, même si elle tourne deux fois. La boucle et la paire ne comptent pas.',
  'lesson.countChains.2.task':
    'Maintenant, une grille comme en vraie partie. Combien y aura-t-il de chaînes longues ?',
  'lesson.countChains.2.done':
    'Trois. Tu sais les compter. Vois maintenant pourquoi ce nombre compte.',
  'lesson.whyCount.title': 'Pourquoi compter',
  'lesson.whyCount.summary':
    'Une chaîne longue de plus ou de moins change qui doit ouvrir la première.',
  'lesson.whyCount.advice':
    'Demande-toi qui devra ouvrir en premier. Si c’est toi, fais une chaîne longue de plus ou de moins.',
  'lesson.whyCount.0.task':
    'Qui n’a plus de trait sûr doit ouvrir une chaîne longue. Trace le dernier trait sûr, puis fais le double cadeau.',
  'lesson.whyCount.0.done':
    'L’ordinateur a dû ouvrir en premier. Cela t’a donné le contrôle, et la dernière chaîne.',
  'lesson.whyCount.1.task':
    'Avec deux chaînes longues, ce serait à toi d’ouvrir. Réunis-les en une, par un côté du carré marqué.',
  'lesson.whyCount.1.done':
    'Une chaîne de moins, et c’est à l’ordinateur d’ouvrir. Compare pour le voir.',
  'lesson.whyCount.2.task':
    'Avec une seule chaîne longue, ce serait à toi d’ouvrir. Fais-en une deuxième, par un côté du carré marqué.',
  'lesson.whyCount.2.done':
    'Chaque chaîne longue en plus change qui doit ouvrir. Seul compte donc : pair ou impair.',

  'lesson.longChainRule.title': 'La règle des chaînes longues',
  'lesson.longChainRule.summary':
    'Les points, et qui a commencé, te disent si tu veux pair ou impair.',
  'lesson.longChainRule.advice':
    'Compte tôt les chaînes longues, et relie-les ou coupe-les. Si tu as commencé, points plus chaînes longues doit être pair. Sinon, impair.',
  'lesson.longChainRule.0.task':
    'Qui commence veut que points plus chaînes longues soit pair. Tu as commencé, sur 12 points. Fais donc deux chaînes longues.',
  'lesson.longChainRule.0.done':
    '12 + 2 est pair, donc l’ordinateur a dû ouvrir. Avec une seule chaîne longue, c’était toi.',
  'lesson.longChainRule.1.task':
    'L’ordinateur a commencé, sur 16 points : il veut un nombre pair. Toi, tu veux donc impair. Fais-en trois.',
  'lesson.longChainRule.1.done':
    'Trois chaînes longues, et tu as le contrôle. Compte-les tant qu’il reste des traits sûrs.',
  'lesson.longChainRule.2.task':
    'Tu as commencé, et il y a 16 points. Veux-tu pair ou impair ? Trouve, puis gagne.',
  'lesson.longChainRule.2.done':
    'Une deuxième chaîne longue va forcément se former, et 16 + 2 est pair. Avec 25 points, qui commence veut un nombre impair de chaînes longues.',
  'lesson.countOnFour.title': 'Compter sur 4 × 4 points',
  'lesson.countOnFour.summary':
    'Si tu commences, tu veux deux chaînes longues. Sinon, une ou trois.',
  'lesson.countOnFour.advice':
    'Sur 4 × 4 points, fais deux chaînes longues si tu as commencé, et une sinon.',
  'lesson.countOnFour.0.task':
    'Tu as commencé, donc tu veux deux chaînes longues. Trouve le trait qui coupe la grille en deux.',
  'lesson.countOnFour.0.done':
    'Deux chaînes longues. Avec tout autre trait sûr, il n’en reste qu’une.',
  'lesson.countOnFour.1.task':
    'Tu as joué en second, donc tu veux une chaîne longue. Empêche une deuxième de se former.',
  'lesson.countOnFour.1.done': 'Il ne reste qu’une chaîne longue, et l’ordinateur doit l’ouvrir.',
  'lesson.countOnFour.2.task':
    'Les chaînes ne sont plus dessinées. Tu as commencé. Compte, puis fais tomber juste.',
  'lesson.countOnFour.2.done':
    'La rangée du haut est devenue une chaîne longue : cela fait deux. Essaie dans une vraie partie !',
  'lesson.countOnFive.title': 'Compter sur 5 × 5 points',
  'lesson.countOnFive.summary':
    'Sur la grille habituelle, tu veux impair si tu commences, et pair sinon.',
  'lesson.countOnFive.advice':
    'Sur 5 × 5 points, fais une ou trois chaînes longues si tu as commencé, et deux sinon.',
  'lesson.countOnFive.0.task':
    'Tu as commencé, et 25 points, c’est impair : tu veux donc impair. Empêche la rangée du haut de devenir une chaîne longue.',
  'lesson.countOnFive.0.done':
    'Tu l’as coupée en deux courtes. Une chaîne longue, c’est impair, et elle est toute à toi.',
  'lesson.countOnFive.1.task':
    'Tu as commencé, donc tu veux impair. Il y a deux chaînes longues pour l’instant. Assure-toi d’une troisième.',
  'lesson.countOnFive.1.done':
    'Trois chaînes longues. Tu laisses deux carrés de chacune, et tu prends toute la dernière.',
  'lesson.countOnFive.2.task':
    'Tu as joué en second, donc tu veux pair. Il y a deux chaînes longues. Empêche-les de se rejoindre.',
  'lesson.countOnFive.2.done': 'Elles restent deux, donc l’ordinateur doit en ouvrir une.',
  'lesson.countOnFive.3.task':
    'À toi maintenant. Tu as commencé. Vois les chaînes qui arrivent, compte-les, et gagne.',
  'lesson.countOnFive.3.done':
    'Un mur au milieu a fait trois chaînes longues. C’est ainsi qu’on bat Chat !',

  'lesson.shortChains.title': 'Les chaînes courtes',
  'lesson.shortChains.summary':
    'Les chaînes d’un ou deux carrés s’échangent à tour de rôle, avant les longues.',
  'lesson.shortChains.advice':
    'Donne d’abord les chaînes de un et de deux, et compte qui jouera ensuite.',
  'lesson.shortChains.0.task':
    'Les carrés isolés vont à l’un, puis à l’autre. Échange-les jusqu’à ce que l’ordinateur doive ouvrir une chaîne longue.',
  'lesson.shortChains.0.done':
    'Chaque chaîne courte passe la main une fois. Il y en avait trois, donc l’ordinateur a dû en ouvrir une longue.',
  'lesson.shortChains.1.task':
    'Gagne le plus de carrés possible. Donne d’abord la chaîne la plus courte, et ouvre une chaîne de deux au milieu.',
  'lesson.shortChains.1.done':
    'Tu en as donné un, pris deux et donné deux. Maintenant, la chaîne longue est à toi.',

  'lesson.sacrifice.title': 'Les sacrifices',
  'lesson.sacrifice.summary':
    'Donne un ou deux carrés pour obtenir le bon compte de chaînes longues.',
  'lesson.sacrifice.advice':
    'Si le compte des chaînes longues est contre toi, donne un ou deux carrés pour le changer.',
  'lesson.sacrifice.0.task':
    'Tu veux un nombre pair de chaînes longues, mais ces carrés vont n’en former qu’une. Donne un carré pour la couper en deux.',
  'lesson.sacrifice.0.done':
    'Un carré t’a offert le contrôle. Chaque trait sûr aurait perdu les neuf.',
  'lesson.sacrifice.1.task':
    'Les deux traits sûrs perdent. Donne deux carrés, pour qu’il y ait exactement deux chaînes longues.',
  'lesson.sacrifice.1.done':
    'Sans ces deux carrés, le haut et le bas ne peuvent pas former une seule chaîne. Tu gagnes d’un carré.',

  'lesson.endgame.title': 'Prévoir la fin de partie',
  'lesson.endgame.summary': 'Compte jusqu’à la fin avant de choisir quoi ouvrir et quoi laisser.',
  'lesson.endgame.advice':
    'Avant d’ouvrir, compte les deux choix jusqu’au bout. Les petites boucles passent souvent d’abord.',
  'lesson.endgame.0.task':
    'Tu mènes de deux et tu dois ouvrir quelque chose. Compte les deux choix jusqu’à la fin, puis gagne.',
  'lesson.endgame.0.done':
    'Rendre une boucle coûte quatre carrés, et une chaîne seulement deux. Ouvre donc d’abord les petites boucles.',
  'lesson.endgame.1.task':
    'Une boucle et une chaîne sont ouvertes. Garde le contrôle en payant le moins possible.',
  'lesson.endgame.1.done':
    'Tu as pris toute la boucle et laissé deux carrés de la chaîne. Cela coûte deux carrés, pas quatre.',
  'lesson.endgame.2.task':
    'Prévois tout : que vas-tu donner, que vas-tu prendre et que vas-tu laisser ? Gagne.',
  'lesson.endgame.2.done': 'Un donné, un pris, deux laissés, quatre pris. Tu gagnes cinq à trois.',

  'lesson.coins.title': 'Fils et pièces',
  'lesson.coins.summary':
    'Le même jeu, vu autrement : les carrés sont des pièces, et les traits libres sont des fils.',
  'lesson.coins.advice': 'Vois les carrés comme des pièces, et les traits libres comme des fils.',
  'lesson.coins.0.task':
    'Chaque carré est une pièce, tenue par un fil pour chaque côté qui manque. Coupe le dernier fil pour prendre la pièce.',
  'lesson.coins.0.done': 'Couper un fil, c’est comme tracer un trait.',
  'lesson.coins.1.task': 'Une chaîne est une rangée de pièces sur un fil. Prends les quatre.',
  'lesson.coins.1.done':
    'Ici, les virages ne comptent pas. Seuls comptent les fils entre les pièces.',
  'lesson.coins.2.task':
    'Prends une pièce. Puis détache les deux dernières ensemble, pour que l’ordinateur doive ouvrir la longue rangée.',
  'lesson.coins.2.done': 'C’est le double cadeau, avec des fils et des pièces.',

  'lesson.nimstring.title': 'À la découverte de Nimstring',
  'lesson.nimstring.summary':
    'Oublie le score, et demande-toi seulement qui doit ouvrir la première chaîne longue.',
  'lesson.nimstring.advice':
    'Regarde chaque zone à part, et demande-toi qui n’aura plus de trait sûr.',
  'lesson.nimstring.0.task':
    'Dans Nimstring, seul le contrôle compte. Coupe le fil qui ne laisse aucune coupe sûre à l’ordinateur.',
  'lesson.nimstring.0.done':
    'Tu as joué le dernier coup sûr, donc l’ordinateur a ouvert une chaîne longue. C’est gagné à Nimstring.',
  'lesson.nimstring.1.task':
    'Il y avait deux zones égales, et l’ordinateur vient de jouer dans celle du haut. Copie son coup.',
  'lesson.nimstring.1.done':
    'Deux zones égales s’annulent : à chaque coup joué dans l’une, tu réponds dans l’autre.',
  'lesson.nimstring.2.task':
    'Cette fois, l’ordinateur a choisi un autre coup en haut. Rends les zones égales à nouveau.',
  'lesson.nimstring.2.done':
    'Chaque zone a un nombre, son nimber. Deux nimbers égaux s’annulent, même si les zones ne se ressemblent pas.',

  'character.duck.name': 'Canard',
  'character.duck.rank': 'Gourmand',
  'character.duck.knows': 'Avale les chaînes, mais rate parfois un carré isolé.',
  'character.fox.name': 'Renard',
  'character.fox.rank': 'Rusé',
  'character.fox.knows': 'Cède deux carrés pour en gagner plus, mais ne compte pas les chaînes.',
  'character.owl.name': 'Hibou',
  'character.owl.rank': 'Sage',
  'character.owl.knows': 'Calcule toute la fin de partie et trouve des sacrifices.',
  'first.title': 'Que veux-tu faire ?',
  'first.animal': 'Avec un animal',
  'first.friend': 'Avec un ami',
  'first.show': 'Montre-moi',
  'first.again': 'Montrer encore',
  'read.title': 'Lis-moi',
  'read.about': 'Lit les consignes, les indices et les leçons pour {name}.',
  'read.noVoice': 'Cet ordinateur n’a pas de voix en français. Un adulte peut en installer une.',

  'ways.headStartOf': '{count, plural, one {# carré} other {# carrés}} d’avance',
  'ways.fair': 'Équilibrer la partie',
  'ways.fairAbout': 'Donne de l’avance selon les parties de chacun, et l’ajuste à la revanche.',

  'learn.journey': 'Le voyage',
  'land.snail': 'Le jardin d’Escargot',
  'land.duck': 'La mare de Canard',
  'land.rabbit': 'Le pré de Lapin',
  'land.turtle': 'La plage de Tortue',
  'land.fox': 'La forêt de Renard',
  'land.cat': 'La ville de Chat',
  'land.owl': 'Les collines de Hibou',
  'land.raven': 'La montagne de Corbeau',
  'journey.tap': 'Touche l’anneau doré pour continuer.',
  'journey.done': 'Tu as fait toutes les étapes. Tu peux rejouer celle que tu veux.',
  'journey.stop':
    'Étape {number, number} : {title}{stars, plural, =0 {} one {, # étoile} other {, # étoiles}}',
  'journey.reward':
    'Un autocollant, {sticker}, et {stars, plural, one {# étoile} other {# étoiles}}',
  'journey.puzzle': 'Un défi',
  'journey.ending': 'Gagne cette fin de partie',
  'journey.endingTask': 'Joue jusqu’au dernier trait, et finis avec le plus de carrés.',
  'journey.endingDone': 'Tu as le plus de carrés, tu as gagné !',
  'journey.game': 'Une partie avec {name}',
  'album.title': 'Autocollants',
  'album.how':
    'Chaque étape du voyage donne un autocollant. Touches-en un pour le mettre sur tes carrés.',

  'size.shape': 'Une forme de {count, plural, one {# carré} other {# carrés}}',
  'shape.named': '{name}, {count, plural, one {# carré} other {# carrés}}',
  'shape.title': 'Formes',
  'shape.about': 'Ou à peindre',
  'shape.rectangle': 'Rectangle',
  'shape.painted': 'Ta forme',
  'shape.paint': 'Peins la tienne',
  'shape.paintHow': 'Touche les carrés où tu veux jouer.',
  'shape.clear': 'Tout effacer',
  'shape.keep': 'La garder',
  'shape.forget': 'Retirer de la liste',
  'error.load.shape':
    'Une forme demande des rangées de même longueur, avec # ou 1 pour un carré et . ou 0 pour un vide, et au moins un carré.',
  'error.load.shapeSize': 'La forme n’a pas la taille du plateau.',

  'shape.corner': 'Coin',
  'shape.plus': 'Croix',
  'shape.cup': 'Tasse',
  'shape.stairs': 'Escalier',
  'shape.chair': 'Chaise',
  'shape.ring': 'Anneau',
  'shape.flag': 'Drapeau',
  'shape.pyramid': 'Pyramide',
  'shape.dog': 'Chien',
  'shape.arrow': 'Flèche',
  'shape.diamond': 'Losange',
  'shape.bridge': 'Pont',
  'shape.key': 'Clé',
  'shape.cactus': 'Cactus',
  'shape.mushroom': 'Champignon',
  'shape.duck': 'Canard',
  'shape.tree': 'Arbre',
  'shape.boat': 'Bateau',
  'shape.heart': 'Cœur',
  'shape.fish': 'Poisson',
  'shape.turtle': 'Tortue',
  'shape.house': 'Maison',
  'shape.crown': 'Couronne',
  'shape.umbrella': 'Parapluie',
  'shape.rocket': 'Fusée',
  'shape.rabbit': 'Lapin',
  'shape.cat': 'Chat',
  'shape.car': 'Voiture',
  'shape.star': 'Étoile',
  'shape.whale': 'Baleine',
  'shape.robot': 'Robot',
  'shape.dinosaur': 'Dinosaure',
  'shape.owl': 'Hibou',
  'shape.butterfly': 'Papillon',
  'shape.castle': 'Château',
  'cup.all': 'Tournois',
  'cup.about':
    'Organise une coupe en famille ou un tournoi de club. L’application forme les paires et tient le classement.',
  'cup.new': 'Nouveau tournoi',
  'cup.familyName': 'Coupe de la famille',
  'cup.clubName': 'Tournoi du club',
  'cup.guest': 'Ajoute le nom d’un invité',
  'cup.everyone': 'Tout le monde',
  'cup.nobody': 'Personne',
  'cup.entrants': '{count, plural, one {# joueur} other {# joueurs}}',
  'cup.system': 'Qui rencontre qui',
  'cup.allPlayAll': 'Chacun contre chacun',
  'cup.allPlayAll.about': 'Tout le monde se rencontre. Idéal en petit groupe.',
  'cup.allPlayAll.order':
    'Une victoire vaut 1 point et une égalité ½. À points égaux, le départage compte les points gagnés entre eux, puis viennent les victoires.',
  'cup.knockout': 'Élimination directe',
  'cup.knockout.about': 'Les gagnants continuent, jusqu’au dernier.',
  'cup.knockout.order':
    'Celui qui va le plus loin est premier. Une égalité se rejoue, et l’autre joueur commence.',
  'cup.swiss': 'Système suisse',
  'cup.swiss.about': 'Les scores égaux se rencontrent, sans élimination. Idéal en grand groupe.',
  'cup.swiss.order':
    'Une victoire ou une exemption vaut 1 point et une égalité ½. À points égaux, le départage additionne les points des adversaires, puis viennent les victoires.',
  'cup.twice': 'Aller et retour',
  'cup.twiceAbout': 'Chaque paire joue deux fois, et chacun commence une fois.',
  'cup.length': 'Nombre de tours',
  'cup.rounds': '{count, plural, one {# tour} other {# tours}}',
  'cup.draw': 'Tirer au sort',
  'cup.round': 'Tour {number}',
  'cup.roundOf': 'Tour {number} sur {total}',
  'cup.theFinal': 'La finale',
  'cup.earlier': 'Tour précédent',
  'cup.later': 'Tour suivant',
  'cup.next': 'Ensuite : {name} et {other}',
  'cup.backTo': 'Retour à {name}',
  'cup.seeWinner': 'Qui gagne le tournoi ?',
  'cup.resume': 'Reprendre : {name} et {other}',
  'cup.play': 'Jouer {name} contre {other}',
  'cup.games': 'Parties',
  'cup.starts': 'Commence',
  'cup.result': 'Résultat',
  'cup.resultOf': 'Résultat de {name} contre {other}',
  'cup.howTo':
    'Le premier nom commence. Appuie entre deux noms pour noter une partie sur papier ou corriger un résultat.',
  'cup.whoWon': 'Qui a gagné ?',
  'cup.notPlayed': 'Pas encore jouée',
  'cup.recordStays': 'Les pages des joueurs gardent la partie telle qu’elle a été jouée.',
  'cup.redraws': 'Un autre gagnant change les tours suivants.',
  'cup.bye': 'Exempt',
  'cup.resting': 'Exemption : {name}',
  'cup.pairAgain': 'Refaire les paires de ce tour',
  'cup.waits': 'Le prochain tour attend qu’il y ait plus de joueurs.',
  'cup.attendance': 'Qui est là',
  'cup.absent': 'Absence',
  'cup.out': 'Hors course',
  'cup.absentAbout':
    'Qui n’est pas coché ne joue pas avant son retour. Les parties qui ont un résultat ne changent pas.',
  'cup.absentIsOut': 'Qui n’est pas coché ne joue pas, et est éliminé à la fin du tour.',
  'cup.isAway': 'Noter l’absence de {name} ?',
  'cup.closesRound': 'Sa partie est la dernière de ce tour. Le tour se terminera sans elle.',
  'cup.dropsGame':
    'Sa partie a déjà commencé. Elle reste dans la bibliothèque, mais ne comptera pas.',
  'cup.bracket': 'En route vers la finale',
  'cup.table': 'Classement',
  'cup.final': 'Classement final',
  'cup.big': 'Affichage en grand',
  'cup.place': 'Place',
  'cup.points': 'Points',
  'cup.tieBreak': 'Départage',
  'cup.roundsThrough': 'Tours',
  'cup.wonBy': 'Victoire de {name}',
  'cup.certificate': 'Diplôme',
  'cup.certificates': 'Diplômes',
  'cup.deed': 'Place {number} sur {total}',
  'cup.wellPlayed': 'Bien joué !',
  'cup.champion': 'Vainqueur',
  'cup.delete': 'Supprimer « {name} » ?',
  'cup.deleteAbout':
    'Ses paires et son classement disparaissent pour de bon. Ses parties sont conservées.',
  'cup.error.tooFew': 'Un tournoi demande au moins deux joueurs.',
  'cup.error.tooMany': 'Un tournoi accueille au plus {most} joueurs.',
  'cup.error.alreadyIn': 'Un joueur de ce nom est déjà dans le tournoi.',
  'cup.error.tooLate': 'Personne ne peut rejoindre une élimination directe après le premier tour.',
  'class.title': 'Classe',
  'class.about':
    'Colle la liste de ta classe, et chaque élève aura son joueur. Cette page montrera où en est chacun.',
  'class.paste': 'Coller une liste',
  'class.list': 'La liste des noms',
  'class.howTo':
    'Copie les noms depuis un tableur ou un registre, et colle-les. Tu les verras ici avant tout ajout.',
  'class.name': 'Nom de la classe',
  'class.nameAbout':
    'Colle la même liste sous le même nom sur chaque ordinateur : leurs sauvegardes se réuniront sans doublon.',
  'class.hasHeading': 'La première ligne est un titre',
  'class.eachCell': 'Une ligne contient plusieurs élèves',
  'class.columns': 'Colonnes qui forment le nom',
  'class.swap': 'Inverser l’ordre',
  'class.nameFirst': 'Indique d’abord la classe.',
  'class.allHere':
    'Pour un autre élève du même nom, ajoute une initiale. Pour changer un élève de classe, ouvre sa page dans Joueurs.',
  'class.preview': 'Les noms tels qu’ils sont lus',
  'class.isHere': '(déjà là)',
  'class.add':
    '{count, plural, =0 {Ajouter des joueurs} one {Ajouter # joueur} other {Ajouter # joueurs}}',
  'class.added': '{count, plural, one {# joueur ajouté} other {# joueurs ajoutés}}',
  'class.table': 'Progrès de chacun',
  'class.stops': 'Étapes',
  'class.lessons': 'Leçons',
  'class.puzzles': 'Défis',
  'class.stuck': 'Bloque sur',
  'class.stuckAt': 'Bloque sur : {text}',
  'class.key':
    'Une compétence montre la part des occasions saisies dans les dernières parties, ou un tiret s’il y en a trop peu. Trois échecs sans réussite comptent comme un blocage.',
  'class.merging':
    'Pour réunir le travail d’autres ordinateurs, restaure leurs sauvegardes dans les réglages.',
  'error.listTooLong': 'Une liste peut avoir au plus {most} noms.',
  'pin.name': 'Code PIN',
  'pin.about':
    'Protège les règles de la classe, les noms, les résultats, la suppression et la restauration.',
  'pin.choose': 'Choisis un code PIN',
  'pin.deters':
    'Prends 4 à 8 chiffres. Un code dissuade un élève curieux. Il ne sécurise rien, car n’importe qui peut l’enlever sur cet ordinateur.',
  'pin.ask': 'Saisis le code PIN',
  'pin.wrong': 'Ce n’est pas le bon code.',
  'pin.forgotten': 'Pour enlever un code oublié, lance ceci dans un terminal : {text}',
  'error.locked': 'Il faut le code PIN.',
  'error.badPin': 'Un code PIN a de 4 à 8 chiffres.',
  'plan.title': 'Fiches de séance',
  'plan.number': 'Séance {number} : {text}',
  'plan.length': 'Une séance de 45 minutes, dès 7 ans',
  'plan.minutes': 'Minutes',
  'plan.activity': 'Déroulement',
  'plan.needs':
    'Il faut un projecteur, une page de grilles par binôme et une page de défis par élève. Les deux suivent, avec les réponses à la fin. Active Coordonnées dans les réglages pour que les élèves annoncent des traits comme a1-b1.',
  'plan.howToSolve': 'Tes carrés portent un X. Trace tout ton tour, et numérote tes traits.',
  'plan.safeLines': 'Les traits sûrs',
  'plan.safeLines.aim': 'Les élèves apprennent les règles et prévoient un coup.',
  'plan.safeLines.0':
    'Montre la leçon « {rules} » dans Apprendre. Les élèves annoncent les traits. Insiste : qui ferme un carré rejoue.',
  'plan.safeLines.1':
    'Les binômes jouent deux parties sur les grilles, chacun commençant une fois. Demande-leur de repérer ce qui précède la prise d’un carré.',
  'plan.safeLines.2':
    'Recueille leurs remarques : quelqu’un a tracé un troisième côté. Faites ensemble « {thirdSide} », en votant avant chaque trait.',
  'plan.safeLines.3':
    'Les élèves résolvent les défis seuls, puis comparent à deux. Ceux qui ont fini rejouent, en disant « sûr » ou « cadeau » avant chaque trait.',
  'plan.safeLines.4':
    'Demande : un trait touche deux carrés, que faut-il vérifier ? (Qu’aucun n’a déjà deux côtés.) Que se passe-t-il quand il n’y a plus de trait sûr ?',
  'plan.chains': 'Compter les chaînes',
  'plan.chains.aim': 'Les élèves comptent ce que coûte chaque choix et prennent le moins cher.',
  'plan.chains.0':
    'Rappelle ce qu’est un trait sûr. Montre « {chains} » dans Apprendre, et fais deviner combien de carrés vont tomber avant de les prendre.',
  'plan.chains.1':
    'Les binômes jouent jusqu’au dernier trait sûr, puis s’arrêtent. Ils colorient chaque chaîne d’une couleur, notent sa longueur et reprennent.',
  'plan.chains.2':
    'Demande quelle chaîne ils ont donnée d’abord, et pourquoi. Faites ensemble « {smallest} », en comptant chaque chaîne à voix haute.',
  'plan.chains.3':
    'Les élèves résolvent les défis, en notant d’abord la longueur de chaque chaîne. Ceux qui ont fini rejouent, et prédisent le score après le dernier trait sûr.',
  'plan.chains.4':
    'Demande : il reste des chaînes de 1, 3 et 5, et tu dois ouvrir. Si chacun donne la plus petite et prend tout, quel est le score ? (3 pour toi, 6 pour l’autre.)',
  'plan.doubleDeal': 'Moins maintenant, plus après',
  'plan.doubleDeal.aim':
    'Les élèves comparent deux plans jusqu’au bout et voient que tout prendre peut faire perdre.',
  'plan.doubleDeal.0':
    'Dessine au tableau une chaîne de 3 et une de 5, et ouvre la courte. La classe prend les trois. Qui doit ouvrir la longue ? Elle perd 3 à 5.',
  'plan.doubleDeal.1':
    'Les binômes recopient la position et cherchent à la gagner. Indice après cinq minutes : faut-il prendre tous les carrés ? (En prendre un, en laisser deux, et gagner 6 à 2.)',
  'plan.doubleDeal.2':
    'Un binôme montre sa solution. Faites « {doubleDeal} » dans Apprendre, puis « {control} » s’il reste du temps.',
  'plan.doubleDeal.3':
    'Les élèves résolvent les défis et notent le score des deux plans. Ceux qui ont fini jouent sur les grilles, ou lancent un tournoi depuis le menu.',
  'plan.doubleDeal.4':
    'Demande : quand faut-il quand même tout prendre ? (Dans la dernière chaîne, ou quand ce qui reste vaut moins que ce qu’on donnerait.)',
} satisfies Messages;
