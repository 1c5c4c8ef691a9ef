import type { Messages } from '../english';

const BOXES = '{count, plural, one {# caixa} other {# caixas}}';
const PARITY = '{parity, select, odd {ímpar} other {par}}';
const WHO = '{you, select, true {Você} other {{name}}}';

export default {
  'app.name': 'Pontos e Caixas',
  'app.title': '{file} – Pontos e Caixas',

  'common.ok': 'OK',
  'common.cancel': 'Cancelar',
  'common.back': 'Voltar',
  'common.close': 'Fechar',
  'common.delete': 'Apagar',

  'colour.blue': 'Azul',
  'colour.orange': 'Laranja',
  'colour.green': 'Verde',
  'colour.pink': 'Rosa',
  'colour.gold': 'Dourado',
  'colour.violet': 'Púrpura',

  'player.numbered': '{name} {number}',
  'player.you': 'Você',

  'character.snail.name': 'Caracol',
  'character.snail.rank': 'Iniciante',
  'character.snail.knows': 'Só vê algumas caixas, e dá outras.',
  'character.rabbit.name': 'Lebre',
  'character.rabbit.rank': 'Fácil',
  'character.rabbit.knows': 'Pega todas as caixas e evita os terceiros lados.',
  'character.turtle.name': 'Tartaruga',
  'character.turtle.rank': 'Prudente',
  'character.turtle.knows': 'Quando tem de dar caixas, dá o mínimo.',
  'character.cat.name': 'Gato',
  'character.cat.rank': 'Forte',
  'character.cat.knows': 'Conta as cadeias longas e dá duas caixas para ganhar mais.',
  'character.raven.name': 'Corvo',
  'character.raven.rank': 'Mestre',
  'character.raven.knows': 'Pensa muito à frente, e não erra quando já vê o fim.',

  'computer.play': 'Contra computador',
  'computer.playShort': 'Computador',
  'computer.change': 'Trocar de rival',
  'computer.changeShort': 'Rival',
  'computer.choose': 'Escolha um rival',
  'computer.skip': 'Pular',
  'computer.offerUp': 'Você não para de ganhar! Tente com {name}',
  'computer.offerDown': 'Tente um jogo mais fácil com {name}',

  'size.dots': '{columns} × {rows} pontos',
  'size.boxes': '{columns} × {rows} caixas',
  'size.both': '{dotColumns} × {dotRows} pontos, {columns} × {rows} caixas',

  'turn.of': 'Vez de {name}',
  'turn.again': '{name}, jogue de novo!',
  'turn.you': 'Sua vez',
  'turn.youAgain': 'Jogue de novo!',
  'turn.computerAgain': '{name} joga de novo',
  'turn.thinking': 'Pensando…',
  'turn.first': 'Trace uma linha entre dois pontos',
  'turn.boxesLeft':
    '{count, plural, =0 {Não restam caixas} one {Resta # caixa} other {Restam # caixas}}',
  'turn.closed': 'Fechar uma caixa dá direito a outra linha',
  'turn.lineTaken': 'Essa linha já foi traçada. Tente outra.',
  'turn.mustTake': 'Primeiro é preciso fechar uma caixa.',

  'score.list': 'Pontuação',
  'score.of': '{name} {score, number}',
  'score.boxes': '{count, plural, =0 {# caixas} one {# caixa} other {# caixas}}',

  'finish.winner': '{name} ganhou!',
  'finish.you': 'Você ganhou!',
  'finish.tie': 'Empate!',
  'finish.won': 'com {count, number} de {total, plural, one {# caixa} other {# caixas}}',
  'finish.wonFewest':
    'com apenas {count, number} de {total, plural, one {# caixa} other {# caixas}}',
  'finish.tied': `{names} têm ${BOXES} cada`,

  'action.newGame': 'Novo jogo',
  'action.rematch': 'Revanche',
  'action.takeBack': 'Desfazer',
  'action.redo': 'Refazer',
  'action.continue': 'Continuar',
  'action.finish': 'Terminar já',
  'action.help': 'Como jogar',
  'action.quit': 'Sair',
  'action.menu': 'Menu',
  'action.open': 'Abrir…',
  'action.recent': 'Arquivos recentes…',
  'action.save': 'Salvar',
  'action.saveAs': 'Salvar como…',
  'action.copy': 'Copiar o jogo como texto',
  'action.paste': 'Colar um jogo…',
  'action.fullScreen': 'Tela cheia',
  'action.settings': 'Configurações…',

  'menu.game': 'Jogo',
  'menu.edit': 'Editar',
  'menu.view': 'Visualizar',
  'menu.window': 'Janela',
  'menu.help': 'Ajuda',

  'mac.about': 'Sobre Pontos e Caixas',
  'mac.services': 'Serviços',
  'mac.hide': 'Ocultar Pontos e Caixas',
  'mac.hideOthers': 'Ocultar Outros',
  'mac.showAll': 'Mostrar Tudo',
  'mac.undo': 'Desfazer Digitação',
  'mac.redo': 'Refazer Digitação',
  'mac.cut': 'Recortar',
  'mac.copy': 'Copiar',
  'mac.paste': 'Colar',
  'mac.selectAll': 'Selecionar Tudo',
  'mac.fullScreen': 'Tela Cheia',
  'mac.minimize': 'Minimizar',
  'mac.zoom': 'Zoom',
  'mac.close': 'Fechar Janela',

  'key.ctrl': 'Ctrl+{key}',
  'key.ctrlShift': 'Ctrl+Shift+{key}',

  'appearance.title': 'Aparência',
  'appearance.system': 'Como o sistema',
  'appearance.light': 'Claro',
  'appearance.dark': 'Escuro',
  'appearance.pencil': 'Lápis e papel',
  'appearance.chalkboard': 'Quadro de giz',
  'appearance.contrast': 'Alto contraste',

  'settings.title': 'Configurações',
  'settings.language': 'Idioma',
  'settings.mute': 'Sem sons',
  'settings.reduceMotion': 'Menos movimento',
  'settings.showMenuBar': 'Mostrar a barra de menus',
  'settings.classroom': 'Regras da sala de aula',
  'settings.classroomAbout': 'Não há dicas nem se pode desfazer em nenhum jogo.',
  'settings.showCoordinates': 'Coordenadas',
  'settings.showCoordinatesAbout': 'Letras e números para ditar as linhas.',
  'settings.offerFinish': 'Sugerir terminar jogos já decididos',
  'settings.offerFinishAbout':
    'Quando ninguém mais alcança quem está na frente, um botão traça o resto.',
  'settings.textSize': 'Tamanho do texto',

  'textSize.normal': 'Texto normal',
  'textSize.large': 'Texto grande',
  'textSize.double': 'Texto com o dobro do tamanho',

  'say.drew':
    '{you, select, true {Você} other {{name}}} traçou {lines}{boxes, plural, =0 {} one { e pegou # caixa} other { e pegou # caixas}}.',
  'say.backTo': '{count, plural, =0 {De volta ao tabuleiro vazio.} other {De volta à jogada #.}}',
  'say.dot': '{dot}. {count, plural, =0 {Sem linhas livres.} other {Livre para {names}.}}',
  'say.held': 'A partir de {dot}. Escolha a outra ponta com uma seta e aperte Enter.',
  'say.freeBox':
    'A caixa {box} tem {count, plural, one {# lado livre} other {# lados livres}}: {names}.',
  'say.ownedBox': 'A caixa {box} já tem dono: {name}.',
  'say.board': '{size}. {scores}.',
  'say.threeSides':
    '{count, plural, =0 {Nenhuma caixa tem três lados.} other {Com três lados: {names}.}}',
  'say.twoSides':
    '{count, plural, =0 {Nenhuma caixa tem dois lados.} other {Com dois lados: {names}.}}',
  'say.freeLines':
    '{count, plural, =0 {Nenhuma linha está livre.} one {# linha livre: {names}.} other {# linhas livres: {names}.}}',
  'say.markedBoxes': '{count, plural, one {Caixa marcada} other {Caixas marcadas}}: {names}.',
  'say.markedLines': '{count, plural, one {Linha marcada} other {Linhas marcadas}}: {names}.',
  'say.more': 'mais {count, number}',

  'typed.label': 'Escreva os dois pontos de uma linha e aperte Enter',
  'typed.notALine': '“{text}” não é uma linha deste tabuleiro.',
  'typed.notNow': 'Não é a sua vez.',

  'board.label':
    'Tabuleiro, {size}. As setas vão de ponto em ponto. Aperte Enter em dois pontos para ligá-los. {alt}D descreve uma caixa, {alt}B descreve o tabuleiro e {alt}T permite escrever uma linha.',
  'board.zoomIn': 'Aproximar',
  'board.zoomOut': 'Afastar',
  'board.fit': 'Ajustar',
  'board.panTip': 'Mova o tabuleiro com a roda, o botão direito ou dois dedos',

  'takeBack.title': 'Permitir desfazer?',
  'takeBack.body':
    'No papel, a linha fica onde foi traçada. Todos concordam em permitir desfazer neste jogo?',
  'takeBack.bodyAlone':
    'No papel, a linha fica onde foi traçada. O computador não se importa: permitir desfazer neste jogo?',
  'takeBack.yesAlone': 'Permitir',
  'takeBack.yes': 'Todos concordamos',
  'takeBack.no': 'As linhas ficam',

  'new.title': 'Novo jogo',
  'new.board': 'Tabuleiro',
  'new.custom': 'Outro',
  'new.anySize': 'Qualquer tamanho',
  'new.columns': 'Pontos na largura',
  'new.rows': 'Pontos na altura',
  'new.badSize':
    'Escolha um número inteiro de {minDots} a {maxDots} pontos ({min} a {max} caixas) por lado.',
  'new.players': 'Jogadores',
  'new.name': 'Nome do jogador {number}',
  'new.colour': 'Cor do jogador {number}',
  'new.kind': 'Quem é o jogador {number}',
  'new.person': 'Pessoa',
  'new.computers': 'Computador',
  'new.level': '{name} ({rank})',
  'new.add': 'Adicionar jogador',
  'new.remove': 'Remover {name}',
  'new.starter': 'Quem começa',
  'new.kept': 'O jogo do tabuleiro fica à espera em Continuar.',
  'new.start': 'Começar',

  'ways.title': 'Modos de jogar',
  'ways.practice': 'Treino: não conta para ninguém',
  'ways.mustTake': 'Caixa obrigatória',
  'ways.mustTakeAbout': 'Se você pode fechar uma caixa, tem de fechar.',
  'ways.misere': 'Ganha quem tem menos caixas',
  'ways.misereAbout': 'Ao contrário: faça os outros pegarem as caixas.',
  'ways.headStart': 'Vantagem',
  'ways.noHeadStart': 'Sem vantagem',
  'ways.headStartFor': 'Vantagem para {you, select, true {você} other {{name}}}',
  'ways.startsWith':
    '{you, select, true {Você} other {{name}}} começa com {count, plural, one {# caixa} other {# caixas}}',

  'start.title': 'Linhas no início',
  'start.empty.name': 'Vazio',
  'start.empty.about': 'Nenhuma linha está traçada no início.',
  'start.swedish.name': 'Sueco',
  'start.swedish.about': 'A borda inteira está traçada no início.',
  'start.icelandic.name': 'Islandês',
  'start.icelandic.about': 'A borda esquerda e a de baixo estão traçadas no início.',
  'start.random.name': 'Aleatório',
  'start.random.about': 'Algumas linhas seguras estão espalhadas no início.',

  'match.title': 'Série',
  'match.none': 'Um jogo',
  'match.bestOf': 'Melhor de {count, number} jogos',
  'match.game': 'Jogo {number, number} de {total, number}',
  'match.games': 'Jogos ganhos: {scores}',
  'match.gamesWon':
    '{count, plural, =0 {# jogos ganhos} one {# jogo ganho} other {# jogos ganhos}}',
  'match.next': 'Próximo jogo',
  'match.won': '{you, select, true {Você} other {{name}}} ganhou a série!',
  'match.tied': 'A série terminou empatada!',

  'clock.title': 'Relógio',
  'clock.none': 'Sem relógio',
  'clock.perLine': '{count, plural, one {# segundo} other {# segundos}} por linha',
  'clock.about':
    'O relógio começa depois da primeira linha. Se o tempo acabar, uma linha é traçada ao acaso.',
  'clock.seconds': '{count, number} s',
  'clock.hurry': 'O tempo está acabando',
  'clock.ranOut': 'O tempo acabou e uma linha foi traçada ao acaso',

  'family.title': 'Jogadores',
  'family.who': 'Quem vai jogar?',
  'family.playing': 'Jogando como {name}',
  'family.play': 'Jogar',
  'family.playAs': 'Jogar como {name}',
  'family.learner': 'Quem está aprendendo?',
  'family.all': 'Todos os {count, number} jogadores',
  'family.gameWaits': 'O jogo por terminar espera em Continuar',
  'family.guest': 'Visitante',
  'family.noRecordKept': 'Convidado: sem histórico próprio',
  'family.about':
    'Dê a cada pessoa um nome, uma cor e um símbolo. Cada uma tem as suas lições, desafios e resultados.',
  'family.add': 'Novo perfil',
  'family.edit': 'Editar perfil',
  'family.delete': 'Apagar perfil',
  'family.deleteTitle': 'Apagar {name}?',
  'family.deleteBody':
    'Os jogos ficam na biblioteca, e você pode trazer o perfil de volta em Jogadores apagados.',
  'family.eraseBody':
    'As lições, os desafios e os resultados deste perfil serão apagados para sempre. Os jogos ficam na biblioteca.',
  'family.eraseTitle': 'Apagar {name} para sempre?',
  'family.deleted': 'Jogadores apagados',
  'family.recover': 'Trazer de volta',
  'family.more': 'Mais opções deste jogador',
  'family.move': 'Mudar de turma',
  'family.moveBody':
    'Escolha uma turma para {name} ou digite uma nova. Deixe em branco para nenhuma turma.',
  'family.merge': 'Juntar com outro jogador',
  'family.mergeBody':
    'Escolha o jogador que na verdade também é {name}. Os jogos, as lições e os desafios dele vêm para cá, e ele desaparece. Não dá para desfazer.',
  'family.mergeYes': 'Juntar',
  'family.reset': 'Recomeçar o aprendizado',
  'family.resetBody':
    '{name} vai recomeçar a jornada, as lições e os desafios. Os jogos e o histórico ficam.',
  'family.resetYes': 'Zerar',
  'family.name': 'Nome',
  'family.colour': 'Cor',
  'family.symbol': 'Símbolo',
  'family.initial': 'A primeira letra do nome',
  'family.done': '{done, number} de {total, number}',
  'family.strength': 'Cada vez melhor',
  'family.chart':
    'Depois de {count, plural, one {# jogo} other {# jogos}} contra o computador, o rival de nível mais próximo é {name}.',
  'family.noChart':
    'Para começar este gráfico, termine um jogo normal contra o computador em 4 × 4 pontos ou mais, sem vantagem e sem desfazer.',
  'family.record': 'Resultados',
  'family.noRecord': 'Os jogos terminados vão ser contados aqui.',
  'family.against': 'Contra',
  'family.won': 'Vitórias',
  'family.tied': 'Empates',
  'family.lost': 'Derrotas',

  'library.title': 'Biblioteca',
  'library.show': 'Jogos a mostrar',
  'library.all': 'Todos',
  'library.unfinished': 'Em curso',
  'library.finished': 'Finalizados',
  'library.deleted': 'Lixeira',
  'library.whose': 'Jogos de quem',
  'library.everyone': 'Todo mundo',
  'library.none': 'Ainda não há jogos aqui. Cada jogo que você joga fica guardado na biblioteca.',
  'library.noneDeleted': 'Os jogos apagados esperam aqui, caso você os queira de volta.',
  'library.count': '{count, plural, =0 {# jogos} one {# jogo} other {# jogos}}',
  'library.page': 'Página {number, number} de {total, number}',
  'library.newest': 'Os jogos mais recentes de todos',
  'library.newer': 'Jogos mais recentes',
  'library.older': 'Jogos mais antigos',
  'library.oldest': 'Os jogos mais antigos de todos',
  'library.linesLeft':
    '{count, plural, =0 {Terminado} one {Falta # linha} other {Faltam # linhas}}',
  'library.playedAt': '{when, date, medium}, {when, time, short}',
  'library.onBoard': 'No tabuleiro agora',
  'library.winner': 'Ganhou',
  'library.unreadable': 'Não é possível abrir este jogo',
  'library.delete': 'Apagar este jogo',
  'library.deleteMatch': 'Apagar esta série',
  'library.reviewGame': 'Rever o jogo {number, number}',
  'library.nextGame': 'A seguir: jogo {number, number}',
  'library.wasDeleted': 'Jogo apagado.',
  'library.undo': 'Desfazer',
  'library.recover': 'Recuperar este jogo',
  'library.erase': 'Apagar para sempre',
  'library.eraseBody':
    '{count, plural, one {# jogo apagado vai} other {# jogos apagados vão}} sumir para sempre.',

  'backup.title': 'Backup',
  'backup.about':
    'Um só arquivo guarda todos os jogadores, jogos, estudos, torneios e configurações. Ao restaurá-lo, o conteúdo dele é somado, e as configurações dele passam a valer.',
  'backup.save': 'Fazer backup…',
  'backup.open': 'Restaurar…',
  'backup.restore': 'Restaurar',
  'backup.saveTitle': 'Salvar um backup',
  'backup.openTitle': 'Abrir um backup',
  'backup.files': 'Backups de Pontos e Caixas',
  'backup.saved':
    'Backup feito com {games, plural, =0 {# jogos} one {# jogo} other {# jogos}} e {profiles, plural, =0 {# jogadores} one {# jogador} other {# jogadores}}',
  'backup.restored':
    'Backup restaurado: {games, plural, =0 {# jogos} one {# jogo} other {# jogos}} e {profiles, plural, =0 {# jogadores} one {# jogador} other {# jogadores}} adicionados',

  'recent.title': 'Arquivos recentes',
  'recent.empty': 'Os jogos que você salvar ou abrir vão aparecer aqui.',

  'file.openTitle': 'Abrir um jogo',
  'file.saveTitle': 'Salvar o jogo',
  'file.games': 'Jogos de Pontos e Caixas',
  'file.all': 'Todos os arquivos',
  'file.replaceQuestion': 'Já existe um arquivo com este nome. Substituir?',
  'file.replace': 'Substituir',
  'file.saved': '“{file}” foi salvo',
  'file.copied': 'Jogo copiado',
  'file.pasteTitle': 'Colar um jogo',
  'file.pasteLabel': 'Um jogo como texto: as jogadas, um diagrama, um jogo salvo ou um registro',
  'file.flip': 'A fileira 1 fica embaixo',
  'file.flipAbout': 'Como na maioria das listas de fóruns',
  'file.whoseTurn': 'De quem é a vez?',
  'file.questionsTitle': 'Abrir “{file}”',
  'file.pasteUse': 'Abrir',
  'file.notSaved': 'Não foi salvo.',
  'file.retrying': '{cause} Você pode continuar enquanto o jogo tenta salvar de novo.',

  'action.print': 'Imprimir ou exportar…',
  'print.title': 'Imprimir ou exportar',
  'print.kind': 'O que imprimir',
  'print.kind.grids': 'Tabuleiros vazios',
  'print.kind.position': 'Esta partida',
  'print.kind.sketch': 'Esta posição',
  'print.kind.puzzles': 'Desafios',
  'print.start': 'Linhas iniciais',
  'print.start.empty': 'Nenhuma',
  'print.perPage': 'Tabuleiros por página',
  'print.automatic': 'Automático',
  'print.noNames': 'Sem nomes',
  'print.difficulty': 'Dificuldade',
  'print.anyDifficulty': 'Variada',
  'print.count': 'Quantos',
  'print.otherPuzzles': 'Outros desafios',
  'print.fewer': 'Desafios que correspondem: {count, number}.',
  'print.heading': 'Título',
  'print.paper': 'Papel',
  'print.letter': 'Carta',
  'print.page': 'Página {number} de {total}',
  'print.previous': 'Página anterior',
  'print.next': 'Próxima página',
  'print.saveAs': 'Salvar como {format}',
  'print.print': 'Imprimir…',
  'print.savedPages': 'Salvo de “{file}” a “{other}”, um arquivo por página',
  'print.missing': 'Nenhuma fonte deste computador consegue pôr “{text}” em um PDF.',

  'print.error.noFont':
    'Este computador não tem fonte para imprimir. Instale uma, como a Noto Sans.',
  'print.error.tooManyGrids': 'O máximo destes tabuleiros por página é {most, number}.',
  'print.error.startClosesBox': 'Esse início fecharia uma caixa.',
  'print.error.noPuzzles': 'Não há desafios dessa ideia com essa dificuldade.',

  'page.puzzles': 'Desafios de Pontos e Caixas',
  'page.set': 'Pontos e Caixas · Série {number}',
  'page.name': 'Nome',
  'page.date': 'Data',
  'page.score': 'Caixas',
  'page.howToPlay':
    'Cada um, na sua vez, liga dois pontos vizinhos. Se traçar o quarto lado de uma caixa, escreva nela a sua inicial e jogue de novo. Ganha quem tem mais caixas.',
  'page.toMove': 'É a vez',
  'page.winner': 'Venceu',
  'page.tie': 'Empate',
  'page.opponent': 'Rival',
  'page.howToSolve':
    'As suas caixas têm um X. Trace toda a sua vez e numere as linhas: depois de pegar uma caixa, você joga de novo. Você precisa ganhar por melhor que o rival jogue.',
  'page.answers': 'Respostas',
  'page.howToReadAnswers':
    'Trace as linhas numeradas em ordem. Se várias têm o mesmo número, qualquer uma delas ganha. Muitas vezes dá para pegar as caixas em outra ordem ou pela outra ponta.',

  'help.line.title': 'Trace uma linha',
  'help.line.body': 'Cada um, na sua vez, liga dois pontos vizinhos.',
  'help.box.title': 'Feche uma caixa',
  'help.box.body': 'Trace o quarto lado e a caixa é sua.',
  'help.again.title': 'Jogue de novo',
  'help.again.body': 'Depois de fechar uma caixa, trace outra linha.',
  'help.win.title': 'Ganha quem tem mais caixas',
  'help.win.body': 'O jogo acaba quando todas as linhas estão traçadas.',
  'help.controls': 'Mouse, toque e teclas',
  'help.pointer.title': 'Para traçar',
  'help.pointer.body':
    'Clique entre dois pontos, arraste de um ponto a outro, ou toque num ponto e depois no seguinte.',
  'help.keys.title': 'Com o teclado',
  'help.keys.body':
    'As setas vão de ponto em ponto. Aperte Enter em dois pontos para ligá-los, ou segure Shift e aperte uma seta. T permite escrever linhas. Com um leitor de tela, D descreve uma caixa e B o tabuleiro.',
  'help.big.title': 'Tabuleiros grandes',
  'help.big.body':
    'Aproxime e afaste com + e −, Ctrl e a roda, ou uma pinça com os dedos. Mova com a roda, arrastando com o botão direito ou com dois dedos. 0 ajusta o tabuleiro.',
  'help.done': 'Vamos jogar',
  'about.title': 'Sobre',
  'about.version': 'Versão {text}',
  'about.offline': 'Funciona offline e guarda tudo neste computador.',
  'about.licences':
    'É software livre, sob a licença MIT ou Apache 2.0. As fontes estão sob a SIL Open Font License, e os adesivos são os Fluent Emoji da Microsoft, sob a licença MIT. Essas licenças e as das bibliotecas são instaladas na pasta {file}.',

  'error.title.open': 'Não é possível abrir “{file}”',
  'error.title.save': 'Não é possível salvar “{file}”',
  'error.title.resume': 'Não é possível continuar esse jogo',
  'error.title.recovered': 'Parte do jogo se perdeu',
  'error.title.profilesDamaged': 'Não foi possível carregar um perfil',
  'error.title.leftOut': 'Algumas coisas ficaram de fora',
  'error.title.dataLost': 'A biblioteca estava danificada',
  'error.title.newerData': 'Esta biblioteca precisa de uma versão mais nova',
  'error.title.isABackup': '“{file}” é um backup',
  'error.title.setup': 'Não é possível começar esse jogo',
  'error.title.storage': 'Não é possível salvar essa mudança',
  'error.title.closing': 'Há coisas que não foram salvas',
  'error.closing':
    'Use Fazer backup, nas Configurações, para guardar tudo em outro lugar, ou feche a janela de novo e o que não foi salvo será perdido.',
  'error.title.other': 'Isso não funcionou',
  'error.untouched': 'O arquivo e o seu jogo ficaram como estavam.',
  'error.recovered':
    'O fim da cópia automática estava danificado. O jogo continua da jogada {moves, number}.',
  'error.profilesDamaged':
    '{count, plural, one {O arquivo de # perfil está danificado} other {Os arquivos de # perfis estão danificados}}. Os outros perfis e todos os jogos estão a salvo, e um backup pode restaurar o que falta.',
  'error.leftOut':
    'Não foi possível ler {count, plural, one {# item danificado} other {# itens danificados}}. Todo o resto foi copiado.',
  'error.dataLost':
    'Ela foi refeita com o backup automático de {when, date, medium}, {when, time, short}. Os jogos e o progresso depois disso podem estar faltando.',
  'error.dataLostAll':
    'Não havia backup automático, por isso faltam os jogos e os jogadores. Se você tem um backup seu, use Restaurar nas Configurações.',
  'error.dataKept': 'O que não pôde ser lido continua na pasta de dados do aplicativo.',
  'error.newerData':
    'Uma versão mais nova já a usou, então esta não mexe nela e não pode salvar nada. Instale a versão mais nova para continuar.',
  'error.notImported':
    'Não foi possível ler {count, plural, one {# arquivo} other {# arquivos}} da versão anterior: {text}.',
  'error.notABackup': 'Não é um backup de Pontos e Caixas.',
  'error.hasQuestions': 'O arquivo deixa algo em aberto. Confira o tabuleiro antes de abri-lo.',
  'error.isABackup': 'Ele contém uma biblioteca inteira, não um jogo só. Quer restaurá-lo?',
  'error.mustTake': 'Neste jogo, se dá para fechar uma caixa, é preciso fechá-la primeiro.',
  'error.internal': 'Houve um problema dentro do Pontos e Caixas.',
  'error.stale': 'O jogo já tinha avançado.',
  'error.lineTaken': 'Essa linha já foi traçada.',
  'error.computersTurn': 'É a vez do computador.',
  'error.helpOff': 'As dicas estão desligadas para este jogador.',
  'error.notTwoPlayers': 'Só é possível analisar jogos de dois jogadores.',
  'error.studyTooLarge':
    'Um estudo comporta no máximo 25.000 jogadas e 8 MB, e um comentário, 2.000 caracteres.',
  'error.offBoard': 'Essa linha está fora do tabuleiro.',
  'error.takeBacksOff': 'Neste jogo não se pode desfazer.',
  'error.nothingToUndo': 'Não há linha para desfazer.',
  'error.nothingToRedo': 'Não há linha para refazer.',
  'error.inUse': 'Está aberto em outra janela.',
  'error.file.notFound': 'O arquivo ou a pasta dele já não está lá.',
  'error.file.denied': 'Você não tem permissão para usar esse arquivo ou a pasta dele.',
  'error.file.readOnly': 'O arquivo ou a pasta dele é só de leitura.',
  'error.file.diskFull': 'O disco está cheio.',
  'error.file.notAFile': 'Isso é uma pasta ou um dispositivo, não um arquivo.',
  'error.file.tooLarge': 'O arquivo é grande demais: o limite é {megabytes} MB.',
  'error.file.other': 'O sistema diz: {detail}.',
  'error.load.empty': 'O arquivo está vazio.',
  'error.load.foreign': 'Não é um jogo de Pontos e Caixas.',
  'error.load.newer':
    'Foi salvo por um Pontos e Caixas mais novo (formato versão {version}). Atualize o programa para abri-lo.',
  'error.load.encoding': 'O arquivo está danificado: o texto não é UTF-8 nem UTF-16.',
  'error.load.cutShort': 'O arquivo está danificado: acaba cedo demais.',
  'error.load.syntax': 'O arquivo está danificado na linha {line}, coluna {column}.',
  'error.load.field':
    'O arquivo está danificado: “{field}” não existe ou tem o tipo errado de valor.',
  'error.load.boardSize': 'Um tabuleiro deve ter de 2 a 100 pontos (1 a 99 caixas) por lado.',
  'error.load.playerCount': 'Um jogo deve ter de 2 a 4 jogadores.',
  'error.load.starter': 'O jogador que começa não está no jogo.',
  'error.load.startOffBoard': 'Uma linha traçada no início está fora do tabuleiro.',
  'error.load.startClosesBox':
    'As linhas traçadas no início fechariam uma caixa. Escolha um tabuleiro maior.',
  'error.load.handicap':
    'A vantagem precisa de um número por jogador, no máximo igual ao total de caixas do tabuleiro.',
  'error.load.nameTooLong': 'O nome do jogador {player} tem mais de {limit} caracteres.',
  'error.load.sharedColour': 'Dois jogadores têm a mesma cor.',
  'error.load.tooLong': 'O texto é longo demais para um jogo: o limite é de {megabytes} MB.',
  'error.load.severalGames': 'Há mais de um jogo ou posição. Use um de cada vez.',
  'error.load.missingMoves': 'Faltam jogadas antes do número {number}.',
  'error.load.stray': 'Não está claro se “{text}” faz parte do jogo. Coloque-o nele ou tire-o.',
  'error.load.unclearSize': '“{text}” não está claro como tamanho. Dê um em caixas, como 3x2.',
  'error.load.scores': 'O placar indicado não é o do tabuleiro.',
  'error.load.diagram':
    'O diagrama está desalinhado na linha {line}. Pode ter perdido espaços ou fileiras.',
  'error.load.unowned': 'A caixa em {text} está fechada, mas não tem dono.',
  'error.load.notClosed': 'A caixa em {text} tem dono, mas não está fechada.',
  'error.load.unreachable':
    'Não foi encontrada uma ordem de jogadas que dê esses donos e essa vez.',
  'error.load.whoseTurn': 'O diagrama não diz de quem é a vez.',
  'error.load.move':
    'A jogada {number, number} (“{text}”) {fault, select, notALine {não é uma linha, como a1-b1} notAdjacent {liga pontos que não são vizinhos} offBoard {está fora do tabuleiro} mustTake {deixa uma caixa que tinha de ser fechada} outOfTurn {é feita fora da vez} other {repete uma linha já traçada}}.',

  'coach.title': 'Treinador',
  'coach.titleOff': 'Treinador (permita as dicas em Novo jogo)',
  'coach.titleClassroom': 'Treinador (desligado pelas regras da sala de aula)',
  'coach.hint': 'Dica',
  'coach.showLine': 'Mostrar a linha',
  'coach.thinking': 'Procurando…',
  'coach.verdict':
    'Com as melhores jogadas, {result, select, tie {dá empate} you {você ganha por {count, number}} other {{name} ganha por {count, number}}}.',
  'coach.proved': 'Provado',
  'coach.estimated': 'Só um palpite',
  'coach.showSafeLines': 'Mostrar linhas seguras',
  'coach.warnOfThirdSides': 'Avisar antes de um terceiro lado',
  'coach.showChains': 'Mostrar cadeias',
  'coach.showCoins': 'Fios e moedas',
  'coach.allow': 'Dicas para {name}',
  'coach.allowTitle': 'Quem recebe dicas',
  'coach.warning': `Isso dá ${BOXES}, e ainda há uma linha segura.`,
  'coach.drawAnyway': 'Traçar mesmo assim',

  'count.chains':
    '{count, plural, =0 {Nenhuma cadeia longa} one {# cadeia longa} other {# cadeias longas}}{settled, select, true {} other { até agora}}',
  'count.wants': `${WHO} quer ${PARITY}`,
  'count.otherRules': 'A regra das cadeias longas não vale com estas regras.',
  'count.favoured': 'fica com o controle',

  'idea.takeBoxes':
    '{count, plural, one {Há uma caixa para pegar.} other {Há # caixas para pegar, uma após a outra.}}',
  'idea.mustTake':
    'Pelas regras, você tem de pegar {count, plural, one {esta caixa} other {estas # caixas}}.',
  'idea.unexplained':
    'Com estas regras, o treinador pode sugerir uma linha, mas não explicar por quê.',
  'idea.takeAll': `Pegue tudo: ${BOXES}. Desta vez, deixar algumas não compensa.`,
  'idea.takeThenLeave':
    'Pegue {take, plural, one {# caixa} other {# caixas}}, mas deixe as últimas {leave}. Assim {other} tem de jogar de novo.',
  'idea.leave':
    'Deixe as últimas {leave} caixas, e {other} {opens, select, true {tem de abrir uma cadeia longa ou um anel} other {tem de jogar de novo}}.',
  'idea.safeLine': 'Trace uma linha que não seja o terceiro lado de nenhuma caixa.',
  'idea.bestSafeLine':
    'As linhas seguras formam cadeias diferentes, e com algumas você termina com menos caixas. A melhor é um lado de uma caixa marcada.',
  'idea.makeCount': `Tente obter um número ${PARITY} de cadeias longas{parity, select, odd {} other { (ou nenhuma)}}. Assim {other} tem de abrir primeiro uma cadeia longa ou um anel.`,
  'idea.sacrificeForCount': `Dê ${BOXES} para obter um número ${PARITY} de cadeias longas{parity, select, odd {} other { (ou nenhuma)}}.`,
  'idea.sacrifice': `Dê ${BOXES} agora, mesmo havendo uma linha segura.`,
  'idea.giveSmallest': `Nenhuma linha é segura. Dê o mínimo que puder: ${BOXES}.`,
  'idea.openInMiddle':
    'Dê duas caixas com a linha entre elas, para que {other} não possa devolvê-las.',
  'idea.openLoop': `Nenhuma linha é segura. Abra o anel de ${BOXES}: devolver um anel custa mais.`,
  'idea.openChain': `Nenhuma linha é segura. Dê estas ${BOXES}, mesmo sendo possível dar menos.`,

  'fact.missedBoxes.title': 'Uma caixa esquecida',
  'fact.missedBoxes': `${WHO} podia ter pegado ${BOXES} aqui.`,
  'fact.leftTooSoon.title': 'Deixou as caixas cedo demais',
  'fact.leftTooSoon': `${WHO} devia ter pegado {take, plural, one {# caixa} other {# caixas}} primeiro, e só depois deixado as últimas {count}.`,
  'fact.gaveAway.title': 'Deu caixas',
  'fact.gaveAway': `${WHO} deu ${BOXES} quando ainda havia uma linha segura.`,
  'fact.wrongGift.title': 'Deu as caixas erradas',
  'fact.wrongGift':
    '{you, select, true {Você} other {{name}}} deu {count, plural, one {# caixa} other {# caixas}}. Uma linha segura era melhor, mas não qualquer uma: ela tinha de formar bem as cadeias.',
  'fact.openedLonger.title': 'Abriu a cadeia mais longa',
  'fact.openedLonger': `${WHO} deu ${BOXES}. Outra linha dava só {instead}.`,
  'fact.openedWrong.title': 'Abriu a cadeia errada',
  'fact.openedWrong': `${WHO} deu ${BOXES}. Era melhor abrir em outro lugar e dar {ring, select, true {um anel de } other {}}{instead}.`,
  'fact.loopCosts':
    'Para manter o controle, o outro precisa devolver 4 caixas de um anel, mas só 2 de uma cadeia.',
  'fact.halfHearted.title': 'Abriu duas pela ponta',
  'fact.halfHearted': `${WHO} abriu estas duas caixas pela ponta, por isso elas podiam ser devolvidas. A linha do meio impede isso.`,
  'fact.lostControl.title': 'Pegou tudo e perdeu o controle',
  'fact.lostControl': `${WHO} pegou destas últimas {count} caixas. Deixá-las teria obrigado o outro jogador a abrir o que vem depois.`,
  'fact.wrongOrder.title': 'Pegou as caixas na ordem errada',
  'fact.wrongOrder': `${WHO} começou por estas {count} caixas, que eram as que devia deixar. As outras vinham primeiro.`,
  'fact.missedDoubleDeal.title': 'Perdeu a oferta dupla',
  'fact.missedDoubleDeal': `${WHO} deixou estas {count} caixas da forma errada. Agora o outro jogador pode escolher entre pegá-las e devolvê-las.`,
  'fact.declinedWrongly.title': 'Deixou caixas que valia a pena pegar',
  'fact.declinedWrongly': `${WHO} deixou {count} caixas para manter o controle, mas era melhor pegá-las.`,
  'fact.lostChainFight.title': 'Perdeu a contagem de cadeias',
  'fact.lostChainFight':
    '{you, select, true {Você} other {{name}}} precisava de um número {parity, select, odd {ímpar} other {par}} de cadeias longas. Depois desta linha, o outro jogador pode torná-lo {parity, select, odd {par} other {ímpar}} e ficar com o controle.',
  'fact.missedSacrifice.title': 'Faltou um sacrifício',
  'fact.missedSacrifice': `${WHO} jogou uma linha segura, mas dar ${BOXES} aqui teria rendido mais depois.`,
  'fact.weakerSafeLine.title': 'Escolheu uma linha segura mais fraca',
  'fact.weakerSafeLine':
    '{you, select, true {Você} other {{name}}} não deu nada. Mas as linhas seguras são as paredes das cadeias que vêm, e esta deixa mais caixas ao adversário do que outra.',
  'fact.unexplained.title': 'Havia uma linha melhor',
  'fact.unexplained':
    'Outra linha termina melhor. Com estas regras, o treinador pode provar isso, mas não explicar por quê.',
  'fact.goodDoubleDeal.title': 'Uma bela oferta dupla',
  'fact.goodDoubleDeal': `${WHO} deixou {count} caixas para manter o controle. Isso vale {gain, plural, one {# caixa} other {# caixas}} a mais do que pegá-las.`,
  'fact.goodSacrifice.title': 'Um belo sacrifício',
  'fact.goodSacrifice': `${WHO} deu ${BOXES}. Isso vale {gain, plural, one {# caixa} other {# caixas}} a mais do que qualquer linha segura.`,
  'fact.hadToOpen.title': 'Teve de abrir primeiro',
  'fact.hadToOpen': `${WHO} só tinha {chains, plural, =0 {anéis} other {cadeias longas ou anéis}} para abrir, por isso o outro jogador ficou com o controle.{chains, plural, =0 {} other { Isso veio do número de cadeias longas, que era #.}}`,

  'review.title': 'Revisão',
  'review.working': 'Jogadas verificadas: {done, number} de {total, number}',
  'review.stopped': 'Parou após {done, number} de {total, number} jogadas',
  'review.resume': 'Verificar de novo',
  'review.unsure': 'O treinador não conseguiu saber a tempo se essa linha é igualmente boa.',
  'review.stop': 'Parar',
  'review.graph':
    'Quem estava à frente com as melhores jogadas, passo a passo. A parte sombreada não está provada.',
  'review.scale': 'Caixas de vantagem no fim, com as melhores jogadas',
  'review.ahead': '{you, select, true {Você} other {{name}}} na frente',
  'review.moments': 'Momentos-chave',
  'review.proofsOnly':
    'Com estas regras, o treinador só julga as jogadas que consegue provar, perto do fim.',
  'review.suggestionsOnly':
    'Com estas regras, o treinador não consegue julgar jogos de três ou quatro.',
  'review.noMoments': 'Não foram encontrados erros claros.',
  'review.decisive': 'A jogada que perdeu o jogo',
  'review.move': 'Jogada {number, number}',
  'review.startTitle': 'O início',
  'review.start': 'Avance ou escolha um momento-chave.',
  'review.unchecked': 'Esta jogada ainda não foi verificada.',
  'review.best': `${WHO} jogou uma das melhores linhas.`,
  'review.unjudged': 'O treinador não tem opinião sobre esta jogada.',
  'review.cost': `No fim, isso custa {proved, select, true {} other {cerca de }}${BOXES}.`,
  'review.blunder':
    'Transforma {before, select, win {uma vitória} other {um empate}} em {after, select, tie {empate} other {derrota}}.',
  'review.control.lost.title': 'Perdeu o controle',
  'review.control.lost': 'A linha jogada entrega o controle.',
  'review.control.keptTooDearly.title': 'Manteve o controle, mas pagou caro',
  'review.control.keptTooDearly': 'A linha jogada mantém o controle, mas custa caro demais.',
  'review.verdict': 'Por que foi perdido',
  'review.whyLost': 'Por que {you, select, true {você} other {{name}}} perdeu',
  'review.lostAt': 'A jogada {number, number} perdeu o jogo de vez.',
  'review.worstAt': 'A jogada {number, number} foi a que mais custou.',
  'review.lostBy':
    'Na jogada {number, number} o jogo já estava perdido. Não dá para provar qual jogada até ali o perdeu.',
  'review.lostFromStart':
    'Com este início, as melhores jogadas sempre dão a vitória ao outro lado, então nenhuma jogada perdeu o jogo. Tente trocar quem começa.',
  'review.lookAt': 'Dá para aprender com a jogada {number, number}:',
  'review.shownBy': 'Isso se refere à jogada {number, number}.',
  'review.practise': '{you, select, true {Da próxima vez:} other {Da próxima vez, {name}:}} {text}',
  'review.tryAgain': 'Repetir',
  'review.lesson': 'Lição: {title}',
  'review.find': 'Encontre uma linha melhor',
  'review.findBody': 'Trace a linha que você jogaria agora.',
  'review.found':
    'Sim! Essa é {proved, select, true {uma das melhores linhas} other {uma linha melhor}}.',
  'review.notFound': `Essa não: custa {proved, select, true {} other {cerca de }}${BOXES}. Tente outra.`,
  'review.backToGame': 'Voltar à jogada',
  'why.title': 'Por quê?',
  'why.button': 'Por quê?',
  'why.step': '{number}. {text}',
  'why.look': 'A escolha',
  'why.played': 'A linha jogada',
  'why.other': 'Outra linha',
  'why.better': 'A linha melhor',
  'why.compare': 'A linha verde é a certa. Veja como ela termina, e como outra terminaria.',
  'why.regions':
    'Ainda podem se formar cadeias {count, plural, one {na região colorida} other {nas # regiões coloridas}}.',
  'why.wants':
    '{you, select, true {Você} other {{name}}} quer um número {parity, select, odd {ímpar} other {par}} de cadeias longas.',
  'why.chains':
    'As melhores jogadas formam {chains, plural, =0 {0 cadeias longas} one {# cadeia longa} other {# cadeias longas}}{loops, plural, =0 {} one { e # anel} other { e # anéis}}.',
  'why.parity':
    '{loops, plural, =0 {É} other {Só as cadeias contam, então é}} um número {parity, select, odd {ímpar} other {par}}.',
  'why.mustOpen':
    '{byCount, select, true {Então {you, select, true {você} other {{name}}}} other {{you, select, true {Você} other {{name}}}}} tem de abrir primeiro.',
  'why.opens': '{you, select, true {Você} other {{name}}} abre primeiro.',
  'why.gets':
    '{you, select, true {Você} other {{name}}} fica com {count} das {total} caixas{others, plural, =0 {} other { e com # do resto}}.',
  'why.handBack': 'A linha {number} devolve as últimas caixas.',
  'why.handedBack':
    'Com a linha {number}, {you, select, true {você} other {{name}}} devolve as últimas caixas e assim não precisa jogar de novo.',
  'why.sacrifice':
    'A linha verde entrega {count, plural, one {# caixa} other {# caixas}} de propósito.',
  'why.cuts': 'Sem a linha verde, as {count} caixas em volta se juntam.',
  'why.wasCut': 'Sem a linha vermelha, as {count} caixas em volta se juntam.',
  'why.by.control': 'Agora é o outro jogador que fica sem linhas seguras e cadeias curtas.',
  'why.by.shorterChains':
    'Há menos para dar: {boxes} caixas em cadeias longas e anéis, e não {instead}.',
  'why.by.dearerControl':
    'As cadeias e os anéis se dividem de modo que {you, select, true {você} other {{name}}} fica com {boxes} das caixas, e não {instead}.',
  'why.by.longerChains':
    'Há mais para ganhar: {boxes} caixas em cadeias longas e anéis, e não {instead}.',
  'why.by.cheaperControl':
    'O outro jogador só fica com {boxes} das caixas de cadeias longas e anéis, e não {instead}.',
  'why.by.smallChains':
    'As cadeias curtas caem melhor: fora das longas, {you, select, true {você} other {{name}}} fica com {boxes}, e não {instead}.',
  'why.habit.count':
    'Conte as cadeias longas enquanto há linhas seguras. Se o número não for {parity, select, odd {ímpar} other {par}}, divida uma ou junte duas.',
  'why.habit.control':
    'Antes de entregar caixas, percorra as cadeias curtas de cabeça: você, o outro, você. Abra-as de modo que o outro tenha de abrir a primeira longa.',
  'why.habit.handBack':
    'Antes de pegar as 2 últimas caixas de uma cadeia, ou 4 de um anel, veja o que terá de abrir. Se for mais, devolva-as.',
  'why.habit.shorterChains':
    'Se você tiver de abrir primeiro, trace as linhas seguras no meio do maior espaço, para as cadeias ficarem curtas.',
  'why.habit.dearerControl':
    'Se você tiver de abrir primeiro, faça anéis e muitas cadeias pequenas. Para manter o controle, o outro devolve 4 por anel e 2 por cadeia.',
  'why.habit.longerChains':
    'Se o outro tiver de abrir primeiro, as cadeias são suas. Deixe-as crescer: trace ao lado, não no meio.',
  'why.habit.cheaperControl':
    'Se o outro tiver de abrir primeiro, faça poucas cadeias e nenhum anel. Para manter o controle, você devolve 4 por anel e 2 por cadeia, menos na última.',
  'why.habit.smallChains':
    'As cadeias curtas são dadas por vez, a menor primeiro. Antes de acabarem as linhas seguras, conte quais serão suas.',
  'why.term.lines':
    'Os traços verdes são a linha melhor, e os pontos vermelhos a pior. Números pequenos vão mostrar como o jogo segue.',
  'why.term.count':
    'Cada cadeia longa muda quem abre primeiro; um anel, não. Num tabuleiro comum, quem começa quer que os pontos e as cadeias longas somem um número par.',
  'why.term.chain':
    'Uma cadeia longa tem 3 ou mais caixas que caem uma após a outra; o número diz quantas. Quem a abre oferece todas. Um anel é uma cadeia fechada.',
  'why.term.control':
    'Quem não abre primeiro tem o controle: pega uma cadeia mas devolve as 2 últimas caixas, e o outro tem de abrir a próxima também.',
  'why.stands': 'Depois da resposta, o placar é {scores}.',
  'why.ends': 'Com as melhores jogadas, termina {scores}.',
  'why.playOut': 'Ver até o fim',

  'step.back': 'Voltar uma jogada',
  'step.forward': 'Avançar uma jogada',
  'step.start': 'Para o início',
  'step.end': 'Para o fim',
  'step.playOn': 'Jogar',
  'step.playOnTip': 'Começar um novo jogo a partir desta posição',
  'step.analyse': 'Analisar',

  'analysis.title': 'Tabuleiro de análise',
  'analysis.about': 'Trace ou cole qualquer posição e veja quanto vale cada linha.',
  'analysis.toMove': 'Vez de {name}',
  'analysis.over': 'O jogo acabou',
  'analysis.unknown': 'Esta posição é difícil demais para provar nesse tempo.',
  'analysis.key':
    'Um número diz quantas caixas a mais que o outro quem joga ainda ganha depois dessa linha. Com interrogação, é uma estimativa.',
  'analysis.ranked': 'As melhores linhas',
  'analysis.provedLines': '{done, number} de {total, number} provadas',
  'analysis.nimber': 'Nímero {text}.',
  'analysis.control': '{name} fica com o controle.',
  'analysis.controlIf': '{name} fica com o controle, se surgir uma cadeia longa.',
  'analysis.controlBy': 'Linhas para isso: {text}.',
  'setUp.how': 'Clique numa linha para traçá-la ou apagá-la. Clique numa caixa para trocar o dono.',
  'setUp.turn': 'De quem é a vez',
  'setUp.clear': 'Limpar',
  'study.moves': 'Jogadas e variantes',
  'study.empty': 'Trace uma linha. Volte e trace outra para abrir uma variante.',
  'study.comment': 'Comentário',
  'study.promote': 'Tornar a linha principal',
  'study.deleteMove': 'Apagar esta jogada e o que vem depois',
  'study.undo': 'Desfazer',
  'study.picture': 'Salvar como imagem',
  'study.pictures': 'Imagens PNG',
  'study.list': 'Estudos',
  'study.new': 'Novo estudo',
  'study.paste': 'Colar',
  'study.kept':
    'Cada estudo é guardado enquanto você trabalha. Salvar cria um arquivo com o do tabuleiro.',
  'study.card':
    '{count, plural, =0 {Uma posição} one {# jogada} other {# jogadas}} · {when, date, medium}, {when, time, short}',
  'study.delete': 'Apagar este estudo',
  'study.deleteQuestion': 'O estudo de {name} some de vez, com as variantes e os comentários.',
  'analysis.longer': 'Pensar mais',
  'analysis.setUp': 'Montar',
  'analysis.use': 'Montar o tabuleiro',

  'learn.title': 'Aprender',
  'learn.lessons': 'Lições',
  'learn.puzzles': 'Desafios',
  'learn.story': 'História',
  'learn.solved': 'Já fez {done, number} de {total, number}',
  'learn.computer': 'Computador',
  'learn.theComputer': 'o computador',
  'learn.step': 'Passo {number} de {total}',
  'learn.right': 'Muito bem!',
  'learn.wrong': 'Ainda não',
  'learn.again': 'Recomeçar',
  'learn.previous': 'Passo anterior',
  'learn.next': 'Próximo',
  'learn.nextLesson': 'Próxima lição',
  'learn.finish': 'Pronto',
  'learn.endings': 'Finais',
  'learn.ends': 'Jogado até o fim, termina {scores}.',
  'learn.bothEnd': 'Assim termina {scores}. Do jeito certo, termina {right}.',
  'learn.bothWays': 'Comparar',
  'learn.miscounted':
    'Agora as cadeias estão desenhadas. Conte só as de três caixas ou mais, e nenhum anel.',
  'mark.title': 'Marcas no tabuleiro',
  'mark.take': 'Pegue esta caixa',
  'mark.give': 'Dê esta caixa de propósito',
  'mark.avoid': 'Não dê esta caixa',
  'mark.look': 'Olhe aqui',

  'puzzle.daily': 'Desafio de hoje',
  'puzzle.number': 'Desafio {number}',
  'puzzle.numberSolved': 'Desafio {number}, resolvido',
  'puzzle.next': 'Próximo desafio',
  'puzzle.task': 'É a sua vez. Descubra como ganhar.',
  'puzzle.done': 'Assim você ganha, jogue o computador como jogar. A ideia: {theme}.',
  'puzzle.easy': 'Fácil',
  'puzzle.medium': 'Médio',
  'puzzle.hard': 'Difícil',
  'puzzle.anyTheme': 'Todas as ideias',
  'puzzle.themeLabel': 'Ideia',
  'puzzle.theme.safeLine': 'Encontrar uma linha segura',
  'puzzle.theme.giveSmallest': 'Dar o mínimo',
  'puzzle.theme.doubleDeal': 'Deixar as duas últimas',
  'puzzle.theme.leaveFour': 'Deixar quatro de um anel',
  'puzzle.theme.hardHearted': 'Abrir duas pelo meio',
  'puzzle.theme.takeAll': 'Pegar tudo',
  'puzzle.theme.openLoop': 'Abrir o anel primeiro',
  'puzzle.theme.chainCount': 'Contar as cadeias longas',
  'puzzle.theme.sacrifice': 'Sacrifício',
  'ending.title': 'Finais para vencer',
  'ending.number': 'Final {number}',
  'ending.numberSolved': 'Final {number}, vencido',
  'practice.next': 'O próximo para você',
  'practice.nextIs':
    '{kind, select, lesson {Lição} ending {Um final} other {Um desafio}}: {title}.',
  'practice.fromGames': 'Seus jogos mostram que isso é o que mais vai ajudar.',
  'mistake.title': 'Dos seus jogos',
  'mistake.due': '{count, plural, one {# jogada} other {# jogadas}} para tentar de novo.',
  'mistake.heading': 'Você já esteve aqui',
  'mistake.takeBoxes': 'Aqui havia caixas para pegar. Pegue todas.',
  'mistake.playSafe': 'Aqui você deu caixas. Ache uma linha que não dê nenhuma.',
  'mistake.giveFewest': 'Nenhuma linha é segura. Dê o mínimo de caixas que puder.',
  'mistake.winMost': 'Havia uma linha melhor que a sua. Ache a que rende mais.',
  'mistake.done': 'É isso! Se você precisou de dica ou de outra tentativa, ele volta outro dia.',
  'skill.title': 'Habilidades',
  'skill.takingBoxes': 'Pegar caixas',
  'skill.takingBoxes.about': 'Vê as caixas que dá para pegar.',
  'skill.thirdSides': 'Terceiros lados',
  'skill.thirdSides.about': 'Não dá nada enquanto houver linha segura.',
  'skill.givingSmallest': 'Dar o mínimo',
  'skill.givingSmallest.about': 'Escolhe a cadeia mais curta para dar.',
  'skill.doubleDealing': 'A oferta dupla',
  'skill.doubleDealing.about': 'Deixa duas caixas para ganhar a cadeia seguinte.',
  'skill.chainCount': 'Contar cadeias',
  'skill.chainCount.about': 'Controla o número de cadeias longas.',
  'skill.taken': '{taken, number} de {chances, plural, one {# chance} other {# chances}}.',
  'skill.method':
    '{count, plural, =0 {Depois de alguns jogos terminados, aqui aparece o que está melhorando.} one {Do último jogo.} other {Dos últimos # jogos.}}',
  'skill.lines': 'Cada curva começa no mais antigo e sobe quando mais chances são aproveitadas.',
  'trend.tooFew': 'Ainda poucas',
  'trend.growing': 'Melhorando',
  'trend.slipping': 'Piorando',
  'trend.strong': 'Forte',
  'trend.weak': 'Precisa de treino',
  'trend.steady': 'Estável',

  'story.lucas.title': '1889: La Pipopipette',
  'story.lucas.body':
    'O matemático francês Édouard Lucas, que também inventou a Torre de Hanói, publicou uma descrição do jogo. Deu-lhe o nome de La Pipopipette.',
  'story.play.title': 'Um jogo para qualquer pedaço de papel',
  'story.play.body':
    'Basta um lápis, por isso as crianças jogam na escola desde então, com muitos nomes. Poucas imaginam que ele tem estratégia.',
  'story.berlekamp.title': '2000: a teoria',
  'story.berlekamp.body':
    'O matemático americano Elwyn Berlekamp explicou como ganhar no livro The Dots-and-Boxes Game: Sophisticated Child’s Play. A oferta dupla, a regra das cadeias longas e o Nimstring, que estas lições ensinam, estão todos lá.',

  'lesson.rules.title': 'As regras',
  'lesson.rules.summary': 'Trace linhas e feche caixas. Ganha quem tiver mais caixas.',
  'lesson.rules.advice': 'Antes de cada linha, procure uma caixa com três lados e pegue-a.',
  'lesson.rules.0.task': 'Trace uma linha entre dois pontos vizinhos.',
  'lesson.rules.0.done': 'Isso é uma jogada! Depois o computador também traça uma linha.',
  'lesson.rules.1.task': 'Esta caixa tem três lados. Trace o último para pegá-la.',
  'lesson.rules.1.done': 'A caixa é sua! Não importa quem traçou os outros lados.',
  'lesson.rules.2.task': 'Quando pega uma caixa, você joga de novo. Pegue as duas caixas.',
  'lesson.rules.2.done':
    'Duas de uma vez! Com todas as linhas traçadas, ganha quem tem mais caixas.',

  'lesson.thirdSide.title': 'O terceiro lado',
  'lesson.thirdSide.summary':
    'Se você traça o terceiro lado de uma caixa, o outro jogador fica com ela.',
  'lesson.thirdSide.advice':
    'Antes de traçar, olhe as duas caixas ao lado da linha. Não dê a elas um terceiro lado.',
  'lesson.thirdSide.0.task':
    'Esta caixa tem dois lados. Não faça o terceiro! Trace uma linha em outro lugar.',
  'lesson.thirdSide.0.done': 'Essa é uma linha segura. O computador não tem nada para pegar.',
  'lesson.thirdSide.1.task': 'Aqui a maioria das linhas dá caixas. Encontre uma segura.',
  'lesson.thirdSide.1.done': 'Segura! Olhe sempre as caixas dos dois lados da sua linha.',

  'lesson.chains.title': 'Cadeias',
  'lesson.chains.summary': 'As caixas de uma cadeia caem uma após a outra.',
  'lesson.chains.advice':
    'Depois de pegar uma caixa, olhe a seguinte. Continue até a cadeia acabar.',
  'lesson.chains.0.task': 'Pegue a primeira caixa, e a seguinte fica pronta. Pegue as três.',
  'lesson.chains.0.done': 'Isso é uma cadeia. Quem a abre dá a cadeia inteira.',
  'lesson.chains.1.task': 'As cadeias podem fazer curvas. Pegue as cinco caixas.',
  'lesson.chains.1.done': 'Cinco de uma vez! Uma cadeia de três ou mais é uma cadeia longa.',

  'lesson.smallest.title': 'Dar o mínimo',
  'lesson.smallest.summary': 'Quando não houver mais linhas seguras, dê o mínimo que puder.',
  'lesson.smallest.advice': 'Quando nenhuma linha é segura, conte cada cadeia e dê a mais curta.',
  'lesson.smallest.0.task': 'Agora nenhuma linha é segura. Dê o mínimo de caixas que puder.',
  'lesson.smallest.0.done':
    'Você deu só uma caixa. O computador teve de jogar de novo e abriu a cadeia grande para você!',
  'lesson.smallest.1.task': 'Conte as caixas de cada cadeia. Depois dê a menor.',
  'lesson.smallest.1.done':
    'Uma caixa é um preço baixo. Agora o computador abriu uma cadeia longa para você.',

  'lesson.doubleDeal.title': 'A oferta dupla',
  'lesson.doubleDeal.summary': 'Deixe as duas últimas caixas e ganhe a cadeia seguinte.',
  'lesson.doubleDeal.advice':
    'Se outra cadeia longa espera, pegue tudo menos as duas últimas caixas, e entregue-as.',
  'lesson.doubleDeal.0.task':
    'Não pegue estas duas caixas! Trace a linha da outra ponta e veja o que acontece.',
  'lesson.doubleDeal.0.done':
    'Isso é uma oferta dupla. O computador pegou duas, teve de jogar de novo e abriu seis para você.',
  'lesson.doubleDeal.1.task':
    'Pegue duas caixas. Depois deixe as duas últimas: trace a linha da outra ponta.',
  'lesson.doubleDeal.1.done': 'Você deu duas caixas e fica com oito!',
  'lesson.doubleDeal.2.task':
    'Agora sem ajuda. Pegue todas menos duas, e faça o computador abrir a cadeia grande.',
  'lesson.doubleDeal.2.done': 'É o melhor truque do jogo. A maioria das pessoas nunca o descobre.',

  'lesson.loops.title': 'Anéis',
  'lesson.loops.summary': 'Um anel não tem pontas. Para passar a vez, deixe quatro caixas.',
  'lesson.loops.advice': 'Se ainda vêm cadeias longas, deixe quatro caixas de um anel.',
  'lesson.loops.0.task':
    'Estas caixas formavam uma roda, chamada anel. O computador abriu o anel. Pegue as quatro.',
  'lesson.loops.0.done':
    'A sua última linha fechou duas caixas de uma vez. Um anel sempre acaba assim.',
  'lesson.loops.1.task':
    'Num anel, não dá para deixar só duas. Deixe as quatro: trace a linha do meio.',
  'lesson.loops.1.done': 'O computador pegou quatro e teve de abrir a cadeia de seis. Você ganha!',
  'lesson.loops.2.task':
    'Pegue duas caixas deste anel. Depois deixe as quatro últimas, em dois pares.',
  'lesson.loops.2.done':
    'Você deu quatro e fica com nove. Deixe duas de uma cadeia, mas quatro de um anel.',

  'lesson.handouts.title': 'Duas formas de dar duas',
  'lesson.handouts.summary': 'Abra uma cadeia de duas pelo meio, para que não possa ser devolvida.',
  'lesson.handouts.advice': 'Dê uma cadeia de duas pela linha entre as caixas.',
  'lesson.handouts.0.task':
    'O computador abriu esta cadeia de duas pela ponta. Devolva as duas caixas e ganhe.',
  'lesson.handouts.0.done':
    'Abrir pela ponta é uma entrega mole. Foi assim que você pôde fazer a oferta dupla.',
  'lesson.handouts.1.task':
    'Agora você tem de dar duas caixas. Encontre a linha que impede o computador de devolvê-las.',
  'lesson.handouts.1.done':
    'A linha do meio é uma entrega dura. O computador não pode fazer a oferta dupla, e você fica com as seis.',
  'lesson.handouts.2.task':
    'Dê duas caixas com uma entrega dura. Depois continue para ganhar a última cadeia.',
  'lesson.handouts.2.done':
    'Uma entrega dura e depois uma oferta dupla. Você ganha por cinco a quatro.',

  'lesson.control.title': 'O controle',
  'lesson.control.summary':
    'Você tem o controle enquanto o outro jogador tiver de abrir as cadeias longas. Só o mantenha se compensar.',
  'lesson.control.advice':
    'Antes de deixar duas caixas, conte o que resta. Se for pouco, pegue tudo.',
  'lesson.control.0.task':
    'Mantenha o controle: deixe as duas últimas caixas desta cadeia, e da seguinte.',
  'lesson.control.0.done':
    'O controle custou quatro caixas e rende oito. A última cadeia é toda sua.',
  'lesson.control.1.task':
    'Depois só vêm dois anéis pequenos, e você ficaria só com um. O controle vale duas caixas? Ganhe o máximo que puder.',
  'lesson.control.1.done': 'Você pegou tudo e largou o controle. Mesmo assim, fica com um anel.',
  'lesson.control.2.task':
    'Veja o que resta antes de fazer a oferta dupla. Quem abriria a cadeia grande? Ganhe o máximo que puder.',
  'lesson.control.2.done':
    'Você pegou as três e deu a caixa solta. Mesmo assim, o computador teve de abrir a cadeia grande.',
  'lesson.seeChains.title': 'Cadeias que vêm aí',
  'lesson.seeChains.summary': 'Veja uma cadeia longa antes de o último lado ser traçado.',
  'lesson.seeChains.advice':
    'Veja quem terá de abrir primeiro. Se for você, faça anéis e cadeias pequenas. Se não, evite anéis e deixe as cadeias crescerem.',
  'lesson.seeChains.0.task':
    'Estas três caixas são quase uma cadeia. Trace a única linha segura e observe.',
  'lesson.seeChains.0.done': 'A brecha fechou, e os pedaços viraram uma cadeia longa.',
  'lesson.seeChains.1.task':
    'Já há uma cadeia longa. Olhe as caixas marcadas. Quantas cadeias longas haverá?',
  'lesson.seeChains.1.done':
    'Duas! Fechando a brecha ou dando duas caixas, sobra uma cadeia longa.',
  'lesson.seeChains.2.task': 'Desta vez, procure você as brechas. Quantas cadeias longas haverá?',
  'lesson.seeChains.2.done': 'Três! Uma já existe, e duas vêm aí. Conte sempre as que vêm.',
  'lesson.countChains.title': 'Contar cadeias longas',
  'lesson.countChains.summary': 'Só contam as cadeias de três ou mais. As curtas e os anéis, não.',
  'lesson.countChains.advice': 'Siga cada corredor com o dedo e conte os de três caixas ou mais.',
  'lesson.countChains.0.task':
    'Siga cada corredor com o dedo. Quantas cadeias têm três caixas ou mais?',
  'lesson.countChains.0.done': 'Duas são longas. As cadeias de uma e de duas não contam.',
  'lesson.countChains.1.task': 'Um anel não tem saída. Ele não conta. Quantas cadeias longas há?',
  'lesson.countChains.1.done': 'Só uma, mesmo fazendo duas curvas. O anel e o par não contam.',
  'lesson.countChains.2.task':
    'Agora um tabuleiro como o de um jogo. Quantas cadeias longas haverá?',
  'lesson.countChains.2.done':
    'Três. Agora você sabe contá-las. A seguir, veja por que o número importa.',
  'lesson.whyCount.title': 'Por que a contagem importa',
  'lesson.whyCount.summary':
    'Uma cadeia longa a mais ou a menos muda quem tem de abrir a primeira.',
  'lesson.whyCount.advice':
    'Pergunte quem terá de abrir primeiro. Se for você, faça uma cadeia longa a mais ou a menos.',
  'lesson.whyCount.0.task':
    'Quem fica sem linhas seguras tem de abrir uma cadeia longa. Trace a última segura e depois faça a oferta dupla.',
  'lesson.whyCount.0.done':
    'O computador teve de abrir primeiro. Isso deu a você o controle e a última cadeia.',
  'lesson.whyCount.1.task':
    'Com duas cadeias longas, você teria de abrir. Junte-as em uma, com um lado da caixa marcada.',
  'lesson.whyCount.1.done':
    'Uma cadeia a menos, e agora é o computador que abre. Compare para ver.',
  'lesson.whyCount.2.task':
    'Com uma cadeia longa, você teria de abrir. Faça uma segunda, com um lado da caixa marcada.',
  'lesson.whyCount.2.done':
    'Cada cadeia longa a mais troca quem abre. Então só importa se é par ou ímpar.',

  'lesson.longChainRule.title': 'A regra das cadeias longas',
  'lesson.longChainRule.summary': 'Os pontos, e quem começou, dizem se você quer par ou ímpar.',
  'lesson.longChainRule.advice':
    'Conte cedo as cadeias longas, e junte-as ou divida-as. Se você começou, pontos mais cadeias longas deve dar par. Se não, ímpar.',
  'lesson.longChainRule.0.task':
    'Quem começa quer que pontos mais cadeias longas dê par. Você começou, com 12 pontos. Então faça duas cadeias longas.',
  'lesson.longChainRule.0.done':
    '12 + 2 é par, então o computador teve de abrir. Com uma cadeia longa, seria você.',
  'lesson.longChainRule.1.task':
    'O computador começou, com 16 pontos, então quer par. Logo, você quer ímpar. Faça três.',
  'lesson.longChainRule.1.done':
    'Três cadeias longas, e você tem o controle. Conte-as antes que as linhas seguras acabem.',
  'lesson.longChainRule.2.task':
    'Você começou, e há 16 pontos. Você quer par ou ímpar? Descubra e ganhe.',
  'lesson.longChainRule.2.done':
    'Agora tem de se formar uma segunda cadeia longa, e 16 + 2 é par. Com 25 pontos, quem começa quer um número ímpar delas.',
  'lesson.countOnFour.title': 'A contagem em 4 × 4 pontos',
  'lesson.countOnFour.summary': 'Se você começa, quer duas cadeias longas. Se não, uma ou três.',
  'lesson.countOnFour.advice':
    'Em 4 × 4 pontos, faça duas cadeias longas se começou, e uma se não.',
  'lesson.countOnFour.0.task':
    'Você começou, então quer duas cadeias longas. Ache a linha que corta o tabuleiro em dois.',
  'lesson.countOnFour.0.done':
    'Duas cadeias longas. Com qualquer outra linha segura, sobra só uma.',
  'lesson.countOnFour.1.task':
    'Você jogou em segundo, então quer uma cadeia longa. Impeça que outra se forme.',
  'lesson.countOnFour.1.done': 'Só sobra uma cadeia longa, e o computador tem de abri-la.',
  'lesson.countOnFour.2.task':
    'Agora as cadeias não estão desenhadas. Você começou. Conte e faça dar certo.',
  'lesson.countOnFour.2.done':
    'A fileira de cima virou uma cadeia longa, então são duas. Tente num jogo de verdade!',
  'lesson.countOnFive.title': 'A contagem em 5 × 5 pontos',
  'lesson.countOnFive.summary': 'No tabuleiro de sempre, você quer ímpar se começa, e par se não.',
  'lesson.countOnFive.advice':
    'Em 5 × 5 pontos, faça uma ou três cadeias longas se começou, e duas se não.',
  'lesson.countOnFive.0.task':
    'Você começou, e 25 pontos é ímpar, então você quer ímpar. Não deixe a fileira de cima virar cadeia longa.',
  'lesson.countOnFive.0.done':
    'Você a cortou em duas curtas. Uma cadeia longa é ímpar, e ela é toda sua.',
  'lesson.countOnFive.1.task':
    'Você começou, então quer ímpar. Até agora há duas cadeias longas. Garanta a terceira.',
  'lesson.countOnFive.1.done':
    'Três cadeias longas. Você deixa duas caixas de cada e pega a última inteira.',
  'lesson.countOnFive.2.task':
    'Você jogou em segundo, então quer par. Há duas cadeias longas. Impeça que se juntem.',
  'lesson.countOnFive.2.done': 'Continuam sendo duas, então o computador tem de abrir uma.',
  'lesson.countOnFive.3.task':
    'Agora sem ajuda. Você começou. Veja as cadeias que vêm, conte-as e ganhe.',
  'lesson.countOnFive.3.done':
    'Uma parede no meio fez três cadeias longas. É assim que se vence Gato!',

  'lesson.shortChains.title': 'Cadeias curtas',
  'lesson.shortChains.summary':
    'As cadeias de uma ou duas caixas são trocadas, uma por vez, antes das longas.',
  'lesson.shortChains.advice':
    'Dê primeiro as cadeias de uma e de duas, e conte de quem será a vez depois.',
  'lesson.shortChains.0.task':
    'As caixas soltas vão e vêm. Troque-as até o computador ter de abrir uma cadeia longa.',
  'lesson.shortChains.0.done':
    'Cada cadeia curta faz a vez mudar uma vez. Havia três, por isso o computador teve de abrir uma longa.',
  'lesson.shortChains.1.task':
    'Ganhe o máximo que puder. Dê primeiro a cadeia mais curta, e abra a cadeia de duas pelo meio.',
  'lesson.shortChains.1.done': 'Você deu uma, ganhou duas e deu duas. Agora a cadeia longa é sua.',

  'lesson.sacrifice.title': 'Sacrifícios',
  'lesson.sacrifice.summary': 'Dê uma ou duas caixas para acertar a contagem de cadeias longas.',
  'lesson.sacrifice.advice':
    'Se a contagem de cadeias longas vai contra você, dê uma ou duas caixas para mudá-la.',
  'lesson.sacrifice.0.task':
    'Você quer um número par de cadeias longas, mas estas caixas estão formando uma só. Dê uma caixa para cortá-la em duas.',
  'lesson.sacrifice.0.done':
    'Uma caixa comprou o controle. Qualquer linha segura teria perdido as nove.',
  'lesson.sacrifice.1.task':
    'As duas linhas seguras perdem. Dê duas caixas, para haver exatamente duas cadeias longas.',
  'lesson.sacrifice.1.done':
    'Sem essas duas caixas, a parte de cima e a de baixo não podem formar uma só cadeia. Você ganha por uma.',

  'lesson.endgame.title': 'Planejar o final',
  'lesson.endgame.summary': 'Conte até o fim antes de escolher o que abrir e o que deixar.',
  'lesson.endgame.advice':
    'Antes de abrir algo, conte os dois caminhos até o fim. Anéis pequenos costumam ir primeiro.',
  'lesson.endgame.0.task':
    'Você está duas à frente e tem de abrir algo. Conte as duas opções até o fim, e ganhe.',
  'lesson.endgame.0.done':
    'Devolver um anel custa quatro caixas, e uma cadeia só duas. Por isso, abra primeiro os anéis pequenos.',
  'lesson.endgame.1.task':
    'Um anel e uma cadeia estão abertos. Mantenha o controle pagando o mínimo possível.',
  'lesson.endgame.1.done':
    'Você pegou o anel inteiro e deixou duas da cadeia. Isso custa duas caixas, e não quatro.',
  'lesson.endgame.2.task':
    'Planeje tudo: o que vai dar, o que vai pegar e o que vai deixar? Ganhe.',
  'lesson.endgame.2.done':
    'Dê uma, pegue uma, deixe duas, pegue quatro. Você ganha por cinco a três.',

  'lesson.coins.title': 'Fios e moedas',
  'lesson.coins.summary':
    'O mesmo jogo, visto de outra forma: as caixas são moedas e as linhas livres são fios.',
  'lesson.coins.advice': 'Pense nas caixas como moedas e nas linhas livres como fios.',
  'lesson.coins.0.task':
    'Cada caixa é uma moeda, presa por um fio para cada lado que falta. Corte o último fio para pegar a moeda.',
  'lesson.coins.0.done': 'Cortar um fio é o mesmo que traçar uma linha.',
  'lesson.coins.1.task': 'Uma cadeia é uma fila de moedas num fio. Pegue as quatro.',
  'lesson.coins.1.done': 'Aqui as curvas não importam. Só importam os fios entre as moedas.',
  'lesson.coins.2.task':
    'Pegue uma moeda. Depois solte as duas últimas juntas, para o computador ter de abrir a fila longa.',
  'lesson.coins.2.done': 'É a oferta dupla, com fios e moedas.',

  'lesson.nimstring.title': 'Conhecendo o Nimstring',
  'lesson.nimstring.summary':
    'Esqueça a pontuação e pergunte só quem tem de abrir a primeira cadeia longa.',
  'lesson.nimstring.advice':
    'Olhe cada região sozinha e pergunte quem vai ficar sem linhas seguras.',
  'lesson.nimstring.0.task':
    'No Nimstring só importa o controle. Corte o fio que deixa o computador sem nenhum corte seguro.',
  'lesson.nimstring.0.done':
    'Você fez a última jogada segura, por isso o computador abriu uma cadeia longa. Assim se ganha no Nimstring.',
  'lesson.nimstring.1.task':
    'Havia duas regiões iguais, e o computador acabou de jogar na de cima. Copie a jogada dele.',
  'lesson.nimstring.1.done':
    'Duas regiões iguais se anulam: ao que for jogado numa, você responde na outra.',
  'lesson.nimstring.2.task':
    'Desta vez o computador escolheu outra jogada em cima. Deixe as regiões iguais de novo.',
  'lesson.nimstring.2.done':
    'Cada região tem um número, o seu nímero. Nímeros iguais se anulam, mesmo que as regiões pareçam diferentes.',

  'character.duck.name': 'Pato',
  'character.duck.rank': 'Guloso',
  'character.duck.knows': 'Devora as cadeias, mas às vezes não vê uma caixa solta.',
  'character.fox.name': 'Raposa',
  'character.fox.rank': 'Astuta',
  'character.fox.knows': 'Cede duas caixas para ganhar mais, mas não conta as cadeias.',
  'character.owl.name': 'Coruja',
  'character.owl.rank': 'Sábia',
  'character.owl.knows': 'Calcula o final inteiro e encontra sacrifícios.',
  'first.title': 'O que você quer fazer?',
  'first.animal': 'Com um bicho',
  'first.friend': 'Com um amigo',
  'first.show': 'Mostre',
  'first.again': 'Mostrar de novo',
  'read.title': 'Leia para mim',
  'read.about': 'Lê em voz alta avisos, dicas e lições para {name}.',
  'read.noVoice': 'Este computador não tem voz em português. Um adulto pode instalar uma.',

  'ways.headStartOf': '{count, plural, one {# caixa} other {# caixas}} de vantagem',
  'ways.fair': 'Equilibrar o jogo',
  'ways.fairAbout': 'Dá vantagens conforme cada um tem jogado e as ajusta na revanche.',

  'learn.journey': 'A jornada',
  'land.snail': 'O jardim do Caracol',
  'land.duck': 'O lago do Pato',
  'land.rabbit': 'O campo da Lebre',
  'land.turtle': 'A praia da Tartaruga',
  'land.fox': 'A floresta da Raposa',
  'land.cat': 'A cidade do Gato',
  'land.owl': 'As colinas da Coruja',
  'land.raven': 'A montanha do Corvo',
  'journey.tap': 'Toque no anel dourado para continuar.',
  'journey.done': 'Você passou por todas as paradas. Pode repetir a que quiser.',
  'journey.stop':
    'Parada {number, number}: {title}{stars, plural, =0 {} one {, # estrela} other {, # estrelas}}',
  'journey.reward':
    'Uma figurinha, {sticker}, e {stars, plural, one {# estrela} other {# estrelas}}',
  'journey.puzzle': 'Um desafio',
  'journey.ending': 'Vença este final',
  'journey.endingTask': 'Jogue até a última linha e termine com mais caixas.',
  'journey.endingDone': 'Você tem mais caixas, então venceu!',
  'journey.game': 'Um jogo com {name}',
  'album.title': 'Figurinhas',
  'album.how':
    'Cada parada da jornada dá uma figurinha. Toque em uma para colocá-la nas suas caixas.',

  'size.shape': 'Uma forma de {count, plural, one {# caixa} other {# caixas}}',
  'shape.named': '{name}, {count, plural, one {# caixa} other {# caixas}}',
  'shape.title': 'Formas',
  'shape.about': 'Ou pinte uma',
  'shape.rectangle': 'Retângulo',
  'shape.painted': 'Sua forma',
  'shape.paint': 'Pinte a sua',
  'shape.paintHow': 'Toque nas caixas em que quer jogar.',
  'shape.clear': 'Apagar tudo',
  'shape.keep': 'Guardar',
  'shape.forget': 'Tirar da lista',
  'error.load.shape':
    'Uma forma precisa de linhas do mesmo tamanho, com # ou 1 para uma caixa e . ou 0 para nenhuma, e de ao menos uma caixa.',
  'error.load.shapeSize': 'A forma não tem o tamanho do tabuleiro.',

  'shape.corner': 'Canto',
  'shape.plus': 'Cruz',
  'shape.cup': 'Xícara',
  'shape.stairs': 'Escada',
  'shape.chair': 'Cadeira',
  'shape.ring': 'Anel',
  'shape.flag': 'Bandeira',
  'shape.pyramid': 'Pirâmide',
  'shape.dog': 'Cachorro',
  'shape.arrow': 'Seta',
  'shape.diamond': 'Losango',
  'shape.bridge': 'Ponte',
  'shape.key': 'Chave',
  'shape.cactus': 'Cacto',
  'shape.mushroom': 'Cogumelo',
  'shape.duck': 'Pato',
  'shape.tree': 'Árvore',
  'shape.boat': 'Barco',
  'shape.heart': 'Coração',
  'shape.fish': 'Peixe',
  'shape.turtle': 'Tartaruga',
  'shape.house': 'Casa',
  'shape.crown': 'Coroa',
  'shape.umbrella': 'Guarda-chuva',
  'shape.rocket': 'Foguete',
  'shape.rabbit': 'Coelho',
  'shape.cat': 'Gato',
  'shape.car': 'Carro',
  'shape.star': 'Estrela',
  'shape.whale': 'Baleia',
  'shape.robot': 'Robô',
  'shape.dinosaur': 'Dinossauro',
  'shape.owl': 'Coruja',
  'shape.butterfly': 'Borboleta',
  'shape.castle': 'Castelo',
  'cup.all': 'Torneios',
  'cup.about':
    'Faça uma copa da família ou um torneio de clube. O aplicativo forma os pares e cuida da classificação.',
  'cup.new': 'Novo torneio',
  'cup.familyName': 'Copa da família',
  'cup.clubName': 'Torneio do clube',
  'cup.guest': 'Adicione o nome de um convidado',
  'cup.everyone': 'Todos',
  'cup.nobody': 'Ninguém',
  'cup.entrants': '{count, plural, one {# jogador} other {# jogadores}}',
  'cup.system': 'Quem enfrenta quem',
  'cup.allPlayAll': 'Todos contra todos',
  'cup.allPlayAll.about': 'Todos se enfrentam. Ideal para poucos.',
  'cup.allPlayAll.order':
    'Uma vitória vale 1 ponto e um empate, ½. Com pontos iguais, decide o desempate, que são os pontos ganhos entre eles, e depois as vitórias.',
  'cup.knockout': 'Mata-mata',
  'cup.knockout.about': 'Quem vence avança, até sobrar um.',
  'cup.knockout.order':
    'Fica em primeiro quem chega mais longe. Um empate é jogado de novo, e o outro jogador começa.',
  'cup.swiss': 'Sistema suíço',
  'cup.swiss.about': 'Pontuações iguais se enfrentam e ninguém sai. Ideal para muitos.',
  'cup.swiss.order':
    'Uma vitória ou folga vale 1 ponto e um empate, ½. Com pontos iguais, decide o desempate, que é a soma dos pontos dos adversários, e depois as vitórias.',
  'cup.twice': 'Ida e volta',
  'cup.twiceAbout': 'Cada par joga duas vezes, e cada um começa uma.',
  'cup.length': 'Número de rodadas',
  'cup.rounds': '{count, plural, one {# rodada} other {# rodadas}}',
  'cup.draw': 'Sortear',
  'cup.round': 'Rodada {number}',
  'cup.roundOf': 'Rodada {number} de {total}',
  'cup.theFinal': 'A final',
  'cup.earlier': 'Rodada anterior',
  'cup.later': 'Próxima rodada',
  'cup.next': 'A seguir: {name} e {other}',
  'cup.backTo': 'Voltar a {name}',
  'cup.seeWinner': 'Quem ganhou o torneio?',
  'cup.resume': 'Continuar: {name} e {other}',
  'cup.play': 'Jogar {name} contra {other}',
  'cup.games': 'Jogos',
  'cup.starts': 'Começa',
  'cup.result': 'Resultado',
  'cup.resultOf': 'Resultado de {name} contra {other}',
  'cup.howTo':
    'O primeiro nome começa. Toque entre dois nomes para anotar um jogo no papel ou corrigir um resultado.',
  'cup.whoWon': 'Quem venceu?',
  'cup.notPlayed': 'Ainda não jogado',
  'cup.recordStays': 'As páginas dos jogadores guardam a partida como foi jogada.',
  'cup.redraws': 'Outro vencedor muda as rodadas seguintes.',
  'cup.bye': 'Folga',
  'cup.resting': 'Folga: {name}',
  'cup.pairAgain': 'Refazer os pares desta rodada',
  'cup.waits': 'A próxima rodada espera por mais jogadores.',
  'cup.attendance': 'Quem está',
  'cup.absent': 'Ausente',
  'cup.out': 'Fora',
  'cup.absentAbout': 'Quem não está marcado não joga até voltar. Os jogos com resultado não mudam.',
  'cup.absentIsOut': 'Quem não está marcado não joga, e sai quando a rodada termina.',
  'cup.isAway': 'Marcar {name} como ausente?',
  'cup.closesRound': 'A sua partida é a última desta rodada. A rodada terminará sem ela.',
  'cup.dropsGame': 'A partida já começou. Ela fica na biblioteca, mas não vai contar.',
  'cup.bracket': 'Rumo à final',
  'cup.table': 'Classificação',
  'cup.final': 'Classificação final',
  'cup.big': 'Vista ampliada',
  'cup.place': 'Lugar',
  'cup.points': 'Pontos',
  'cup.tieBreak': 'Desempate',
  'cup.roundsThrough': 'Rodadas',
  'cup.wonBy': 'Vitória de {name}',
  'cup.certificate': 'Certificado',
  'cup.certificates': 'Certificados',
  'cup.deed': '{number}º lugar de {total}',
  'cup.wellPlayed': 'Jogou bem!',
  'cup.champion': 'Primeiro prêmio',
  'cup.delete': 'Excluir “{name}”?',
  'cup.deleteAbout': 'Os pares e a classificação somem para sempre. Os jogos continuam guardados.',
  'cup.error.tooFew': 'Um torneio precisa de pelo menos dois jogadores.',
  'cup.error.tooMany': 'Um torneio comporta {most} jogadores.',
  'cup.error.alreadyIn': 'Já há um jogador com esse nome no torneio.',
  'cup.error.tooLate': 'Ninguém pode entrar no mata-mata depois da primeira rodada.',
  'class.title': 'Turma',
  'class.about':
    'Cole a lista da sua turma e cada aluno terá o seu jogador. Esta página mostrará o progresso de cada um.',
  'class.paste': 'Colar uma lista',
  'class.list': 'A lista de nomes',
  'class.howTo':
    'Copie os nomes de uma planilha ou da chamada e cole-os. Você os verá aqui antes de adicionar alguém.',
  'class.name': 'Nome da turma',
  'class.nameAbout':
    'Cole a mesma lista com o mesmo nome em cada computador, e os backups se juntarão sem duplicar ninguém.',
  'class.hasHeading': 'A primeira linha é um cabeçalho',
  'class.eachCell': 'Uma linha tem vários alunos',
  'class.columns': 'Colunas que formam o nome',
  'class.swap': 'Inverter a ordem',
  'class.nameFirst': 'Informe primeiro a turma.',
  'class.allHere':
    'Para outro aluno com o mesmo nome, acrescente uma inicial. Para mudar um aluno de turma, abra a página dele em Jogadores.',
  'class.preview': 'Os nomes como foram lidos',
  'class.isHere': '(já existe)',
  'class.add':
    '{count, plural, =0 {Adicionar jogadores} one {Adicionar # jogador} other {Adicionar # jogadores}}',
  'class.added': '{count, plural, one {# jogador adicionado} other {# jogadores adicionados}}',
  'class.table': 'Progresso de todos',
  'class.stops': 'Paradas',
  'class.lessons': 'Lições',
  'class.puzzles': 'Desafios',
  'class.stuck': 'Travou em',
  'class.stuckAt': 'Travou em: {text}',
  'class.key':
    'Cada habilidade mostra a parte das chances aproveitadas nos últimos jogos, ou um traço se forem poucas. Três tentativas sem sucesso contam como travar.',
  'class.merging':
    'Para reunir o trabalho de outros computadores, restaure os backups deles nas configurações.',
  'error.listTooLong': 'Uma lista pode ter no máximo {most} nomes.',
  'pin.name': 'PIN',
  'pin.about': 'Protege as regras da sala, os nomes, os resultados, excluir e restaurar.',
  'pin.choose': 'Escolha um PIN',
  'pin.deters':
    'Use de 4 a 8 dígitos. Um PIN desencoraja um aluno curioso. Ele não dá segurança, pois qualquer pessoa neste computador pode removê-lo.',
  'pin.ask': 'Digite o PIN',
  'pin.wrong': 'Esse não é o PIN.',
  'pin.forgotten': 'Para remover um PIN esquecido, execute isto em um terminal: {text}',
  'error.locked': 'Isso exige o PIN.',
  'error.badPin': 'Um PIN tem de 4 a 8 dígitos.',
  'plan.title': 'Planos de aula',
  'plan.number': 'Aula {number}: {text}',
  'plan.length': 'Uma aula de 45 minutos, a partir dos 7 anos',
  'plan.minutes': 'Minutos',
  'plan.activity': 'O que fazer',
  'plan.needs':
    'Você precisa de um projetor, uma folha de grades por dupla e uma de desafios por aluno. As duas vêm a seguir, com as respostas no fim. Ative Coordenadas nas configurações para que ditem linhas como a1-b1.',
  'plan.howToSolve': 'Suas caixas têm um X. Desenhe a sua vez inteira e numere as linhas.',
  'plan.safeLines': 'Linhas seguras',
  'plan.safeLines.aim': 'Os alunos aprendem as regras e pensam uma jogada à frente.',
  'plan.safeLines.0':
    'Mostre a lição “{rules}” em Aprender. Os alunos ditam as linhas. Reforce que quem fecha uma caixa joga de novo.',
  'plan.safeLines.1':
    'As duplas jogam duas vezes nas grades, e cada um começa uma. Peça que notem o que aconteceu logo antes de uma caixa ser ganha.',
  'plan.safeLines.2':
    'Reúna o que notaram: alguém traçou um terceiro lado. Façam juntos “{thirdSide}” e votem antes de cada linha.',
  'plan.safeLines.3':
    'Os alunos resolvem os desafios sozinhos e depois comparam em dupla. Quem terminar joga de novo, dizendo “segura” ou “presente” antes de cada linha.',
  'plan.safeLines.4':
    'Pergunte: uma linha toca duas caixas, então o que é preciso conferir? (Que nenhuma já tenha dois lados.) O que acontece quando acabam as linhas seguras?',
  'plan.chains': 'Contar cadeias',
  'plan.chains.aim': 'Os alunos contam quanto custa cada escolha e ficam com a mais barata.',
  'plan.chains.0':
    'Relembre o que é uma linha segura. Mostre “{chains}” em Aprender e peça que adivinhem quantas caixas vão cair antes de pegá-las.',
  'plan.chains.1':
    'As duplas jogam até acabarem as linhas seguras e param. Pintam cada cadeia de uma cor, anotam o tamanho dela e continuam.',
  'plan.chains.2':
    'Pergunte qual cadeia deram primeiro e por quê. Façam juntos “{smallest}”, contando cada cadeia em voz alta antes de escolher.',
  'plan.chains.3':
    'Os alunos resolvem os desafios, anotando antes o tamanho de cada cadeia. Quem terminar joga de novo e prevê o placar quando acabarem as linhas seguras.',
  'plan.chains.4':
    'Pergunte: restam cadeias de 1, 3 e 5, e você tem de abrir uma. Se todos derem a menor e pegarem tudo, qual é o placar? (3 para você e 6 para o outro.)',
  'plan.doubleDeal': 'Menos agora, mais depois',
  'plan.doubleDeal.aim':
    'Os alunos comparam dois planos até o fim e veem que a ganância pode perder.',
  'plan.doubleDeal.0':
    'Desenhe no quadro uma cadeia de 3 e uma de 5, e abra a curta. Deixe a turma pegar as três. Quem tem de abrir a longa agora? Ela perde de 3 a 5.',
  'plan.doubleDeal.1':
    'As duplas copiam a posição e procuram um jeito de vencer. Dica após cinco minutos: é preciso pegar todas as caixas? (Pegue uma, deixe duas e vença por 6 a 2.)',
  'plan.doubleDeal.2':
    'Uma dupla mostra a solução. Façam “{doubleDeal}” em Aprender, e “{control}” se houver tempo.',
  'plan.doubleDeal.3':
    'Os alunos resolvem os desafios e anotam o placar dos dois planos. Quem terminar joga nas grades ou inicia um torneio pelo menu.',
  'plan.doubleDeal.4':
    'Pergunte: quando vale a pena pegar todas as caixas? (Na última cadeia, ou quando o que resta vale menos do que você daria.)',
} satisfies Messages;
