import type { Messages } from '../english';

const BOXES = '{count, plural, one {# caja} other {# cajas}}';
const PARITY = '{parity, select, odd {impar} other {par}}';

export default {
  'app.name': 'Puntos y cajas',
  'app.title': '{file} – Puntos y cajas',

  'common.ok': 'Aceptar',
  'common.cancel': 'Cancelar',
  'common.back': 'Volver',
  'common.close': 'Cerrar',
  'common.delete': 'Borrar',

  'colour.blue': 'Azul',
  'colour.orange': 'Naranja',
  'colour.green': 'Verde',
  'colour.pink': 'Rosa',
  'colour.gold': 'Dorado',
  'colour.violet': 'Morado',

  'player.numbered': '{name} {number}',
  'player.you': 'Tú',

  'character.snail.name': 'Caracol',
  'character.snail.rank': 'Principiante',
  'character.snail.knows': 'Solo ve algunas cajas, y regala otras.',
  'character.rabbit.name': 'Liebre',
  'character.rabbit.rank': 'Fácil',
  'character.rabbit.knows': 'Toma todas las cajas y evita los terceros lados.',
  'character.turtle.name': 'Tortuga',
  'character.turtle.rank': 'Prudente',
  'character.turtle.knows': 'Si tiene que dar cajas, da las menos posibles.',
  'character.cat.name': 'Gato',
  'character.cat.rank': 'Fuerte',
  'character.cat.knows': 'Cuenta las cadenas largas y cede dos cajas para ganar más.',
  'character.raven.name': 'Cuervo',
  'character.raven.rank': 'Experto',
  'character.raven.knows': 'Piensa muchas jugadas, y no falla cuando ya ve el final.',

  'computer.play': 'Contra la máquina',
  'computer.playShort': 'Máquina',
  'computer.change': 'Cambiar de rival',
  'computer.changeShort': 'Rival',
  'computer.choose': 'Elige un rival',
  'computer.skip': 'Saltar',
  'computer.offerUp': '¡No paras de ganar! Prueba con {name}',
  'computer.offerDown': 'Prueba una partida más fácil con {name}',

  'size.dots': '{columns} × {rows} puntos',
  'size.boxes': '{columns} × {rows} cajas',
  'size.both': '{dotColumns} × {dotRows} puntos, {columns} × {rows} cajas',

  'turn.of': 'Turno de {name}',
  'turn.again': '¡{name}, juega otra vez!',
  'turn.you': 'Tu turno',
  'turn.youAgain': '¡Juega otra vez!',
  'turn.computerAgain': '{name} juega otra vez',
  'turn.thinking': 'Pensando…',
  'turn.first': 'Traza una línea entre dos puntos',
  'turn.boxesLeft': '{count, plural, one {Queda # caja} other {Quedan # cajas}}',
  'turn.closed': 'Cerrar una caja te da otra línea',
  'turn.lineTaken': 'Esa línea ya está trazada. Prueba otra.',
  'turn.mustTake': 'Primero hay que cerrar una caja.',

  'score.list': 'Marcador',
  'score.of': '{name} {score, number}',
  'score.boxes': BOXES,

  'finish.winner': '¡Gana {name}!',
  'finish.you': '¡Ganaste!',
  'finish.tie': '¡Empate!',
  'finish.won': 'con {count, number} de {total, plural, one {# caja} other {# cajas}}',
  'finish.wonFewest': 'con solo {count, number} de {total, plural, one {# caja} other {# cajas}}',
  'finish.tied': `{names} empatan con ${BOXES}`,

  'action.newGame': 'Nueva',
  'action.rematch': 'Revancha',
  'action.takeBack': 'Deshacer',
  'action.redo': 'Rehacer',
  'action.continue': 'Continuar',
  'action.finish': 'Terminar ya',
  'action.help': 'Cómo jugar',
  'action.quit': 'Salir',
  'action.menu': 'Menú',
  'action.open': 'Abrir…',
  'action.recent': 'Archivos recientes…',
  'action.save': 'Guardar',
  'action.saveAs': 'Guardar como…',
  'action.copy': 'Copiar la partida como texto',
  'action.paste': 'Pegar una partida…',
  'action.fullScreen': 'Pantalla completa',
  'action.settings': 'Ajustes…',

  'menu.game': 'Partida',
  'menu.edit': 'Edición',
  'menu.view': 'Ver',
  'menu.window': 'Ventana',
  'menu.help': 'Ayuda',

  'mac.about': 'Acerca de Puntos y cajas',
  'mac.services': 'Servicios',
  'mac.hide': 'Ocultar Puntos y cajas',
  'mac.hideOthers': 'Ocultar otros',
  'mac.showAll': 'Mostrar todo',
  'mac.undo': 'Deshacer escritura',
  'mac.redo': 'Rehacer escritura',
  'mac.cut': 'Cortar',
  'mac.copy': 'Copiar',
  'mac.paste': 'Pegar',
  'mac.selectAll': 'Seleccionar todo',
  'mac.fullScreen': 'Pantalla completa',
  'mac.minimize': 'Minimizar',
  'mac.zoom': 'Zoom',
  'mac.close': 'Cerrar ventana',

  'key.ctrl': 'Ctrl+{key}',
  'key.ctrlShift': 'Ctrl+Mayús+{key}',

  'appearance.title': 'Aspecto',
  'appearance.system': 'Como el sistema',
  'appearance.light': 'Claro',
  'appearance.dark': 'Oscuro',
  'appearance.pencil': 'Lápiz y papel',
  'appearance.chalkboard': 'Pizarra',
  'appearance.contrast': 'Alto contraste',

  'settings.title': 'Ajustes',
  'settings.language': 'Idioma',
  'settings.mute': 'Sin sonidos',
  'settings.reduceMotion': 'Menos movimiento',
  'settings.showMenuBar': 'Mostrar la barra de menús',
  'settings.classroom': 'Reglas de clase',
  'settings.classroomAbout': 'No hay pistas ni se puede deshacer en ninguna partida.',
  'settings.showCoordinates': 'Coordenadas',
  'settings.showCoordinatesAbout': 'Letras y números para dictar las líneas.',
  'settings.offerFinish': 'Ofrecer terminar las partidas decididas',
  'settings.offerFinishAbout':
    'Cuando ya nadie puede alcanzar a quien va ganando, un botón traza el resto.',
  'settings.textSize': 'Tamaño del texto',

  'textSize.normal': 'Texto normal',
  'textSize.large': 'Texto grande',
  'textSize.double': 'Texto de tamaño doble',

  'say.drew':
    '{you, select, true {Trazaste} other {{name} trazó}} {lines}{boxes, plural, =0 {} one { y {you, select, true {tomaste} other {tomó}} # caja} other { y {you, select, true {tomaste} other {tomó}} # cajas}}.',
  'say.backTo':
    '{count, plural, =0 {De vuelta al tablero vacío.} other {De vuelta a la jugada #.}}',
  'say.dot': '{dot}. {count, plural, =0 {No hay líneas libres.} other {Libre hacia {names}.}}',
  'say.held': 'Desde {dot}. Elige el otro extremo con una flecha y pulsa Enter.',
  'say.freeBox':
    'La caja {box} tiene {count, plural, one {# lado libre} other {# lados libres}}: {names}.',
  'say.ownedBox': 'La caja {box} ya está tomada: {name}.',
  'say.board': '{size}. {scores}.',
  'say.threeSides':
    '{count, plural, =0 {Ninguna caja tiene tres lados.} other {Con tres lados: {names}.}}',
  'say.twoSides':
    '{count, plural, =0 {Ninguna caja tiene dos lados.} other {Con dos lados: {names}.}}',
  'say.freeLines':
    '{count, plural, =0 {No hay líneas libres.} one {# línea libre: {names}.} other {# líneas libres: {names}.}}',
  'say.markedBoxes': '{count, plural, one {Caja marcada} other {Cajas marcadas}}: {names}.',
  'say.markedLines': '{count, plural, one {Línea marcada} other {Líneas marcadas}}: {names}.',
  'say.more': '{count, number} más',

  'typed.label': 'Escribe los dos puntos de una línea y pulsa Enter',
  'typed.notALine': '“{text}” no es una línea de este tablero.',
  'typed.notNow': 'No es tu turno.',

  'board.label':
    'Tablero, {size}. Las flechas van de punto en punto. Pulsa Enter en dos puntos para unirlos. {alt}D describe una caja, {alt}B describe el tablero y {alt}T te deja escribir una línea.',
  'board.zoomIn': 'Acercar',
  'board.zoomOut': 'Alejar',
  'board.fit': 'Ajustar',
  'board.panTip': 'Mueve el tablero con la rueda, el botón derecho o dos dedos',

  'takeBack.title': '¿Permitir deshacer?',
  'takeBack.body':
    'En papel, una línea se queda donde se traza. ¿Todos aceptan que se pueda deshacer en esta partida?',
  'takeBack.bodyAlone':
    'En papel, una línea se queda donde se traza. A la máquina no le molesta: ¿permitir deshacer en esta partida?',
  'takeBack.yesAlone': 'Permitir',
  'takeBack.yes': 'Todos aceptamos',
  'takeBack.no': 'Las líneas se quedan',

  'new.title': 'Nueva partida',
  'new.board': 'Tablero',
  'new.custom': 'A medida',
  'new.anySize': 'Cualquier tamaño',
  'new.columns': 'Puntos a lo ancho',
  'new.rows': 'Puntos a lo alto',
  'new.badSize':
    'Elige un número entero de {minDots} a {maxDots} puntos (de {min} a {max} cajas) por lado.',
  'new.players': 'Jugadores',
  'new.name': 'Nombre del jugador {number}',
  'new.colour': 'Color del jugador {number}',
  'new.kind': 'Quién es el jugador {number}',
  'new.person': 'Persona',
  'new.computers': 'Máquina',
  'new.level': '{name} ({rank})',
  'new.add': 'Añadir un jugador',
  'new.remove': 'Quitar a {name}',
  'new.starter': 'Quién empieza',
  'new.kept': 'La partida del tablero te esperará en Continuar.',
  'new.start': 'Empezar',

  'ways.title': 'Formas de jugar',
  'ways.practice': 'Práctica: no cuenta para nadie',
  'ways.mustTake': 'Caja obligatoria',
  'ways.mustTakeAbout': 'Si puedes cerrar una caja, tienes que hacerlo.',
  'ways.misere': 'Gana quien tiene menos cajas',
  'ways.misereAbout': 'Al revés: haz que las tomen los demás.',
  'ways.headStart': 'Ventaja',
  'ways.noHeadStart': 'Sin ventaja',
  'ways.headStartFor': 'Ventaja para {you, select, true {ti} other {{name}}}',
  'ways.startsWith':
    '{you, select, true {Empiezas} other {{name} empieza}} con {count, plural, one {# caja} other {# cajas}}',

  'start.title': 'Líneas al empezar',
  'start.empty.name': 'Vacío',
  'start.empty.about': 'Al empezar no hay ninguna línea trazada.',
  'start.swedish.name': 'Sueco',
  'start.swedish.about': 'Al empezar, todo el borde está trazado.',
  'start.icelandic.name': 'Islandés',
  'start.icelandic.about': 'Al empezar, el borde izquierdo y el de abajo están trazados.',
  'start.random.name': 'Al azar',
  'start.random.about': 'Al empezar hay algunas líneas seguras repartidas.',

  'match.title': 'Serie',
  'match.none': 'Una partida',
  'match.bestOf': 'Al mejor de {count, number} partidas',
  'match.game': 'Partida {number, number} de {total, number}',
  'match.games': 'Partidas ganadas: {scores}',
  'match.gamesWon': '{count, plural, one {# partida ganada} other {# partidas ganadas}}',
  'match.next': 'Siguiente',
  'match.won': '¡{you, select, true {Ganaste} other {{name} gana}} la serie!',
  'match.tied': '¡La serie termina en empate!',

  'clock.title': 'Reloj',
  'clock.none': 'Sin reloj',
  'clock.perLine': '{count, plural, one {# segundo} other {# segundos}} por línea',
  'clock.about':
    'El reloj empieza tras la primera línea. Si se acaba el tiempo, se traza una línea al azar.',
  'clock.seconds': '{count, number} s',
  'clock.hurry': 'Se acaba el tiempo',
  'clock.ranOut': 'Se acabó el tiempo y se trazó una línea al azar',

  'family.title': 'Jugadores',
  'family.who': '¿Quién juega?',
  'family.playing': 'Juegas como {name}',
  'family.play': 'Jugar',
  'family.playAs': 'Jugar como {name}',
  'family.learner': '¿Quién aprende?',
  'family.all': 'Los {count, number} jugadores',
  'family.gameWaits': 'La partida sin terminar espera en Continuar',
  'family.guest': 'Visitante',
  'family.noRecordKept': 'Invitado: sin historial propio',
  'family.about':
    'Dale a cada persona un nombre, un color y un símbolo. Cada una tiene sus propias lecciones, retos y resultados.',
  'family.add': 'Nuevo perfil',
  'family.edit': 'Editar perfil',
  'family.delete': 'Borrar perfil',
  'family.deleteTitle': '¿Borrar a {name}?',
  'family.deleteBody':
    'Sus partidas se quedan en la biblioteca, y puedes recuperar el perfil en Jugadores borrados.',
  'family.eraseBody':
    'Sus lecciones, retos y resultados se borrarán para siempre. Sus partidas se quedan en la biblioteca.',
  'family.eraseTitle': '¿Borrar a {name} para siempre?',
  'family.deleted': 'Jugadores borrados',
  'family.recover': 'Recuperar',
  'family.more': 'Más opciones de este jugador',
  'family.move': 'Cambiar de clase',
  'family.moveBody':
    'Elige una clase para {name} o escribe una nueva. Déjalo vacío si no tiene clase.',
  'family.merge': 'Unir con otro jugador',
  'family.mergeBody':
    'Elige al jugador que en realidad también es {name}. Sus partidas, lecciones y retos pasan aquí, y ese jugador desaparece. No se puede deshacer.',
  'family.mergeYes': 'Unir',
  'family.reset': 'Reiniciar lo aprendido',
  'family.resetBody':
    '{name} empezará de nuevo el viaje, las lecciones y los retos. Las partidas y el historial se quedan.',
  'family.resetYes': 'Reiniciar',
  'family.name': 'Nombre',
  'family.colour': 'Color',
  'family.symbol': 'Símbolo',
  'family.initial': 'La primera letra del nombre',
  'family.done': '{done, number} de {total, number}',
  'family.strength': 'Cada vez mejor',
  'family.chart':
    'Tras {count, plural, one {# partida} other {# partidas}} contra la máquina, el rival de nivel más parecido es {name}.',
  'family.noChart':
    'Para empezar esta gráfica, termina una partida normal contra la máquina en 4 × 4 puntos o más, sin ventaja y sin deshacer.',
  'family.record': 'Resultados',
  'family.noRecord': 'Aquí se contarán las partidas terminadas.',
  'family.against': 'Contra',
  'family.won': 'Ganadas',
  'family.tied': 'Empates',
  'family.lost': 'Perdidas',

  'library.title': 'Biblioteca',
  'library.show': 'Qué partidas mostrar',
  'library.all': 'Todas',
  'library.unfinished': 'En curso',
  'library.finished': 'Acabadas',
  'library.deleted': 'Borradas',
  'library.whose': 'De quién son las partidas',
  'library.everyone': 'Todo el mundo',
  'library.none': 'Aún no hay partidas aquí. Cada partida que juegas se guarda en la biblioteca.',
  'library.noneDeleted': 'Las partidas borradas esperan aquí, por si quieres recuperarlas.',
  'library.count': '{count, plural, one {# partida} other {# partidas}}',
  'library.page': 'Página {number, number} de {total, number}',
  'library.newest': 'Las partidas más recientes',
  'library.newer': 'Partidas posteriores',
  'library.older': 'Partidas anteriores',
  'library.oldest': 'Las partidas más antiguas',
  'library.linesLeft':
    '{count, plural, =0 {Terminada} one {Falta # línea} other {Faltan # líneas}}',
  'library.playedAt': '{when, date, medium}, {when, time, short}',
  'library.onBoard': 'Ahora en el tablero',
  'library.winner': 'Ganó',
  'library.unreadable': 'Esta partida no se puede abrir',
  'library.delete': 'Borrar esta partida',
  'library.deleteMatch': 'Borrar esta serie',
  'library.reviewGame': 'Repasar la partida {number, number}',
  'library.nextGame': 'Sigue la partida {number, number}',
  'library.wasDeleted': 'Partida borrada.',
  'library.undo': 'Deshacer',
  'library.recover': 'Recuperar esta partida',
  'library.erase': 'Borrar para siempre',
  'library.eraseBody':
    '{count, plural, one {# partida borrada desaparecerá} other {# partidas borradas desaparecerán}} para siempre.',

  'backup.title': 'Copia de seguridad',
  'backup.about':
    'Un solo archivo guarda todos los jugadores, partidas, estudios, torneos y ajustes. Al restaurarlo se suma a lo que ya hay, y se usan sus ajustes.',
  'backup.save': 'Crear copia…',
  'backup.open': 'Restaurar…',
  'backup.restore': 'Restaurar',
  'backup.saveTitle': 'Guardar una copia de seguridad',
  'backup.openTitle': 'Abrir una copia de seguridad',
  'backup.files': 'Copias de seguridad de Puntos y cajas',
  'backup.saved':
    'Copia guardada con {games, plural, one {# partida} other {# partidas}} y {profiles, plural, one {# jugador} other {# jugadores}}',
  'backup.restored':
    'Copia restaurada: se añadieron {games, plural, one {# partida} other {# partidas}} y {profiles, plural, one {# jugador} other {# jugadores}}',

  'recent.title': 'Archivos recientes',
  'recent.empty': 'Aquí aparecerán las partidas que guardes o abras.',

  'file.openTitle': 'Abrir una partida',
  'file.saveTitle': 'Guardar la partida',
  'file.games': 'Partidas de Puntos y cajas',
  'file.all': 'Todos los archivos',
  'file.replaceQuestion': 'Ya hay un archivo con este nombre. ¿Reemplazarlo?',
  'file.replace': 'Reemplazar',
  'file.saved': 'Se guardó “{file}”',
  'file.copied': 'Partida copiada',
  'file.pasteTitle': 'Pegar una partida',
  'file.pasteLabel':
    'Una partida como texto: sus jugadas, un diagrama, una partida guardada o un registro',
  'file.flip': 'La fila 1 está abajo',
  'file.flipAbout': 'Como en casi todas las listas de los foros',
  'file.whoseTurn': '¿A quién le toca?',
  'file.questionsTitle': 'Abrir “{file}”',
  'file.pasteUse': 'Abrir',
  'file.notSaved': 'No se guardó.',
  'file.retrying': '{cause} Puedes seguir jugando mientras se intenta guardar otra vez.',

  'action.print': 'Imprimir o exportar…',
  'print.title': 'Imprimir o exportar',
  'print.kind': 'Qué imprimir',
  'print.kind.grids': 'Tableros vacíos',
  'print.kind.position': 'Esta partida',
  'print.kind.sketch': 'Esta posición',
  'print.kind.puzzles': 'Retos',
  'print.start': 'Líneas iniciales',
  'print.start.empty': 'Ninguna',
  'print.perPage': 'Tableros por página',
  'print.automatic': 'Automático',
  'print.noNames': 'Sin nombres',
  'print.difficulty': 'Dificultad',
  'print.anyDifficulty': 'Variada',
  'print.count': 'Cuántos',
  'print.otherPuzzles': 'Otros retos',
  'print.fewer': 'Retos que coinciden: {count, number}.',
  'print.heading': 'Título',
  'print.paper': 'Papel',
  'print.letter': 'Carta',
  'print.page': 'Página {number} de {total}',
  'print.previous': 'Página anterior',
  'print.next': 'Página siguiente',
  'print.saveAs': 'Guardar como {format}',
  'print.print': 'Imprimir…',
  'print.savedPages': 'Se guardó de «{file}» a «{other}», un archivo por página',
  'print.missing': 'Ninguna fuente de este equipo puede poner «{text}» en un PDF.',

  'print.error.noFont':
    'Este equipo no tiene ninguna fuente para imprimir. Instala una, como Noto Sans.',
  'print.error.tooManyGrids': 'El máximo de estos tableros por página es {most, number}.',
  'print.error.startClosesBox': 'Ese inicio cerraría una caja.',
  'print.error.noPuzzles': 'No hay retos de esa idea con esa dificultad.',

  'page.puzzles': 'Retos de Puntos y cajas',
  'page.set': 'Puntos y cajas · Serie {number}',
  'page.name': 'Nombre',
  'page.date': 'Fecha',
  'page.score': 'Cajas',
  'page.howToPlay':
    'Por turnos, cada quien une dos puntos vecinos. Si trazas el cuarto lado de una caja, escribe tu inicial en ella y juega otra vez. Gana quien tiene más cajas.',
  'page.toMove': 'Le toca',
  'page.winner': 'Gana',
  'page.tie': 'Empate',
  'page.opponent': 'Rival',
  'page.howToSolve':
    'Tus cajas llevan una X. Traza todo tu turno y numera tus líneas: después de tomar una caja, juegas otra vez. Tienes que ganar por muy bien que juegue tu rival.',
  'page.answers': 'Soluciones',
  'page.howToReadAnswers':
    'Traza en orden las líneas numeradas. Si varias tienen el mismo número, cualquiera de ellas gana. A menudo las cajas se pueden tomar en otro orden o desde el otro extremo.',

  'help.line.title': 'Traza una línea',
  'help.line.body': 'Por turnos, cada quien une dos puntos vecinos.',
  'help.box.title': 'Cierra una caja',
  'help.box.body': 'Traza el cuarto lado y la caja es tuya.',
  'help.again.title': 'Juega otra vez',
  'help.again.body': 'Después de cerrar una caja, traza otra línea.',
  'help.win.title': 'Gana quien tiene más cajas',
  'help.win.body': 'La partida termina cuando todas las líneas están trazadas.',
  'help.controls': 'Ratón, pantalla táctil y teclas',
  'help.pointer.title': 'Para trazar',
  'help.pointer.body':
    'Haz clic entre dos puntos, arrastra de un punto a otro, o toca un punto y luego el siguiente.',
  'help.keys.title': 'Con el teclado',
  'help.keys.body':
    'Las flechas van de punto en punto. Pulsa Enter en dos puntos para unirlos, o mantén Mayús y pulsa una flecha. T te deja escribir líneas. Con un lector de pantalla, D describe una caja y B el tablero.',
  'help.big.title': 'Tableros grandes',
  'help.big.body':
    'Acerca y aleja con + y −, con Ctrl y la rueda, o pellizcando. Muévete con la rueda, arrastrando con el botón derecho o con dos dedos. 0 ajusta el tablero.',
  'help.done': '¡A jugar!',
  'about.title': 'Acerca de',
  'about.version': 'Versión {text}',
  'about.offline': 'Funciona sin conexión y lo guarda todo en este equipo.',
  'about.licences':
    'Es software libre, con licencia MIT o Apache 2.0. Sus fuentes tienen la SIL Open Font License, y sus pegatinas son los Fluent Emoji de Microsoft, con licencia MIT. Estas licencias y las de sus bibliotecas se instalan en la carpeta {file}.',

  'error.title.open': 'No se puede abrir “{file}”',
  'error.title.save': 'No se puede guardar “{file}”',
  'error.title.resume': 'No se puede continuar esa partida',
  'error.title.recovered': 'Se perdió parte de la partida',
  'error.title.profilesDamaged': 'No se pudo cargar un perfil',
  'error.title.leftOut': 'Algunas cosas se quedaron fuera',
  'error.title.dataLost': 'La biblioteca estaba dañada',
  'error.title.newerData': 'Esta biblioteca necesita una versión más nueva',
  'error.title.isABackup': '«{file}» es una copia de seguridad',
  'error.title.setup': 'No se puede empezar esa partida',
  'error.title.storage': 'No se puede guardar ese cambio',
  'error.title.closing': 'Hay cosas sin guardar',
  'error.closing':
    'Usa Crear copia, en Ajustes, para guardarlo todo en otro lugar, o cierra la ventana otra vez y se perderá lo que no está guardado.',
  'error.title.other': 'Eso no funcionó',
  'error.untouched': 'El archivo y tu partida siguen como estaban.',
  'error.recovered':
    'El final de su copia automática estaba dañado. Sigue desde la jugada {moves, number}.',
  'error.profilesDamaged':
    '{count, plural, one {El archivo de # perfil está dañado} other {Los archivos de # perfiles están dañados}}. Los demás perfiles y todas las partidas están a salvo, y una copia de seguridad puede restaurar lo que falta.',
  'error.leftOut':
    '{count, plural, one {No se pudo leer # elemento dañado} other {No se pudieron leer # elementos dañados}}. Todo lo demás se copió.',
  'error.dataLost':
    'Se ha rehecho con la copia automática del {when, date, medium}, {when, time, short}. Pueden faltar las partidas y los avances posteriores.',
  'error.dataLostAll':
    'No había ninguna copia automática, así que faltan sus partidas y sus jugadores. Si tienes una copia propia, usa Restaurar en Ajustes.',
  'error.dataKept': 'Lo que no se pudo leer sigue en la carpeta de datos de la aplicación.',
  'error.newerData':
    'La ha usado una versión más nueva, así que esta no la toca y no puede guardar nada. Instala la versión más nueva para seguir.',
  'error.notImported':
    'No se {count, plural, one {pudo leer # archivo} other {pudieron leer # archivos}} de la versión anterior: {text}.',
  'error.notABackup': 'No es una copia de seguridad de Puntos y cajas.',
  'error.hasQuestions': 'El archivo deja algo sin decir. Revisa el tablero antes de abrirlo.',
  'error.isABackup': 'Contiene una biblioteca entera, no una sola partida. ¿Quieres restaurarla?',
  'error.mustTake': 'En esta partida, si se puede cerrar una caja, hay que cerrarla primero.',
  'error.internal': 'Algo salió mal dentro de Puntos y cajas.',
  'error.stale': 'La partida ya había avanzado.',
  'error.lineTaken': 'Esa línea ya está trazada.',
  'error.computersTurn': 'Es el turno de la máquina.',
  'error.helpOff': 'Este jugador no tiene pistas.',
  'error.notTwoPlayers': 'Solo se pueden analizar partidas de dos jugadores.',
  'error.studyTooLarge':
    'Un estudio admite como máximo 25 000 jugadas y 8 MB, y un comentario, 2000 caracteres.',
  'error.offBoard': 'Esa línea está fuera del tablero.',
  'error.takeBacksOff': 'En esta partida no se puede deshacer.',
  'error.nothingToUndo': 'No hay ninguna línea que deshacer.',
  'error.nothingToRedo': 'No hay ninguna línea que rehacer.',
  'error.inUse': 'Está abierta en otra ventana.',
  'error.file.notFound': 'El archivo o su carpeta ya no está.',
  'error.file.denied': 'No tienes permiso para usar ese archivo o su carpeta.',
  'error.file.readOnly': 'El archivo o su carpeta es de solo lectura.',
  'error.file.diskFull': 'El disco está lleno.',
  'error.file.notAFile': 'Eso es una carpeta o un dispositivo, no un archivo.',
  'error.file.tooLarge': 'El archivo es demasiado grande: el límite es {megabytes} MB.',
  'error.file.other': 'El sistema dice: {detail}.',
  'error.load.empty': 'El archivo está vacío.',
  'error.load.foreign': 'No es una partida de Puntos y cajas.',
  'error.load.newer':
    'Se guardó con un Puntos y cajas más nuevo (versión de formato {version}). Actualiza la aplicación para abrirla.',
  'error.load.encoding': 'El archivo está dañado: su texto no es UTF-8 ni UTF-16.',
  'error.load.cutShort': 'El archivo está dañado: termina antes de tiempo.',
  'error.load.syntax': 'El archivo está dañado en la línea {line}, columna {column}.',
  'error.load.field':
    'El archivo está dañado: “{field}” falta o tiene un tipo de valor incorrecto.',
  'error.load.boardSize': 'Un tablero debe tener de 2 a 100 puntos (de 1 a 99 cajas) por lado.',
  'error.load.playerCount': 'Una partida debe tener de 2 a 4 jugadores.',
  'error.load.starter': 'El jugador que empieza no está en la partida.',
  'error.load.startOffBoard': 'Una de las líneas iniciales está fuera del tablero.',
  'error.load.startClosesBox':
    'Las líneas iniciales cerrarían una caja. Elige un tablero más grande.',
  'error.load.handicap':
    'La ventaja necesita un número por jugador, no mayor que el total de cajas del tablero.',
  'error.load.nameTooLong': 'El nombre del jugador {player} tiene más de {limit} caracteres.',
  'error.load.sharedColour': 'Dos jugadores tienen el mismo color.',
  'error.load.tooLong':
    'El texto es demasiado largo para una partida: el límite es de {megabytes} MB.',
  'error.load.severalGames': 'Contiene más de una partida o posición. Pon solo una cada vez.',
  'error.load.missingMoves': 'Faltan jugadas antes del número {number}.',
  'error.load.stray': 'No está claro si “{text}” es parte de la partida. Ponlo en ella o quítalo.',
  'error.load.unclearSize': '“{text}” no queda claro como tamaño. Pon uno en cajas, como 3x2.',
  'error.load.scores': 'El marcador que indica no es el de su tablero.',
  'error.load.diagram':
    'El diagrama está descuadrado en la línea {line}. Puede que haya perdido espacios o filas.',
  'error.load.unowned': 'La caja de {text} está cerrada, pero no tiene dueño.',
  'error.load.notClosed': 'La caja de {text} tiene dueño, pero no está cerrada.',
  'error.load.unreachable':
    'No se encontró ningún orden de jugadas que dé estos dueños y este turno.',
  'error.load.whoseTurn': 'El diagrama no dice a quién le toca.',
  'error.load.move':
    'La jugada {number, number} (“{text}”) {fault, select, notALine {no es una línea, como a1-b1} notAdjacent {une puntos que no son vecinos} offBoard {está fuera del tablero} mustTake {deja una caja que había que cerrar} outOfTurn {se juega fuera de turno} other {repite una línea ya trazada}}.',

  'coach.title': 'Entrenador',
  'coach.titleOff': 'Entrenador (permite las pistas en una partida nueva)',
  'coach.titleClassroom': 'Entrenador (desactivado por las reglas de clase)',
  'coach.hint': 'Pista',
  'coach.showLine': 'Mostrar la línea',
  'coach.thinking': 'Buscando…',
  'coach.verdict':
    'Con el mejor juego, {result, select, tie {hay empate} you {ganas por {count, number}} other {{name} gana por {count, number}}}.',
  'coach.proved': 'Demostrado',
  'coach.estimated': 'Solo una suposición',
  'coach.showSafeLines': 'Mostrar líneas seguras',
  'coach.warnOfThirdSides': 'Avisar antes de un tercer lado',
  'coach.showChains': 'Mostrar cadenas',
  'coach.showCoins': 'Hilos y monedas',
  'coach.allow': 'Pistas para {name}',
  'coach.allowTitle': 'Quién recibe pistas',
  'coach.warning': `Así das ${BOXES}, y todavía hay una línea segura.`,
  'coach.drawAnyway': 'Trazarla igual',

  'count.chains':
    '{count, plural, =0 {Ninguna cadena larga} one {# cadena larga} other {# cadenas largas}}{settled, select, true {} other { por ahora}}',
  'count.wants': `{you, select, true {Quieres} other {{name} quiere}} ${PARITY}`,
  'count.otherRules': 'La regla de las cadenas largas no vale con estas reglas.',
  'count.favoured': 'consigue el control',

  'idea.takeBoxes':
    '{count, plural, one {Hay una caja para tomar.} other {Hay # cajas para tomar, una tras otra.}}',
  'idea.mustTake':
    'Las reglas te obligan a tomar {count, plural, one {esta caja} other {estas # cajas}}.',
  'idea.unexplained':
    'Con estas reglas, el entrenador puede sugerir una línea, pero no explicar por qué.',
  'idea.takeAll': `Toma todo: ${BOXES}. Esta vez no ganas nada con dejar algunas.`,
  'idea.takeThenLeave':
    'Toma {take, plural, one {# caja} other {# cajas}}, pero deja las últimas {leave}. Así {other} tiene que jugar otra vez.',
  'idea.leave':
    'Deja las últimas {leave} cajas, y {other} {opens, select, true {tiene que abrir una cadena larga o un anillo} other {tiene que jugar otra vez}}.',
  'idea.safeLine': 'Traza una línea que no sea el tercer lado de ninguna caja.',
  'idea.bestSafeLine':
    'Las líneas seguras forman cadenas distintas, y con algunas acabas con menos cajas. La mejor es un lado de una caja marcada.',
  'idea.makeCount': `Busca un número ${PARITY} de cadenas largas{parity, select, odd {} other { (o ninguna)}}. Así {other} tiene que abrir primero una cadena larga o un anillo.`,
  'idea.sacrificeForCount': `Da ${BOXES} para lograr un número ${PARITY} de cadenas largas{parity, select, odd {} other { (o ninguna)}}.`,
  'idea.sacrifice': `Da ${BOXES} ahora, aunque haya una línea segura.`,
  'idea.giveSmallest': `Ninguna línea es segura. Da lo menos que puedas: ${BOXES}.`,
  'idea.openInMiddle':
    'Da dos cajas con la línea que las separa, para que {other} no pueda devolverlas.',
  'idea.openLoop': `Ninguna línea es segura. Abre el anillo de ${BOXES}: devolver un anillo cuesta más.`,
  'idea.openChain': `Ninguna línea es segura. Da estas ${BOXES}, aunque se puedan dar menos.`,

  'fact.missedBoxes.title': 'Una caja sin tomar',
  'fact.missedBoxes': `{you, select, true {Podrías} other {{name} podría}} haber tomado ${BOXES} aquí.`,
  'fact.leftTooSoon.title': 'Cajas dejadas antes de tiempo',
  'fact.leftTooSoon':
    '{you, select, true {Debías} other {{name} debía}} tomar primero {take, plural, one {# caja} other {# cajas}}, y solo entonces dejar las últimas {count}.',
  'fact.gaveAway.title': 'Cajas regaladas',
  'fact.gaveAway': `{you, select, true {Diste} other {{name} dio}} ${BOXES} cuando todavía había una línea segura.`,
  'fact.wrongGift.title': 'Se dieron las cajas equivocadas',
  'fact.wrongGift':
    '{you, select, true {Diste} other {{name} dio}} {count, plural, one {# caja} other {# cajas}}. Era mejor una línea segura, pero no cualquiera: tenía que formar bien las cadenas.',
  'fact.openedLonger.title': 'Se abrió la cadena más larga',
  'fact.openedLonger': `{you, select, true {Diste} other {{name} dio}} ${BOXES}. Otra línea daba solo {instead}.`,
  'fact.openedWrong.title': 'Se abrió la cadena equivocada',
  'fact.openedWrong': `{you, select, true {Diste} other {{name} dio}} ${BOXES}. Era mejor abrir en otro lugar y dar {ring, select, true {un anillo de } other {}}{instead}.`,
  'fact.loopCosts':
    'Para mantener el control, el rival debe devolver 4 cajas de un anillo, pero solo 2 de una cadena.',
  'fact.halfHearted.title': 'Dos abiertas por un extremo',
  'fact.halfHearted':
    '{you, select, true {Abriste} other {{name} abrió}} estas dos cajas por un extremo, así que se podían devolver. La línea del medio lo impide.',
  'fact.lostControl.title': 'Tomar todo costó el control',
  'fact.lostControl':
    '{you, select, true {Tomaste} other {{name} tomó}} de estas últimas {count} cajas. Dejarlas habría obligado al otro jugador a abrir lo que sigue.',
  'fact.wrongOrder.title': 'Cajas tomadas en mal orden',
  'fact.wrongOrder':
    '{you, select, true {Empezaste} other {{name} empezó}} por estas {count} cajas, que eran las que había que dejar. Las otras iban primero.',
  'fact.missedDoubleDeal.title': 'Faltó el doble regalo',
  'fact.missedDoubleDeal':
    '{you, select, true {Dejaste} other {{name} dejó}} estas {count} cajas de la forma equivocada. Ahora el otro jugador puede elegir entre tomarlas o devolverlas.',
  'fact.declinedWrongly.title': 'Valía la pena tomar esas cajas',
  'fact.declinedWrongly':
    '{you, select, true {Dejaste} other {{name} dejó}} {count} cajas para mantener el control, pero era mejor tomarlas.',
  'fact.lostChainFight.title': 'Cuenta de cadenas perdida',
  'fact.lostChainFight':
    '{you, select, true {Necesitabas} other {{name} necesitaba}} un número {parity, select, odd {impar} other {par}} de cadenas largas. Tras esta línea, el otro jugador puede hacerlo {parity, select, odd {par} other {impar}} y conseguir el control.',
  'fact.missedSacrifice.title': 'Faltó un sacrificio',
  'fact.missedSacrifice': `{you, select, true {Jugaste} other {{name} jugó}} una línea segura, pero dar ${BOXES} aquí habría hecho ganar más después.`,
  'fact.weakerSafeLine.title': 'Una línea segura más débil',
  'fact.weakerSafeLine':
    '{you, select, true {No diste} other {{name} no dio}} nada. Pero las líneas seguras son las paredes de las cadenas que vienen, y esta le deja al rival más cajas que otra.',
  'fact.unexplained.title': 'Había una línea mejor',
  'fact.unexplained':
    'Otra línea acaba mejor. Con estas reglas, el entrenador puede demostrarlo, pero no explicar por qué.',
  'fact.goodDoubleDeal.title': 'Un buen doble regalo',
  'fact.goodDoubleDeal':
    '{you, select, true {Dejaste} other {{name} dejó}} {count} cajas para mantener el control. Eso vale {gain, plural, one {# caja} other {# cajas}} más que tomarlas.',
  'fact.goodSacrifice.title': 'Un buen sacrificio',
  'fact.goodSacrifice': `{you, select, true {Diste} other {{name} dio}} ${BOXES}. Eso vale {gain, plural, one {# caja} other {# cajas}} más que cualquier línea segura.`,
  'fact.hadToOpen.title': 'Hubo que abrir primero',
  'fact.hadToOpen':
    '{you, select, true {Ya solo podías} other {{name} ya solo podía}} abrir {chains, plural, =0 {anillos} other {cadenas largas o anillos}}, así que el otro jugador consiguió el control.{chains, plural, =0 {} other { Eso se debió al número de cadenas largas, que era #.}}',

  'review.title': 'Repaso',
  'review.working': 'Jugadas revisadas: {done, number} de {total, number}',
  'review.stopped': 'Se detuvo tras {done, number} de {total, number} jugadas',
  'review.resume': 'Revisar otra vez',
  'review.unsure': 'El entrenador no pudo saber a tiempo si esa línea es igual de buena.',
  'review.stop': 'Parar',
  'review.graph':
    'Quién iba ganando con el mejor juego, jugada a jugada. La parte sombreada no está demostrada.',
  'review.scale': 'Cajas de ventaja al final, con el mejor juego',
  'review.ahead': '{you, select, true {Vas} other {{name} va}} por delante',
  'review.moments': 'Momentos clave',
  'review.proofsOnly':
    'Con estas reglas, el entrenador solo juzga las jugadas que puede demostrar, cerca del final.',
  'review.suggestionsOnly':
    'Con estas reglas, el entrenador no puede juzgar partidas de tres o cuatro.',
  'review.noMoments': 'No se encontraron errores claros.',
  'review.decisive': 'La jugada que perdió la partida',
  'review.move': 'Jugada {number, number}',
  'review.startTitle': 'El inicio',
  'review.start': 'Avanza o elige un momento clave.',
  'review.unchecked': 'Esta jugada aún no se ha revisado.',
  'review.best': '{you, select, true {Jugaste} other {{name} jugó}} una de las mejores líneas.',
  'review.unjudged': 'El entrenador no tiene opinión sobre esta jugada.',
  'review.cost': `Al final, eso cuesta {proved, select, true {} other {más o menos }}${BOXES}.`,
  'review.blunder':
    'Convierte {before, select, win {una victoria} other {un empate}} en {after, select, tie {un empate} other {una derrota}}.',
  'review.control.lost.title': 'Se perdió el control',
  'review.control.lost': 'La línea jugada cede el control.',
  'review.control.keptTooDearly.title': 'El control salió muy caro',
  'review.control.keptTooDearly':
    'La línea jugada conserva el control, pero lo paga demasiado caro.',
  'review.verdict': 'Por qué se perdió',
  'review.whyLost': 'Por qué {you, select, true {perdiste} other {perdió {name}}}',
  'review.lostAt': 'La jugada {number, number} perdió la partida sin remedio.',
  'review.worstAt': 'La jugada {number, number} fue la más cara.',
  'review.lostBy':
    'En la jugada {number, number} la partida ya estaba perdida. No se puede demostrar qué jugada hasta ahí la perdió.',
  'review.lostFromStart':
    'Con este comienzo, el mejor juego siempre gana para el otro lado, así que ninguna jugada perdió la partida. Prueba a cambiar quién empieza.',
  'review.lookAt': 'Se puede aprender de la jugada {number, number}:',
  'review.shownBy': 'Eso se refiere a la jugada {number, number}.',
  'review.practise': '{you, select, true {La próxima vez:} other {La próxima vez, {name}:}} {text}',
  'review.tryAgain': 'Reintentar',
  'review.lesson': 'Lección: {title}',
  'review.find': 'Busca una línea mejor',
  'review.findBody': 'Traza la línea que jugarías ahora.',
  'review.found':
    '¡Sí! Esa es {proved, select, true {una de las mejores líneas} other {una línea mejor}}.',
  'review.notFound': `Esa no: cuesta {proved, select, true {} other {más o menos }}${BOXES}. Prueba otra.`,
  'review.backToGame': 'Volver a la jugada',
  'why.title': '¿Por qué?',
  'why.button': '¿Por qué?',
  'why.step': '{number}. {text}',
  'why.look': 'La elección',
  'why.played': 'La línea jugada',
  'why.other': 'Otra línea',
  'why.better': 'La línea mejor',
  'why.compare': 'La línea verde es la buena. Mira cómo acaba, y cómo acabaría otra.',
  'why.regions':
    'Aún pueden formarse cadenas en {count, plural, one {la zona coloreada} other {las # zonas coloreadas}}.',
  'why.wants':
    '{you, select, true {Quieres} other {{name} quiere}} un número {parity, select, odd {impar} other {par}} de cadenas largas.',
  'why.chains':
    'Con el mejor juego hay {chains, plural, one {# cadena larga} other {# cadenas largas}}{loops, plural, =0 {} one { y # anillo} other { y # anillos}}.',
  'why.parity':
    '{loops, plural, =0 {Es} other {Solo cuentan las cadenas, así que es}} un número {parity, select, odd {impar} other {par}}.',
  'why.mustOpen':
    '{byCount, select, true {Así que {you, select, true {debes} other {{name} debe}}} other {{you, select, true {Debes} other {{name} debe}}}} abrir primero.',
  'why.opens': '{you, select, true {Abres} other {{name} abre}} primero.',
  'why.gets':
    '{you, select, true {Te llevas} other {{name} se lleva}} {count} de sus {total} cajas{others, plural, =0 {} other { y # del resto}}.',
  'why.handBack': 'La línea {number} devuelve las últimas cajas.',
  'why.handedBack':
    'Con la línea {number}, {you, select, true {devuelves las últimas cajas y así no tienes} other {{name} devuelve las últimas cajas y así no tiene}} que seguir.',
  'why.sacrifice':
    'La línea verde regala {count, plural, one {# caja} other {# cajas}} a propósito.',
  'why.cuts': 'Sin la línea verde, las {count} cajas de alrededor se unen.',
  'why.wasCut': 'Sin la línea roja, las {count} cajas de alrededor se unen.',
  'why.by.control': 'Ahora es el rival quien se queda sin líneas seguras ni cadenas cortas.',
  'why.by.shorterChains':
    'Hay menos que regalar: {boxes} cajas en cadenas largas y anillos, no {instead}.',
  'why.by.dearerControl':
    'Las cadenas y los anillos quedan de modo que {you, select, true {te llevas} other {{name} se lleva}} {boxes} de sus cajas, no {instead}.',
  'why.by.longerChains':
    'Hay más que ganar: {boxes} cajas en cadenas largas y anillos, no {instead}.',
  'why.by.cheaperControl':
    'El rival solo se lleva {boxes} de las cajas de cadenas largas y anillos, no {instead}.',
  'why.by.smallChains':
    'Las cadenas cortas caen mejor: fuera de las largas {you, select, true {te llevas} other {{name} se lleva}} {boxes}, no {instead}.',
  'why.habit.count':
    'Cuenta las cadenas largas mientras queden líneas seguras. Si el número no es {parity, select, odd {impar} other {par}}, parte una o une dos.',
  'why.habit.control':
    'Antes de regalar cajas, repasa las cadenas cortas: tú, el rival, tú. Ábrelas de modo que al rival le toque abrir la primera larga.',
  'why.habit.handBack':
    'Antes de tomar las 2 últimas cajas de una cadena, o 4 de un anillo, mira qué tendrás que abrir. Si es más, devuélvelas.',
  'why.habit.shorterChains':
    'Si te tocará abrir primero, traza tus líneas seguras a través del espacio más grande, para que las cadenas sean cortas.',
  'why.habit.dearerControl':
    'Si te tocará abrir primero, haz anillos y muchas cadenas pequeñas. Para mantener el control, el rival devuelve 4 por anillo y 2 por cadena.',
  'why.habit.longerChains':
    'Si al rival le tocará abrir primero, las cadenas son tuyas. Déjalas crecer: traza a su lado, no a través.',
  'why.habit.cheaperControl':
    'Si el rival abrirá primero, haz pocas cadenas y ningún anillo. Para mantener el control devuelves 4 por anillo y 2 por cadena, salvo en la última.',
  'why.habit.smallChains':
    'Las cadenas cortas se regalan por turnos, la menor primero. Antes de que acaben las líneas seguras, cuenta cuáles serán tuyas.',
  'why.term.lines':
    'Las rayas verdes son la línea mejor, y los puntos rojos la peor. Los números pequeños mostrarán cómo sigue el juego.',
  'why.term.count':
    'Cada cadena larga cambia quién abre primero; un anillo, no. En un tablero normal, quien empieza quiere que los puntos y las cadenas largas sumen un número par.',
  'why.term.chain':
    'Una cadena larga tiene 3 o más cajas que caen una tras otra; su número dice cuántas. Quien la abre las ofrece todas. Un anillo es una cadena cerrada.',
  'why.term.control':
    'Quien no abre primero tiene el control: toma una cadena pero devuelve sus 2 últimas cajas, y el otro debe abrir también la siguiente.',
  'why.stands': 'Tras la respuesta, van {scores}.',
  'why.ends': 'Con el mejor juego acaba {scores}.',
  'why.playOut': 'Ver hasta el final',

  'step.back': 'Una jugada atrás',
  'step.forward': 'Una jugada adelante',
  'step.start': 'Al principio',
  'step.end': 'Al final',
  'step.playOn': 'Jugar',
  'step.playOnTip': 'Empezar una partida nueva desde esta posición',
  'step.analyse': 'Analizar',

  'analysis.title': 'Tablero de análisis',
  'analysis.about': 'Traza o pega cualquier posición y mira cuánto vale cada línea.',
  'analysis.toMove': 'Juega {name}',
  'analysis.over': 'La partida terminó',
  'analysis.unknown': 'Esta posición es demasiado difícil para demostrarla en ese tiempo.',
  'analysis.key':
    'Un número dice cuántas cajas más que el otro gana aún quien juega, tras esa línea. Con interrogación, es una estimación.',
  'analysis.ranked': 'Las mejores líneas',
  'analysis.provedLines': '{done, number} de {total, number} demostradas',
  'analysis.nimber': 'Nímero {text}.',
  'analysis.control': '{name} consigue el control.',
  'analysis.controlIf': '{name} consigue el control, si se forma una cadena larga.',
  'analysis.controlBy': 'Líneas para ello: {text}.',
  'setUp.how': 'Pulsa una línea para trazarla o borrarla. Pulsa una caja para cambiar su dueño.',
  'setUp.turn': 'A quién le toca',
  'setUp.clear': 'Vaciar',
  'study.moves': 'Jugadas y variantes',
  'study.empty': 'Traza una línea. Vuelve atrás y traza otra para abrir una variante.',
  'study.comment': 'Comentario',
  'study.promote': 'Convertir en línea principal',
  'study.deleteMove': 'Borrar esta jugada y lo que sigue',
  'study.undo': 'Deshacer',
  'study.picture': 'Guardar como imagen',
  'study.pictures': 'Imágenes PNG',
  'study.list': 'Estudios',
  'study.new': 'Nuevo estudio',
  'study.paste': 'Pegar',
  'study.kept':
    'Cada estudio se conserva mientras trabajas. Guardar crea un archivo con el del tablero.',
  'study.card':
    '{count, plural, =0 {Una posición} one {# jugada} other {# jugadas}} · {when, date, medium}, {when, time, short}',
  'study.delete': 'Borrar este estudio',
  'study.deleteQuestion':
    'El estudio de {name} se borra para siempre, con sus variantes y comentarios.',
  'analysis.longer': 'Pensar más',
  'analysis.setUp': 'Preparar',
  'analysis.use': 'Preparar el tablero',

  'learn.title': 'Aprender',
  'learn.lessons': 'Lecciones',
  'learn.puzzles': 'Retos',
  'learn.story': 'Historia',
  'learn.solved': 'Llevas {done, number} de {total, number}',
  'learn.computer': 'Máquina',
  'learn.theComputer': 'la máquina',
  'learn.step': 'Paso {number} de {total}',
  'learn.right': '¡Muy bien!',
  'learn.wrong': 'No del todo',
  'learn.again': 'Reiniciar',
  'learn.previous': 'Paso anterior',
  'learn.next': 'Siguiente',
  'learn.nextLesson': 'Siguiente lección',
  'learn.finish': 'Listo',
  'learn.endings': 'Finales',
  'learn.ends': 'Jugada hasta el final, acaba {scores}.',
  'learn.bothEnd': 'Así acaba {scores}. Bien jugada, acaba {right}.',
  'learn.bothWays': 'Comparar',
  'learn.miscounted':
    'Ahora las cadenas están dibujadas. Cuenta solo las de tres cajas o más, y ningún anillo.',
  'mark.title': 'Marcas en el tablero',
  'mark.take': 'Toma esta caja',
  'mark.give': 'Da esta caja a propósito',
  'mark.avoid': 'No regales esta caja',
  'mark.look': 'Mira aquí',

  'puzzle.daily': 'El reto de hoy',
  'puzzle.number': 'Reto {number}',
  'puzzle.numberSolved': 'Reto {number}, resuelto',
  'puzzle.next': 'Siguiente reto',
  'puzzle.task': 'Es tu turno. Descubre cómo ganar.',
  'puzzle.done': 'Así ganas, juegue como juegue la máquina. La idea: {theme}.',
  'puzzle.easy': 'Fácil',
  'puzzle.medium': 'Medio',
  'puzzle.hard': 'Difícil',
  'puzzle.anyTheme': 'Todas las ideas',
  'puzzle.themeLabel': 'Idea',
  'puzzle.theme.safeLine': 'Buscar una línea segura',
  'puzzle.theme.giveSmallest': 'Dar lo mínimo',
  'puzzle.theme.doubleDeal': 'Dejar las dos últimas',
  'puzzle.theme.leaveFour': 'Dejar cuatro de un anillo',
  'puzzle.theme.hardHearted': 'Abrir dos por el medio',
  'puzzle.theme.takeAll': 'Tomar todo',
  'puzzle.theme.openLoop': 'Abrir primero el anillo',
  'puzzle.theme.chainCount': 'Contar las cadenas largas',
  'puzzle.theme.sacrifice': 'Sacrificio',
  'ending.title': 'Finales para ganar',
  'ending.number': 'Final {number}',
  'ending.numberSolved': 'Final {number}, ganado',
  'practice.next': 'Lo siguiente para ti',
  'practice.nextIs': '{kind, select, lesson {Lección} ending {Un final} other {Un reto}}: {title}.',
  'practice.fromGames': 'Tus partidas muestran que es lo que más te ayudará.',
  'mistake.title': 'De tus partidas',
  'mistake.due': '{count, plural, one {# jugada} other {# jugadas}} para reintentar.',
  'mistake.heading': 'Ya estuviste aquí',
  'mistake.takeBoxes': 'Aquí había cajas para tomar. Tómalas todas.',
  'mistake.playSafe': 'Aquí regalaste cajas. Busca una línea que no dé ninguna.',
  'mistake.giveFewest': 'Ninguna línea es segura. Da las menos cajas que puedas.',
  'mistake.winMost': 'Había una línea mejor que la tuya. Busca la que más te da.',
  'mistake.done': '¡Eso es! Si necesitaste una pista u otro intento, volverá otro día.',
  'skill.title': 'Habilidades',
  'skill.takingBoxes': 'Tomar cajas',
  'skill.takingBoxes.about': 'Ve las cajas que se pueden tomar.',
  'skill.thirdSides': 'Terceros lados',
  'skill.thirdSides.about': 'No regala nada mientras quede una línea segura.',
  'skill.givingSmallest': 'Dar lo mínimo',
  'skill.givingSmallest.about': 'Elige la cadena más corta para darla.',
  'skill.doubleDealing': 'El doble regalo',
  'skill.doubleDealing.about': 'Deja dos cajas para ganar la cadena siguiente.',
  'skill.chainCount': 'Contar cadenas',
  'skill.chainCount.about': 'Maneja el número de cadenas largas.',
  'skill.taken': '{taken, number} de {chances, plural, one {# ocasión} other {# ocasiones}}.',
  'skill.method':
    '{count, plural, =0 {Tras terminar unas partidas, aquí se ve qué mejora.} one {De la última partida.} other {De las últimas # partidas.}}',
  'skill.lines': 'Cada curva empieza en la más antigua y sube al aprovechar más ocasiones.',
  'trend.tooFew': 'Aún muy pocas',
  'trend.growing': 'Mejora',
  'trend.slipping': 'Empeora',
  'trend.strong': 'Fuerte',
  'trend.weak': 'Falta práctica',
  'trend.steady': 'Estable',

  'story.lucas.title': '1889: La Pipopipette',
  'story.lucas.body':
    'El matemático francés Édouard Lucas, que también inventó la Torre de Hanói, publicó una descripción del juego. Lo llamó La Pipopipette.',
  'story.play.title': 'Un juego para cualquier papel',
  'story.play.body':
    'Solo hace falta un lápiz, y por eso los niños lo juegan en clase desde entonces, con muchos nombres. Pocos imaginan que tiene estrategia.',
  'story.berlekamp.title': '2000: la teoría',
  'story.berlekamp.body':
    'El matemático estadounidense Elwyn Berlekamp explicó cómo ganar en su libro The Dots-and-Boxes Game: Sophisticated Child’s Play. Ahí están el doble regalo, la regla de las cadenas largas y Nimstring, que enseñan estas lecciones.',

  'lesson.rules.title': 'Las reglas',
  'lesson.rules.summary': 'Traza líneas y cierra cajas. Gana quien tenga más cajas.',
  'lesson.rules.advice': 'Antes de cada línea, busca una caja con tres lados y tómala.',
  'lesson.rules.0.task': 'Traza una línea entre dos puntos vecinos.',
  'lesson.rules.0.done': '¡Eso es una jugada! Luego la máquina también traza una línea.',
  'lesson.rules.1.task': 'Esta caja tiene tres lados. Traza el último para tomarla.',
  'lesson.rules.1.done': '¡La caja es tuya! No importa quién trazó los otros lados.',
  'lesson.rules.2.task': 'Cuando tomas una caja, juegas otra vez. Toma las dos cajas.',
  'lesson.rules.2.done':
    '¡Dos en un turno! Cuando están todas las líneas, gana quien tiene más cajas.',

  'lesson.thirdSide.title': 'El tercer lado',
  'lesson.thirdSide.summary': 'Si trazas el tercer lado de una caja, el otro jugador la toma.',
  'lesson.thirdSide.advice':
    'Antes de trazar, mira las dos cajas junto a la línea. No les des un tercer lado.',
  'lesson.thirdSide.0.task':
    'Esta caja tiene dos lados. ¡No le pongas el tercero! Traza una línea en otro lugar.',
  'lesson.thirdSide.0.done': 'Esa es una línea segura. La máquina no tiene nada que tomar.',
  'lesson.thirdSide.1.task': 'Aquí la mayoría de las líneas dan cajas. Busca una segura.',
  'lesson.thirdSide.1.done': '¡Segura! Mira siempre las cajas a los dos lados de tu línea.',

  'lesson.chains.title': 'Cadenas',
  'lesson.chains.summary': 'Las cajas de una cadena caen una tras otra.',
  'lesson.chains.advice':
    'Tras tomar una caja, mira la siguiente. Sigue hasta que acabe la cadena.',
  'lesson.chains.0.task': 'Toma la primera caja y la siguiente queda lista. Toma las tres.',
  'lesson.chains.0.done': 'Eso es una cadena. Quien la abre la da entera.',
  'lesson.chains.1.task': 'Las cadenas pueden doblar esquinas. Toma las cinco cajas.',
  'lesson.chains.1.done': '¡Cinco en un turno! Una cadena de tres o más se llama cadena larga.',

  'lesson.smallest.title': 'Dar lo mínimo',
  'lesson.smallest.summary': 'Cuando no queden líneas seguras, da lo menos que puedas.',
  'lesson.smallest.advice': 'Si ninguna línea es segura, cuenta cada cadena y da la más corta.',
  'lesson.smallest.0.task': 'Ya no hay líneas seguras. Da las menos cajas que puedas.',
  'lesson.smallest.0.done':
    'Diste solo una caja. ¡La máquina tuvo que jugar otra vez y te abrió la cadena grande!',
  'lesson.smallest.1.task': 'Cuenta las cajas de cada cadena. Luego da la más pequeña.',
  'lesson.smallest.1.done': 'Una caja es poco precio. Ahora la máquina te abrió una cadena larga.',

  'lesson.doubleDeal.title': 'El doble regalo',
  'lesson.doubleDeal.summary': 'Deja las dos últimas cajas y gana la cadena siguiente.',
  'lesson.doubleDeal.advice':
    'Si espera otra cadena larga, toma todo menos las dos últimas cajas, y entrégalas.',
  'lesson.doubleDeal.0.task':
    '¡No tomes estas dos cajas! Traza la línea del otro extremo y mira qué pasa.',
  'lesson.doubleDeal.0.done':
    'Eso es un doble regalo. La máquina tomó dos, tuvo que jugar otra vez y te abrió seis.',
  'lesson.doubleDeal.1.task':
    'Toma dos cajas. Luego deja las dos últimas: traza la línea del otro extremo.',
  'lesson.doubleDeal.1.done': '¡Diste dos cajas y te llevas ocho!',
  'lesson.doubleDeal.2.task':
    'Ahora sin ayuda. Toma todas menos dos, y haz que la máquina abra la cadena grande.',
  'lesson.doubleDeal.2.done':
    'Es el mejor truco del juego. La mayoría de la gente nunca lo descubre.',

  'lesson.loops.title': 'Anillos',
  'lesson.loops.summary': 'Un anillo no tiene extremos. Para pasar el turno, deja cuatro cajas.',
  'lesson.loops.advice': 'Si aún vienen cadenas largas, deja cuatro cajas de un anillo.',
  'lesson.loops.0.task':
    'Estas cajas formaban una rueda, llamada anillo. La máquina lo abrió. Toma las cuatro.',
  'lesson.loops.0.done': 'Tu última línea tomó dos cajas a la vez. Un anillo siempre termina así.',
  'lesson.loops.1.task':
    'En un anillo no puedes dejar solo dos. Deja las cuatro: traza la línea del medio.',
  'lesson.loops.1.done': 'La máquina tomó cuatro y tuvo que abrir la cadena de seis. ¡Ganas tú!',
  'lesson.loops.2.task':
    'Toma dos cajas de este anillo. Luego deja las cuatro últimas, en dos parejas.',
  'lesson.loops.2.done':
    'Diste cuatro y te llevas nueve. Deja dos de una cadena, pero cuatro de un anillo.',

  'lesson.handouts.title': 'Dos formas de dar dos',
  'lesson.handouts.summary':
    'Abre una cadena de dos por el medio, para que no te la puedan devolver.',
  'lesson.handouts.advice': 'Da una cadena de dos con la línea que hay entre sus cajas.',
  'lesson.handouts.0.task':
    'La máquina abrió esta cadena de dos por un extremo. Devuelve las dos cajas y gana.',
  'lesson.handouts.0.done':
    'Abrir por un extremo es una entrega blanda. Te permitió hacer un doble regalo.',
  'lesson.handouts.1.task':
    'Ahora tienes que dar dos cajas. Busca la línea que impide que la máquina las devuelva.',
  'lesson.handouts.1.done':
    'La línea del medio es una entrega dura. La máquina no puede hacer el doble regalo, así que te llevas las seis.',
  'lesson.handouts.2.task':
    'Da dos cajas con una entrega dura. Luego sigue jugando para ganar la última cadena.',
  'lesson.handouts.2.done': 'Una entrega dura y luego un doble regalo. Ganas cinco a cuatro.',

  'lesson.control.title': 'El control',
  'lesson.control.summary':
    'Tienes el control mientras el otro jugador deba abrir las cadenas largas. Mantenlo solo si conviene.',
  'lesson.control.advice':
    'Antes de dejar dos cajas, cuenta lo que queda. Si es poco, tómalo todo.',
  'lesson.control.0.task':
    'Mantén el control: deja las dos últimas cajas de esta cadena, y de la siguiente.',
  'lesson.control.0.done':
    'El control te costó cuatro cajas y te da ocho. La última cadena es toda tuya.',
  'lesson.control.1.task':
    'Solo quedan dos anillos pequeños, y te llevarías solo uno. ¿Vale el control dos cajas? Consigue todas las que puedas.',
  'lesson.control.1.done': 'Tomaste todo y cediste el control. Aun así te llevas un anillo.',
  'lesson.control.2.task':
    'Mira lo que queda antes de hacer un doble regalo. ¿Quién abriría la cadena grande? Consigue todas las cajas que puedas.',
  'lesson.control.2.done':
    'Tomaste las tres y diste la caja suelta. Aun así, la máquina tuvo que abrir la cadena grande.',
  'lesson.seeChains.title': 'Cadenas que vienen',
  'lesson.seeChains.summary': 'Ve una cadena larga antes de que se trace su último lado.',
  'lesson.seeChains.advice':
    'Pregúntate quién abrirá primero. Si eres tú, haz anillos y cadenas pequeñas. Si no, evita los anillos y deja crecer las cadenas.',
  'lesson.seeChains.0.task':
    'Estas tres cajas son casi una cadena. Traza la única línea segura y observa.',
  'lesson.seeChains.0.done': 'El hueco se cerró, y los trozos se unieron en una cadena larga.',
  'lesson.seeChains.1.task':
    'Ya hay una cadena larga. Mira las cajas marcadas. ¿Cuántas cadenas largas habrá?',
  'lesson.seeChains.1.done': '¡Dos! Cierres el hueco o des dos cajas, queda una cadena larga.',
  'lesson.seeChains.2.task': 'Esta vez busca tú los huecos. ¿Cuántas cadenas largas habrá?',
  'lesson.seeChains.2.done': '¡Tres! Hay una, y vienen dos. Cuenta siempre las que vienen.',
  'lesson.countChains.title': 'Contar cadenas largas',
  'lesson.countChains.summary':
    'Solo cuentan las cadenas de tres o más. Las cortas y los anillos, no.',
  'lesson.countChains.advice': 'Sigue cada pasillo con el dedo y cuenta los de tres cajas o más.',
  'lesson.countChains.0.task':
    'Sigue cada pasillo con el dedo. ¿Cuántas cadenas tienen tres cajas o más?',
  'lesson.countChains.0.done': 'Dos son largas. Las cadenas de una y de dos no cuentan.',
  'lesson.countChains.1.task': 'Un anillo no tiene salida. No cuenta. ¿Cuántas cadenas largas hay?',
  'lesson.countChains.1.done': 'Solo una, aunque gira dos veces. El anillo y la pareja no cuentan.',
  'lesson.countChains.2.task':
    'Ahora un tablero como el de una partida. ¿Cuántas cadenas largas habrá?',
  'lesson.countChains.2.done': 'Tres. Ya sabes contarlas. Ahora verás por qué importa el número.',
  'lesson.whyCount.title': 'Por qué importa la cuenta',
  'lesson.whyCount.summary': 'Una cadena larga más o menos cambia quién debe abrir la primera.',
  'lesson.whyCount.advice':
    'Pregunta quién tendrá que abrir primero. Si eres tú, haz una cadena larga más o una menos.',
  'lesson.whyCount.0.task':
    'Quien se queda sin líneas seguras debe abrir una cadena larga. Traza la última segura y luego haz el doble regalo.',
  'lesson.whyCount.0.done':
    'La máquina tuvo que abrir primero. Eso te dio el control y la última cadena.',
  'lesson.whyCount.1.task':
    'Con dos cadenas largas, aquí abrirías tú. Únelas en una, con un lado de la caja marcada.',
  'lesson.whyCount.1.done': 'Una cadena menos, y ahora abre la máquina. Compara para verlo.',
  'lesson.whyCount.2.task':
    'Con una cadena larga, aquí abrirías tú. Haz una segunda, con un lado de la caja marcada.',
  'lesson.whyCount.2.done':
    'Cada cadena larga de más cambia quién abre. Así que solo importa si es par o impar.',

  'lesson.longChainRule.title': 'La regla de las cadenas largas',
  'lesson.longChainRule.summary': 'Los puntos, y quién empezó, te dicen si quieres par o impar.',
  'lesson.longChainRule.advice':
    'Cuenta pronto las cadenas largas, y únelas o divídelas. Si empezaste tú, puntos más cadenas largas debe dar par. Si no, impar.',
  'lesson.longChainRule.0.task':
    'Quien empieza quiere que puntos más cadenas largas sea par. Empezaste tú, con 12 puntos. Haz dos cadenas largas.',
  'lesson.longChainRule.0.done':
    '12 + 2 es par, así que abrió la máquina. Con una cadena larga, habrías sido tú.',
  'lesson.longChainRule.1.task':
    'Empezó la máquina, con 16 puntos, así que quiere par. Entonces tú quieres impar. Haz que sean tres.',
  'lesson.longChainRule.1.done':
    'Tres cadenas largas, y tienes el control. Cuéntalas antes de que se acaben las líneas seguras.',
  'lesson.longChainRule.2.task':
    'Empezaste tú y hay 16 puntos. ¿Quieres par o impar? Piénsalo y gana.',
  'lesson.longChainRule.2.done':
    'Ahora tiene que formarse una segunda cadena larga, y 16 + 2 es par. Con 25 puntos, quien empieza quiere un número impar de ellas.',
  'lesson.countOnFour.title': 'La cuenta en 4 × 4 puntos',
  'lesson.countOnFour.summary': 'Si empiezas, quieres dos cadenas largas. Si no, una o tres.',
  'lesson.countOnFour.advice': 'En 4 × 4 puntos, haz dos cadenas largas si empezaste, y una si no.',
  'lesson.countOnFour.0.task':
    'Empezaste tú, así que quieres dos cadenas largas. Busca la línea que parte el tablero en dos.',
  'lesson.countOnFour.0.done':
    'Dos cadenas largas. Con cualquier otra línea segura queda solo una.',
  'lesson.countOnFour.1.task':
    'No empezaste tú, así que quieres una cadena larga. Impide que se forme otra.',
  'lesson.countOnFour.1.done': 'Solo queda una cadena larga, y la máquina debe abrirla.',
  'lesson.countOnFour.2.task':
    'Ahora las cadenas no están dibujadas. Empezaste tú. Cuenta y haz que salga bien.',
  'lesson.countOnFour.2.done':
    'Hiciste de la fila de arriba una cadena larga, así que son dos. ¡Pruébalo en una partida!',
  'lesson.countOnFive.title': 'La cuenta en 5 × 5 puntos',
  'lesson.countOnFive.summary': 'En el tablero habitual, quieres impar si empiezas, y par si no.',
  'lesson.countOnFive.advice':
    'En 5 × 5 puntos, haz una o tres cadenas largas si empezaste, y dos si no.',
  'lesson.countOnFive.0.task':
    'Empezaste tú, y 25 puntos es impar, así que quieres impar. Impide que la fila de arriba sea una cadena larga.',
  'lesson.countOnFive.0.done':
    'La partiste en dos cortas. Una cadena larga es impar, y es toda tuya.',
  'lesson.countOnFive.1.task':
    'Empezaste tú, así que quieres impar. Por ahora hay dos cadenas largas. Asegura una tercera.',
  'lesson.countOnFive.1.done':
    'Tres cadenas largas. Dejas dos cajas de cada una y tomas entera la última.',
  'lesson.countOnFive.2.task':
    'No empezaste tú, así que quieres par. Hay dos cadenas largas. Impide que se unan.',
  'lesson.countOnFive.2.done': 'Siguen siendo dos, así que la máquina debe abrir una.',
  'lesson.countOnFive.3.task':
    'Ahora sin ayuda. Empezaste tú. Mira las cadenas que vienen, cuéntalas y gana.',
  'lesson.countOnFive.3.done':
    'Una pared en el medio hizo tres cadenas largas. ¡Así se gana a Gato!',

  'lesson.shortChains.title': 'Cadenas cortas',
  'lesson.shortChains.summary':
    'Las cadenas de una o dos cajas se intercambian por turnos, antes que las largas.',
  'lesson.shortChains.advice':
    'Da primero las cadenas de una y de dos, y cuenta a quién le tocará después.',
  'lesson.shortChains.0.task':
    'Las cajas sueltas van y vienen. Intercámbialas hasta que la máquina tenga que abrir una cadena larga.',
  'lesson.shortChains.0.done':
    'Cada cadena corta pasa el turno una vez. Había tres, así que la máquina tuvo que abrir una larga.',
  'lesson.shortChains.1.task':
    'Consigue todas las cajas que puedas. Da primero la cadena más corta, y abre la cadena de dos por el medio.',
  'lesson.shortChains.1.done': 'Diste una, tomaste dos y diste dos. Ahora la cadena larga es tuya.',

  'lesson.sacrifice.title': 'Sacrificios',
  'lesson.sacrifice.summary':
    'Da una o dos cajas para que la cuenta de cadenas largas te salga bien.',
  'lesson.sacrifice.advice':
    'Si la cuenta de cadenas largas va contra ti, da una o dos cajas para cambiarla.',
  'lesson.sacrifice.0.task':
    'Quieres un número par de cadenas largas, pero estas cajas se están uniendo en una. Da una caja para cortarla en dos.',
  'lesson.sacrifice.0.done':
    'Con una caja compraste el control. Cualquier línea segura habría perdido las nueve.',
  'lesson.sacrifice.1.task':
    'Las dos líneas seguras pierden. Da dos cajas para que haya exactamente dos cadenas largas.',
  'lesson.sacrifice.1.done':
    'Sin esas dos cajas, lo de arriba y lo de abajo no pueden unirse en una cadena. Ganas por una.',

  'lesson.endgame.title': 'Planear el final',
  'lesson.endgame.summary': 'Cuenta hasta el final antes de elegir qué abrir y qué dejar.',
  'lesson.endgame.advice':
    'Antes de abrir nada, cuenta las dos opciones hasta el final. Los anillos pequeños suelen ir primero.',
  'lesson.endgame.0.task':
    'Vas ganando por dos y tienes que abrir algo. Cuenta las dos opciones hasta el final, y gana.',
  'lesson.endgame.0.done':
    'Devolver un anillo cuesta cuatro cajas, y una cadena solo dos. Por eso, abre primero los anillos pequeños.',
  'lesson.endgame.1.task':
    'Hay un anillo y una cadena abiertos. Mantén el control pagando lo menos posible.',
  'lesson.endgame.1.done':
    'Tomaste todo el anillo y dejaste dos de la cadena. Eso cuesta dos cajas, no cuatro.',
  'lesson.endgame.2.task':
    'Planéalo todo: ¿qué vas a dar, qué vas a tomar y qué vas a dejar? Gana.',
  'lesson.endgame.2.done': 'Das una, tomas una, dejas dos, tomas cuatro. Ganas cinco a tres.',

  'lesson.coins.title': 'Hilos y monedas',
  'lesson.coins.summary':
    'El mismo juego, visto de otra forma: las cajas son monedas y las líneas libres son hilos.',
  'lesson.coins.advice': 'Piensa en las cajas como monedas y en las líneas libres como hilos.',
  'lesson.coins.0.task':
    'Cada caja es una moneda, sujeta con un hilo por cada lado que falta. Corta el último hilo para tomar la moneda.',
  'lesson.coins.0.done': 'Cortar un hilo es lo mismo que trazar una línea.',
  'lesson.coins.1.task': 'Una cadena es una fila de monedas en un hilo. Toma las cuatro.',
  'lesson.coins.1.done':
    'Aquí no importan las esquinas. Solo importan los hilos entre las monedas.',
  'lesson.coins.2.task':
    'Toma una moneda. Luego suelta las dos últimas juntas, para que la máquina tenga que abrir la fila larga.',
  'lesson.coins.2.done': 'Es el doble regalo, con hilos y monedas.',

  'lesson.nimstring.title': 'Un vistazo a Nimstring',
  'lesson.nimstring.summary':
    'Olvida el marcador y pregunta solo quién tiene que abrir la primera cadena larga.',
  'lesson.nimstring.advice':
    'Mira cada zona por separado, y pregunta quién se quedará sin líneas seguras.',
  'lesson.nimstring.0.task':
    'En Nimstring solo importa el control. Corta el hilo que deja a la máquina sin cortes seguros.',
  'lesson.nimstring.0.done':
    'Hiciste la última jugada segura, así que la máquina abrió una cadena larga. Así se gana en Nimstring.',
  'lesson.nimstring.1.task':
    'Había dos zonas iguales, y la máquina acaba de jugar en la de arriba. Copia su jugada.',
  'lesson.nimstring.1.done':
    'Dos zonas iguales se anulan: lo que se juegue en una, lo respondes en la otra.',
  'lesson.nimstring.2.task':
    'Esta vez la máquina eligió otra jugada arriba. Haz que las zonas vuelvan a ser iguales.',
  'lesson.nimstring.2.done':
    'Cada zona tiene un número, su nímero. Los nímeros iguales se anulan, aunque las zonas se vean distintas.',

  'character.duck.name': 'Pato',
  'character.duck.rank': 'Glotón',
  'character.duck.knows': 'Se zampa las cadenas, pero a veces no ve una caja suelta.',
  'character.fox.name': 'Zorro',
  'character.fox.rank': 'Astuto',
  'character.fox.knows': 'Cede dos cajas para ganar más, pero no cuenta las cadenas.',
  'character.owl.name': 'Búho',
  'character.owl.rank': 'Sabio',
  'character.owl.knows': 'Calcula todo el final y encuentra sacrificios.',
  'first.title': '¿Qué quieres hacer?',
  'first.animal': 'Con un animal',
  'first.friend': 'Con un amigo',
  'first.show': 'Muéstrame',
  'first.again': 'Mostrar otra vez',
  'read.title': 'Léemelo',
  'read.about': 'Lee en voz alta avisos, pistas y lecciones para {name}.',
  'read.noVoice': 'Este equipo no tiene voz en español. Un adulto puede instalar una.',

  'ways.headStartOf': '{count, plural, one {# caja} other {# cajas}} de ventaja',
  'ways.fair': 'Igualar la partida',
  'ways.fairAbout': 'Da ventajas según cómo ha jugado cada uno y las ajusta en la revancha.',

  'learn.journey': 'El viaje',
  'land.snail': 'El jardín de Caracol',
  'land.duck': 'El estanque de Pato',
  'land.rabbit': 'El prado de Liebre',
  'land.turtle': 'La playa de Tortuga',
  'land.fox': 'El bosque de Zorro',
  'land.cat': 'El pueblo de Gato',
  'land.owl': 'Las colinas de Búho',
  'land.raven': 'La montaña de Cuervo',
  'journey.tap': 'Toca el anillo dorado para seguir.',
  'journey.done': 'Has pasado por todas las paradas. Puedes repetir la que quieras.',
  'journey.stop':
    'Parada {number, number}: {title}{stars, plural, =0 {} one {, # estrella} other {, # estrellas}}',
  'journey.reward':
    'Una pegatina, {sticker}, y {stars, plural, one {# estrella} other {# estrellas}}',
  'journey.puzzle': 'Un reto',
  'journey.ending': 'Gana este final',
  'journey.endingTask': 'Juega hasta la última línea y termina con más cajas.',
  'journey.endingDone': 'Tienes más cajas, ¡así que ganas!',
  'journey.game': 'Una partida con {name}',
  'album.title': 'Pegatinas',
  'album.how': 'Cada parada del viaje da una pegatina. Toca una para ponerla en tus cajas.',

  'size.shape': 'Una figura de {count, plural, one {# caja} other {# cajas}}',
  'shape.named': '{name}, {count, plural, one {# caja} other {# cajas}}',
  'shape.title': 'Figuras',
  'shape.about': 'O pinta una',
  'shape.rectangle': 'Rectángulo',
  'shape.painted': 'Figura propia',
  'shape.paint': 'Pinta la tuya',
  'shape.paintHow': 'Toca las cajas en las que quieres jugar.',
  'shape.clear': 'Borrarlo todo',
  'shape.keep': 'Guardarla',
  'shape.forget': 'Quitar de la lista',
  'error.load.shape':
    'Una figura necesita filas de igual longitud, con # o 1 para una caja y . o 0 para ninguna, y al menos una caja.',
  'error.load.shapeSize': 'La figura no tiene el tamaño del tablero.',

  'shape.corner': 'Esquina',
  'shape.plus': 'Cruz',
  'shape.cup': 'Taza',
  'shape.stairs': 'Escalera',
  'shape.chair': 'Silla',
  'shape.ring': 'Anillo',
  'shape.flag': 'Bandera',
  'shape.pyramid': 'Pirámide',
  'shape.dog': 'Perro',
  'shape.arrow': 'Flecha',
  'shape.diamond': 'Rombo',
  'shape.bridge': 'Puente',
  'shape.key': 'Llave',
  'shape.cactus': 'Cactus',
  'shape.mushroom': 'Seta',
  'shape.duck': 'Pato',
  'shape.tree': 'Árbol',
  'shape.boat': 'Barco',
  'shape.heart': 'Corazón',
  'shape.fish': 'Pez',
  'shape.turtle': 'Tortuga',
  'shape.house': 'Casa',
  'shape.crown': 'Corona',
  'shape.umbrella': 'Paraguas',
  'shape.rocket': 'Cohete',
  'shape.rabbit': 'Conejo',
  'shape.cat': 'Gato',
  'shape.car': 'Coche',
  'shape.star': 'Estrella',
  'shape.whale': 'Ballena',
  'shape.robot': 'Robot',
  'shape.dinosaur': 'Dinosaurio',
  'shape.owl': 'Búho',
  'shape.butterfly': 'Mariposa',
  'shape.castle': 'Castillo',
  'cup.all': 'Torneos',
  'cup.about':
    'Organiza una copa familiar o un torneo de club. La aplicación empareja y lleva la clasificación.',
  'cup.new': 'Nuevo torneo',
  'cup.familyName': 'Copa familiar',
  'cup.clubName': 'Torneo del club',
  'cup.guest': 'Añade el nombre de un invitado',
  'cup.everyone': 'Todos',
  'cup.nobody': 'Nadie',
  'cup.entrants': '{count, plural, one {# jugador} other {# jugadores}}',
  'cup.system': 'Quién juega con quién',
  'cup.allPlayAll': 'Todos contra todos',
  'cup.allPlayAll.about': 'Todos se enfrentan. Ideal para pocos.',
  'cup.allPlayAll.order':
    'Una victoria vale 1 punto y un empate ½. A igualdad de puntos decide el desempate, que son los puntos ganados entre ellos, y luego las victorias.',
  'cup.knockout': 'Eliminatoria',
  'cup.knockout.about': 'Quien gana sigue, hasta que queda uno.',
  'cup.knockout.order':
    'Gana quien llega más lejos. Un empate se repite, y empieza el otro jugador.',
  'cup.swiss': 'Sistema suizo',
  'cup.swiss.about': 'Se enfrentan los igualados y nadie queda fuera. Ideal para muchos.',
  'cup.swiss.order':
    'Una victoria o un descanso vale 1 punto y un empate ½. A igualdad de puntos decide el desempate, que es la suma de los puntos de los rivales, y luego las victorias.',
  'cup.twice': 'Ida y vuelta',
  'cup.twiceAbout': 'Cada pareja juega dos veces, y cada uno empieza una.',
  'cup.length': 'Número de rondas',
  'cup.rounds': '{count, plural, one {# ronda} other {# rondas}}',
  'cup.draw': 'Sortear',
  'cup.round': 'Ronda {number}',
  'cup.roundOf': 'Ronda {number} de {total}',
  'cup.theFinal': 'La final',
  'cup.earlier': 'Ronda anterior',
  'cup.later': 'Ronda siguiente',
  'cup.next': 'Siguen: {name} contra {other}',
  'cup.backTo': 'Volver a {name}',
  'cup.seeWinner': '¿Quién ganó el torneo?',
  'cup.resume': 'Continuar: {name} contra {other}',
  'cup.play': 'Jugar {name} contra {other}',
  'cup.games': 'Partidas',
  'cup.starts': 'Empieza',
  'cup.result': 'Resultado',
  'cup.resultOf': 'Resultado de {name} contra {other}',
  'cup.howTo':
    'Empieza el primer nombre. Pulsa entre dos nombres para anotar una partida en papel o corregir un resultado.',
  'cup.whoWon': '¿Quién ganó?',
  'cup.notPlayed': 'Aún sin jugar',
  'cup.recordStays': 'Las páginas de los jugadores conservan la partida tal como se jugó.',
  'cup.redraws': 'Otro ganador cambia las rondas siguientes.',
  'cup.bye': 'Descansa',
  'cup.resting': 'Descanso: {name}',
  'cup.pairAgain': 'Volver a emparejar esta ronda',
  'cup.waits': 'La siguiente ronda espera a que haya más jugadores.',
  'cup.attendance': 'Quién está',
  'cup.absent': 'Ausente',
  'cup.out': 'Fuera',
  'cup.absentAbout':
    'Quien no esté marcado no se empareja hasta que vuelva. Las partidas con resultado no cambian.',
  'cup.absentIsOut': 'Quien no esté marcado no se empareja, y queda fuera al acabar la ronda.',
  'cup.isAway': '¿Marcar a {name} como ausente?',
  'cup.closesRound': 'La suya es la última partida de esta ronda. La ronda terminará sin ella.',
  'cup.dropsGame': 'Su partida ya ha empezado. Se queda en la biblioteca, pero no contará.',
  'cup.bracket': 'Camino a la final',
  'cup.table': 'Clasificación',
  'cup.final': 'Clasificación final',
  'cup.big': 'Vista en grande',
  'cup.place': 'Puesto',
  'cup.points': 'Puntos',
  'cup.tieBreak': 'Desempate',
  'cup.roundsThrough': 'Rondas',
  'cup.wonBy': 'Victoria de {name}',
  'cup.certificate': 'Diploma',
  'cup.certificates': 'Diplomas',
  'cup.deed': 'Puesto {number} de {total}',
  'cup.wellPlayed': '¡Bien jugado!',
  'cup.champion': 'Primer premio',
  'cup.delete': '¿Borrar «{name}»?',
  'cup.deleteAbout':
    'Sus emparejamientos y su clasificación se borran para siempre. Sus partidas se conservan.',
  'cup.error.tooFew': 'Un torneo necesita al menos dos jugadores.',
  'cup.error.tooMany': 'En un torneo caben {most} jugadores.',
  'cup.error.alreadyIn': 'Ya hay un jugador con ese nombre en el torneo.',
  'cup.error.tooLate': 'Nadie puede entrar en una eliminatoria tras la primera ronda.',
  'class.title': 'Clase',
  'class.about':
    'Pega la lista de tu clase y cada alumno tendrá su propio jugador. Esta página mostrará cómo avanza cada uno.',
  'class.paste': 'Pegar una lista',
  'class.list': 'La lista de nombres',
  'class.howTo':
    'Copia los nombres de una hoja de cálculo o de un registro y pégalos. Los verás aquí antes de añadir a nadie.',
  'class.name': 'Nombre de la clase',
  'class.nameAbout':
    'Pega la misma lista con el mismo nombre en cada equipo, y sus copias se unirán sin duplicar a nadie.',
  'class.hasHeading': 'La primera fila es un encabezado',
  'class.eachCell': 'Una fila tiene varios alumnos',
  'class.columns': 'Columnas que forman el nombre',
  'class.swap': 'Invertir el orden',
  'class.nameFirst': 'Indica primero la clase.',
  'class.allHere':
    'Para otro alumno con el mismo nombre, añade una inicial. Para cambiar a un alumno de clase, abre su página en Jugadores.',
  'class.preview': 'Los nombres tal como se leen',
  'class.isHere': '(ya está)',
  'class.add':
    '{count, plural, =0 {Añadir jugadores} one {Añadir # jugador} other {Añadir # jugadores}}',
  'class.added': '{count, plural, one {# jugador añadido} other {# jugadores añadidos}}',
  'class.table': 'Progreso de todos',
  'class.stops': 'Paradas',
  'class.lessons': 'Lecciones',
  'class.puzzles': 'Retos',
  'class.stuck': 'Atasco en',
  'class.stuckAt': 'Atasco en: {text}',
  'class.key':
    'Cada habilidad muestra la parte de ocasiones aprovechadas en las últimas partidas, o un guion si hay muy pocas. Tres intentos fallidos sin éxito cuentan como atasco.',
  'class.merging': 'Para reunir el trabajo de otros equipos, restaura sus copias en Ajustes.',
  'error.listTooLong': 'Una lista puede tener como mucho {most} nombres.',
  'pin.name': 'PIN',
  'pin.about': 'Protege las reglas de clase, los nombres, los resultados, borrar y restaurar.',
  'pin.choose': 'Elige un PIN',
  'pin.deters':
    'Usa de 4 a 8 cifras. Un PIN disuade a un alumno curioso. No es una medida de seguridad, pues cualquiera puede quitarlo en este equipo.',
  'pin.ask': 'Escribe el PIN',
  'pin.wrong': 'Ese no es el PIN.',
  'pin.forgotten': 'Para quitar un PIN olvidado, ejecuta esto en una terminal: {text}',
  'error.locked': 'Eso necesita el PIN.',
  'error.badPin': 'Un PIN tiene de 4 a 8 cifras.',
  'plan.title': 'Planes de clase',
  'plan.number': 'Sesión {number}: {text}',
  'plan.length': 'Una sesión de 45 minutos, a partir de 7 años',
  'plan.minutes': 'Minutos',
  'plan.activity': 'Qué hacer',
  'plan.needs':
    'Necesitas un proyector, una hoja de tableros por pareja y una de retos por alumno. Ambas vienen a continuación, con las soluciones al final. Activa Coordenadas en Ajustes para que dicten líneas como a1-b1.',
  'plan.howToSolve': 'Tus cajas llevan una X. Dibuja tu turno entero y numera tus líneas.',
  'plan.safeLines': 'Líneas seguras',
  'plan.safeLines.aim': 'Los alumnos aprenden las reglas y piensan una jugada por delante.',
  'plan.safeLines.0':
    'Muestra la lección «{rules}» en Aprender. Los alumnos dictan las líneas. Insiste en que quien cierra una caja repite.',
  'plan.safeLines.1':
    'Cada pareja juega dos partidas en la hoja, y cada uno empieza una. Pide que observen qué pasó justo antes de ganar una caja.',
  'plan.safeLines.2':
    'Recoge lo que observaron: alguien trazó un tercer lado. Sigan juntos «{thirdSide}» y voten cada línea antes de trazarla.',
  'plan.safeLines.3':
    'Resuelven los retos a solas y luego comparan en parejas. Quien termine vuelve a jugar y dice «segura» o «regalo» antes de cada línea.',
  'plan.safeLines.4':
    'Pregunta: una línea toca dos cajas, ¿qué hay que comprobar? (Que ninguna tenga ya dos lados). ¿Qué pasa cuando no quedan líneas seguras?',
  'plan.chains': 'Contar cadenas',
  'plan.chains.aim': 'Los alumnos cuentan lo que cuesta cada opción y eligen la más barata.',
  'plan.chains.0':
    'Repasa qué es una línea segura. Muestra «{chains}» en Aprender y pide que adivinen cuántas cajas caerán antes de tomarlas.',
  'plan.chains.1':
    'Las parejas juegan hasta que no quedan líneas seguras y paran. Colorean cada cadena de un color, anotan su longitud y siguen jugando.',
  'plan.chains.2':
    'Pregunta qué cadena dieron primero y por qué. Sigan juntos «{smallest}», contando cada cadena en voz alta antes de elegir.',
  'plan.chains.3':
    'Resuelven los retos, anotando antes la longitud de cada cadena. Quien termine vuelve a jugar y predice el marcador al acabarse las líneas seguras.',
  'plan.chains.4':
    'Pregunta: quedan cadenas de 1, 3 y 5, y debes abrir una. Si todos dan la menor y lo toman todo, ¿cuál es el marcador? (3 para ti y 6 para el otro).',
  'plan.doubleDeal': 'Menos ahora, más después',
  'plan.doubleDeal.aim':
    'Los alumnos comparan dos planes hasta el final y ven que la avaricia puede perder.',
  'plan.doubleDeal.0':
    'Dibuja una cadena de 3 y otra de 5 en la pizarra y abre la corta. Deja que la clase tome las tres. ¿Quién debe abrir ahora la larga? Pierden 3 a 5.',
  'plan.doubleDeal.1':
    'Las parejas copian la posición y buscan cómo ganarla. Pista a los cinco minutos: ¿hay que tomar todas las cajas? (Toma una, deja dos y gana 6 a 2).',
  'plan.doubleDeal.2':
    'Una pareja muestra su solución. Sigan «{doubleDeal}» en Aprender, y «{control}» si hay tiempo.',
  'plan.doubleDeal.3':
    'Resuelven los retos y anotan el marcador de ambos planes. Quien termine juega en la hoja o inicia un torneo desde el menú.',
  'plan.doubleDeal.4':
    'Pregunta: ¿cuándo conviene tomar todas las cajas? (En la última cadena, o cuando lo que queda vale menos que lo que darías).',
} satisfies Messages;
