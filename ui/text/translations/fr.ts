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
    'Grille, {size}. Les flèches vont de point en point. Appuie sur Entrée sur deux points pour les relier. D décrit un carré, B décrit la grille et T permet de taper un trait.',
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
    'Un seul fichier contient tous les joueurs, les parties et les réglages. Le restaurer ajoute ses joueurs et ses parties, et applique ses réglages.',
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
  'count.favoured': 'le compte est bon pour l’instant',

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
    'Trace un trait sûr, mais choisis bien : certains finissent mieux que d’autres.',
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
  'fact.openedLonger.title': 'La chaîne plus longue ouverte',
  'fact.openedLonger': `${WHO_HAS} donné ${BOXES}. Un autre trait n’en donnait que {instead}.`,
  'fact.openedWrong.title': 'La mauvaise chaîne ouverte',
  'fact.openedWrong': `${WHO_HAS} donné ${BOXES}. Il valait mieux ouvrir ailleurs, et {ring, select, true {donner une boucle de} other {en donner}} {instead}.`,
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
  'fact.lostChainFight': `{you, select, true {Tu avais} other {{name} avait}} besoin d’un nombre ${PARITY} de chaînes longues. Après ce trait, si chacun joue au mieux, {chains, plural, =0 {il n’y en a aucune} one {il y a # chaîne longue} other {il y a # chaînes longues}}, et l’autre joueur prend le contrôle.`,
  'fact.missedSacrifice.title': 'Sacrifice manqué',
  'fact.missedSacrifice': `${WHO_HAS} joué un trait sûr, mais donner ${BOXES} ici aurait rapporté davantage ensuite.`,
  'fact.weakerSafeLine.title': 'Un trait sûr moins bon',
  'fact.weakerSafeLine':
    '{you, select, true {Tu n’as} other {{name} n’a}} rien donné, mais un autre trait sûr mène à une meilleure fin.',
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
  'review.moments': 'Moments clés',
  'review.proofsOnly':
    'Avec ces règles, le coach ne juge que les coups qu’il peut prouver, vers la fin.',
  'review.suggestionsOnly':
    'Avec ces règles, le coach ne peut pas juger une partie à trois ou à quatre.',
  'review.noMoments': 'Aucune erreur nette n’a été trouvée.',
  'review.decisive': 'La grande leçon de cette partie',
  'review.move': 'Coup {number, number}',
  'review.startTitle': 'Le début',
  'review.start': 'Avance, ou choisis un moment clé.',
  'review.unchecked': 'Ce coup n’a pas encore été vérifié.',
  'review.best': `${WHO_HAS} joué un des meilleurs traits.`,
  'review.unjudged': 'Le coach n’a pas d’avis sur ce coup.',
  'review.cost': `À la fin, cela coûte {proved, select, true {} other {environ }}${BOXES}.`,
  'review.blunder':
    'Cela change {before, select, win {une victoire} other {une égalité}} en {after, select, tie {égalité} other {défaite}}.',
  'review.better': 'Mieux',
  'review.tryAgain': 'Réessayer',
  'review.lesson': 'Leçon : {title}',
  'review.find': 'Trouve un meilleur trait',
  'review.findBody': 'Trace le trait que tu jouerais maintenant.',
  'review.found':
    'Oui ! C’est {proved, select, true {un des meilleurs traits} other {un meilleur trait}}.',
  'review.notFound': `Pas celui-là : il coûte {proved, select, true {} other {environ }}${BOXES}. Essaies-en un autre.`,
  'review.follows': 'La suite',
  'review.followsBody':
    '{proved, select, true {Si chacun joue au mieux,} other {Si chacun joue bien, d’après ce que voit le coach,}} la partie {finished, select, true {finit} other {continue}} ainsi : {scores}.',
  'review.backToGame': 'Retour au coup',

  'step.back': 'Reculer d’un coup',
  'step.forward': 'Avancer d’un coup',
  'step.previousMoment': 'Moment clé précédent',
  'step.nextMoment': 'Moment clé suivant',
  'step.playOn': 'Jouer',
  'step.playOnTip': 'Commencer une nouvelle partie depuis cette position',
  'step.analyse': 'Analyser',

  'analysis.title': 'Grille d’analyse',
  'analysis.about': 'Trace ou colle une position, et vois ce que vaut chaque trait.',
  'analysis.toMove': 'À {name} de jouer',
  'analysis.over': 'La partie est finie',
  'analysis.unknown': 'Cette position est trop complexe pour être prouvée en si peu de temps.',
  'analysis.keyMisere':
    'Chaque nombre dit combien de carrés celui qui joue prend encore de moins que l’autre après ce trait. Clique sur un trait tracé pour l’effacer.',
  'analysis.key':
    'Chaque nombre dit combien de carrés celui qui joue gagne encore de plus que l’autre après ce trait. Avec un point d’interrogation, c’est une estimation. Clique sur un trait tracé pour l’effacer.',
  'analysis.longer': 'Réfléchir plus',
  'analysis.best': 'Meilleur',
  'analysis.good': 'Bon trait',
  'analysis.swap': 'Changer de camp',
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
  'lesson.rules.0.task': 'Trace un trait entre deux points voisins.',
  'lesson.rules.0.done': 'Voilà un coup ! Ensuite, l’ordinateur trace un trait lui aussi.',
  'lesson.rules.1.task': 'Ce carré a trois côtés. Trace le dernier pour le prendre.',
  'lesson.rules.1.done': 'Le carré est à toi ! Peu importe qui a tracé les autres côtés.',
  'lesson.rules.2.task': 'Quand tu prends un carré, tu rejoues. Prends les deux carrés.',
  'lesson.rules.2.done':
    'Deux en un tour ! Quand tous les traits sont tracés, qui a le plus de carrés gagne.',

  'lesson.thirdSide.title': 'Le troisième côté',
  'lesson.thirdSide.summary': 'Si tu traces le troisième côté d’un carré, l’autre joueur le prend.',
  'lesson.thirdSide.0.task':
    'Ce carré a deux côtés. Ne trace pas le troisième ! Trace un trait ailleurs.',
  'lesson.thirdSide.0.done': 'C’est un trait sûr. L’ordinateur n’a rien à prendre.',
  'lesson.thirdSide.1.task': 'Ici, la plupart des traits donnent des carrés. Trouve un trait sûr.',
  'lesson.thirdSide.1.done':
    'Il est sûr ! Regarde toujours les carrés des deux côtés de ton trait.',

  'lesson.chains.title': 'Les chaînes',
  'lesson.chains.summary': 'Les carrés d’une chaîne tombent l’un après l’autre.',
  'lesson.chains.0.task': 'Prends le premier carré, et le suivant est prêt. Prends les trois.',
  'lesson.chains.0.done': 'C’est une chaîne. Qui l’ouvre la donne tout entière.',
  'lesson.chains.1.task': 'Les chaînes peuvent faire des virages. Prends les cinq carrés.',
  'lesson.chains.1.done':
    'Cinq en un tour ! Une chaîne de trois carrés ou plus s’appelle une chaîne longue.',

  'lesson.smallest.title': 'Donner le moins possible',
  'lesson.smallest.summary': 'Quand il n’y a plus de trait sûr, donne le moins possible.',
  'lesson.smallest.0.task': 'Plus aucun trait n’est sûr. Donne le moins de carrés possible.',
  'lesson.smallest.0.done':
    'Tu n’as donné qu’un carré. L’ordinateur a dû rejouer, et il t’a ouvert la grande chaîne !',
  'lesson.smallest.1.task': 'Compte les carrés de chaque chaîne. Puis donne la plus petite.',
  'lesson.smallest.1.done':
    'Un carré, ce n’est pas cher. Et l’ordinateur t’a ouvert une chaîne longue.',

  'lesson.doubleDeal.title': 'Le double cadeau',
  'lesson.doubleDeal.summary': 'Laisse les deux derniers carrés, et gagne la chaîne suivante.',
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

  'lesson.longChainRule.title': 'La règle des chaînes longues',
  'lesson.longChainRule.summary':
    'Le nombre de chaînes longues, pair ou impair, décide qui prend le contrôle.',
  'lesson.longChainRule.0.task':
    'Ces rangées peuvent faire une chaîne longue ou deux. Tu veux un nombre pair, alors fais-en deux.',
  'lesson.longChainRule.0.done':
    'Avec deux chaînes longues, l’ordinateur a dû en ouvrir une. Avec une seule, ç’aurait été à toi.',
  'lesson.longChainRule.1.task':
    'Cette fois, tu veux un nombre impair. Il y a une chaîne longue pour l’instant. Fais qu’il y en ait trois.',
  'lesson.longChainRule.1.done':
    'Trois chaînes longues, et tu as le contrôle. Compte-les tant qu’il reste des traits sûrs.',
  'lesson.longChainRule.2.task':
    'Qui commence veut que points plus chaînes longues fassent un nombre pair. Tu as commencé, et il y a 16 points. Gagne.',
  'lesson.longChainRule.2.done':
    'Une deuxième chaîne longue va forcément se former, et 16 + 2 est pair. Avec 25 points, qui commence veut un nombre impair de chaînes longues.',

  'lesson.shortChains.title': 'Les chaînes courtes',
  'lesson.shortChains.summary':
    'Les chaînes d’un ou deux carrés s’échangent à tour de rôle, avant les longues.',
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
} satisfies Messages;
