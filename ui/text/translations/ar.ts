import type { Messages } from '../english';

export default {
  'app.name': 'النقاط والمربعات',
  'app.title': '{file} – النقاط والمربعات',

  'common.ok': 'حسنًا',
  'common.cancel': 'إلغاء',
  'common.back': 'رجوع',
  'common.close': 'إغلاق',
  'common.delete': 'حذف',

  'colour.blue': 'أزرق',
  'colour.orange': 'برتقالي',
  'colour.green': 'أخضر',
  'colour.pink': 'وردي',
  'colour.gold': 'ذهبي',
  'colour.violet': 'ليلكي',

  'player.numbered': '{name} {number}',
  'player.you': 'أنت',

  'character.snail.name': 'حلزون',
  'character.snail.rank': 'مبتدئ',
  'character.snail.knows': 'يلاحظ بعض المربعات فقط، ويعطي بعضها.',
  'character.rabbit.name': 'أرنب',
  'character.rabbit.rank': 'هاوٍ',
  'character.rabbit.knows': 'يأخذ كل مربع، ويتجنب الضلع الثالث.',
  'character.turtle.name': 'سلحفاة',
  'character.turtle.rank': 'حذِر',
  'character.turtle.knows': 'إذا اضطرت إلى إعطاء مربعات، أعطت أقل عدد.',
  'character.cat.name': 'قط',
  'character.cat.rank': 'قوي',
  'character.cat.knows': 'يعدّ السلاسل الطويلة، ويترك مربعين ليكسب أكثر.',
  'character.raven.name': 'غراب',
  'character.raven.rank': 'خبير',
  'character.raven.knows': 'يفكر بعيدًا، ولا يخطئ متى رأى النهاية.',

  'computer.play': 'العب ضد الحاسوب',
  'computer.playShort': 'الحاسوب',
  'computer.change': 'غيّر المنافس',
  'computer.changeShort': 'المنافس',
  'computer.choose': 'اختر منافسًا',
  'computer.skip': 'تخطَّ',
  'computer.offerUp': 'فوز بعد فوز! جرّب اللعب مع {name}',
  'computer.offerDown': 'جرّب لعبة أسهل مع {name}',

  'size.dots': '{columns} × {rows} نقاط',
  'size.boxes': '{columns} × {rows} مربعات',
  'size.both': '{dotColumns} × {dotRows} نقاط، {columns} × {rows} مربعات',

  'turn.of': 'دور {name}',
  'turn.again': '{name}، دورك مرة أخرى!',
  'turn.you': 'دورك',
  'turn.youAgain': 'دورك مرة أخرى!',
  'turn.computerAgain': 'دور {name} مرة أخرى',
  'turn.thinking': 'يفكر…',
  'turn.first': 'ارسم خطًا بين نقطتين',
  'turn.boxesLeft':
    'بقي {count, plural, one {مربع واحد} two {مربعان} few {# مربعات} many {# مربعًا} other {# مربع}}',
  'turn.closed': 'إغلاق مربع يمنحك خطًا آخر',
  'turn.lineTaken': 'هذا الخط مرسوم. جرّب غيره.',
  'turn.mustTake': 'هناك مربع يجب إغلاقه أولًا.',

  'score.list': 'النتائج',
  'score.of': '{name} {score, number}',
  'score.boxes':
    '{count, plural, one {مربع واحد} two {مربعان} few {# مربعات} many {# مربعًا} other {# مربع}}',

  'finish.winner': 'الفوز من نصيب {name}!',
  'finish.you': 'لقد فزت!',
  'finish.tie': 'تعادل!',
  'finish.won':
    'بنتيجة {count, number} من {total, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}',
  'finish.wonFewest':
    'بنتيجة {count, number} فقط من {total, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}',
  'finish.tied':
    '{names}: {count, plural, one {مربع واحد} two {مربعان} few {# مربعات} many {# مربعًا} other {# مربع}} لكل لاعب',

  'action.newGame': 'لعبة جديدة',
  'action.rematch': 'جولة أخرى',
  'action.takeBack': 'تراجع',
  'action.redo': 'إعادة',
  'action.continue': 'متابعة',
  'action.finish': 'إنهاء الآن',
  'action.help': 'طريقة اللعب',
  'action.quit': 'إنهاء',
  'action.menu': 'القائمة',
  'action.open': 'فتح…',
  'action.recent': 'الملفات الأخيرة…',
  'action.save': 'حفظ',
  'action.saveAs': 'حفظ باسم…',
  'action.copy': 'نسخ اللعبة نصًا',
  'action.paste': 'لصق لعبة…',
  'action.fullScreen': 'ملء الشاشة',
  'action.settings': 'الإعدادات…',

  'menu.game': 'اللعبة',
  'menu.edit': 'تحرير',
  'menu.view': 'عرض',
  'menu.window': 'نافذة',
  'menu.help': 'مساعدة',

  'mac.about': 'حول النقاط والمربعات',
  'mac.services': 'الخدمات',
  'mac.hide': 'إخفاء النقاط والمربعات',
  'mac.hideOthers': 'إخفاء الآخرين',
  'mac.showAll': 'إظهار الكل',
  'mac.undo': 'تراجع عن الكتابة',
  'mac.redo': 'إعادة الكتابة',
  'mac.cut': 'قص',
  'mac.copy': 'نسخ',
  'mac.paste': 'لصق',
  'mac.selectAll': 'تحديد الكل',
  'mac.fullScreen': 'ملء الشاشة',
  'mac.minimize': 'تصغير',
  'mac.zoom': 'تكبير/تصغير',
  'mac.close': 'إغلاق النافذة',

  'key.ctrl': 'Ctrl+{key}',
  'key.ctrlShift': 'Ctrl+Shift+{key}',

  'appearance.title': 'المظهر',
  'appearance.system': 'حسب النظام',
  'appearance.light': 'فاتح',
  'appearance.dark': 'داكن',
  'appearance.pencil': 'قلم وورقة',
  'appearance.chalkboard': 'سبورة',
  'appearance.contrast': 'تباين عالٍ',

  'settings.title': 'الإعدادات',
  'settings.language': 'اللغة',
  'settings.mute': 'بلا أصوات',
  'settings.reduceMotion': 'حركة أقل',
  'settings.showMenuBar': 'إظهار شريط القوائم',
  'settings.classroom': 'قواعد الصف',
  'settings.classroomAbout': 'تبقى التلميحات والتراجع معطّلة في كل لعبة.',
  'settings.offerFinish': 'اقتراح إنهاء الألعاب المحسومة',
  'settings.offerFinishAbout': 'حين يستحيل اللحاق بمن في الصدارة، يرسم زر واحد بقية الخطوط.',
  'settings.textSize': 'حجم النص',

  'textSize.normal': 'نص عادي',
  'textSize.large': 'نص كبير',
  'textSize.double': 'نص بحجم مضاعف',

  'say.drew':
    '{you, select, true {رسمت} other {{name}: رسم}} {lines}{boxes, plural, =0 {} other { مع أخذ {boxes, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}}}.',
  'say.backTo': '{count, plural, =0 {عودة إلى اللوحة الفارغة.} other {عودة إلى الحركة #.}}',
  'say.dot': '{dot}. {count, plural, =0 {لا خطوط متاحة.} other {يمكن الوصل إلى {names}.}}',
  'say.held': 'من {dot}. اختر الطرف الآخر بسهم، ثم اضغط Enter.',
  'say.freeBox':
    'للمربع {box} {count, plural, one {ضلع واحد متاح} two {ضلعان متاحان} few {# أضلاع متاحة} other {# ضلع متاح}}: {names}.',
  'say.ownedBox': 'المربع {box} مأخوذ: {name}.',
  'say.board': '{size}. {scores}.',
  'say.threeSides': '{count, plural, =0 {لا مربع له ثلاثة أضلاع.} other {بثلاثة أضلاع: {names}.}}',
  'say.twoSides': '{count, plural, =0 {لا مربع له ضلعان.} other {بضلعين: {names}.}}',
  'say.freeLines':
    '{count, plural, =0 {لا خطوط متاحة.} one {خط واحد متاح: {names}.} two {خطان متاحان: {names}.} few {# خطوط متاحة: {names}.} many {# خطًا متاحًا: {names}.} other {# خط متاح: {names}.}}',
  'say.markedBoxes':
    '{count, plural, one {المربع المحدد} two {المربعان المحددان} other {المربعات المحددة}}: {names}.',
  'say.markedLines':
    '{count, plural, one {الخط المحدد} two {الخطان المحددان} other {الخطوط المحددة}}: {names}.',
  'say.more': '{count, number} غيرها',

  'typed.label': 'اكتب نقطتي الخط، ثم اضغط Enter',
  'typed.notALine': '«{text}» ليس خطًا على هذه اللوحة.',
  'typed.notNow': 'ليس هذا دورك.',

  'board.label':
    'اللوحة، {size}. تنقلك الأسهم من نقطة إلى نقطة. اضغط Enter على نقطتين لتصل بينهما. المفتاح D يصف مربعًا، وB يصف اللوحة، وT يتيح كتابة خط.',
  'board.zoomIn': 'تكبير',
  'board.zoomOut': 'تصغير',
  'board.fit': 'ملاءمة',
  'board.panTip': 'حرّك اللوحة بالتمرير أو بالسحب بالزر الأيمن أو بإصبعين',

  'takeBack.title': 'هل نسمح بالتراجع؟',
  'takeBack.body':
    'على الورق، يبقى الخط حيث رُسم. هل يوافق الجميع على السماح بالتراجع في هذه اللعبة؟',
  'takeBack.bodyAlone':
    'على الورق، يبقى الخط حيث رُسم. الحاسوب لا يمانع: هل تسمح بالتراجع في هذه اللعبة؟',
  'takeBack.yesAlone': 'اسمح',
  'takeBack.yes': 'كلنا موافقون',
  'takeBack.no': 'تبقى الخطوط',

  'new.title': 'لعبة جديدة',
  'new.board': 'اللوحة',
  'new.custom': 'مخصص',
  'new.anySize': 'أي حجم',
  'new.columns': 'النقاط عرضًا',
  'new.rows': 'النقاط طولًا',
  'new.badSize':
    'اختر لكل جانب عددًا صحيحًا من النقاط من {minDots} إلى {maxDots} (المربعات من {min} إلى {max}).',
  'new.players': 'اللاعبون',
  'new.name': 'اسم اللاعب {number}',
  'new.colour': 'لون اللاعب {number}',
  'new.kind': 'من يكون اللاعب {number}',
  'new.person': 'شخص',
  'new.computers': 'الحاسوب',
  'new.level': '{name} ({rank})',
  'new.add': 'أضف لاعبًا',
  'new.remove': 'إزالة {name}',
  'new.starter': 'من يبدأ',
  'new.kept': 'ستجد اللعبة الحالية في «متابعة».',
  'new.start': 'ابدأ',

  'ways.title': 'أنماط اللعب',
  'ways.practice': 'تدريب: لا يُحسب لأحد',
  'ways.mustTake': 'أخذ المربع إلزامي',
  'ways.mustTakeAbout': 'إذا أمكنك إغلاق مربع، فعليك إغلاقه.',
  'ways.misere': 'الفوز بأقل المربعات',
  'ways.misereAbout': 'اللعب المعكوس: اجعل الآخرين يأخذونها.',
  'ways.headStart': 'أفضلية البداية',
  'ways.noHeadStart': 'بلا أفضلية',
  'ways.headStartFor': 'أفضلية {you, select, true {لك} other {لصالح {name}}}',
  'ways.startsWith':
    '{you, select, true {لديك} other {لدى {name}}} {count, plural, one {مربع واحد} two {مربعان} few {# مربعات} many {# مربعًا} other {# مربع}} من البداية',

  'start.title': 'خطوط البداية',
  'start.empty.name': 'فارغة',
  'start.empty.about': 'لا خطوط مرسومة في البداية.',
  'start.swedish.name': 'سويدية',
  'start.swedish.about': 'الحواف كلها مرسومة في البداية.',
  'start.icelandic.name': 'آيسلندية',
  'start.icelandic.about': 'الحافتان اليسرى والسفلى مرسومتان في البداية.',
  'start.random.name': 'عشوائية',
  'start.random.about': 'بعض الخطوط الآمنة متناثرة في البداية.',

  'match.title': 'مباراة',
  'match.none': 'لعبة واحدة',
  'match.bestOf':
    'الأفضل في {count, plural, one {لعبة واحدة} two {لعبتين} few {# ألعاب} many {# لعبة} other {# لعبة}}',
  'match.game': 'اللعبة {number, number} من {total, number}',
  'match.games': 'مرات الفوز: {scores}',
  'match.gamesWon':
    '{count, plural, zero {لا فوز بعد} one {فوز واحد} two {فوزان} few {# انتصارات} many {# فوزًا} other {# فوز}}',
  'match.next': 'اللعبة التالية',
  'match.won': '{you, select, true {لقد فزت بالمباراة} other {المباراة من نصيب {name}}}!',
  'match.tied': 'انتهت المباراة بالتعادل!',

  'clock.title': 'المؤقّت',
  'clock.none': 'بلا مؤقّت',
  'clock.perLine':
    '{count, plural, one {ثانية واحدة} two {ثانيتان} few {# ثوانٍ} many {# ثانية} other {# ثانية}} لكل خط',
  'clock.about': 'يبدأ المؤقّت بعد الخط الأول. إذا انتهى الوقت، يُرسم خط عشوائي.',
  'clock.seconds': '{count, number} ث',
  'clock.hurry': 'الوقت يكاد ينفد',
  'clock.ranOut': 'انتهى الوقت، فرُسم خط عشوائي',

  'family.title': 'اللاعبون',
  'family.who': 'من يلعب؟',
  'family.playing': 'اللعب باسم {name}',
  'family.play': 'العب',
  'family.playAs': 'العب باسم {name}',
  'family.learner': 'من يتعلّم؟',
  'family.all': 'كل اللاعبين ({count, number})',
  'family.gameWaits': 'اللعبة غير المكتملة تنتظر في «متابعة»',
  'family.guest': 'ضيف',
  'family.noRecordKept': 'ضيف: لا تُحسب هذه اللعبة في أي سجلّ',
  'family.about': 'لكل شخص اسم ولون ورمز من اختياره. وتُحفظ دروس كل لاعب وألغازه وسجلّه على حدة.',
  'family.add': 'لاعب جديد',
  'family.edit': 'تعديل اللاعب',
  'family.delete': 'حذف اللاعب',
  'family.deleteTitle': 'هل نحذف {name}؟',
  'family.deleteBody': 'تبقى الألعاب في المكتبة، ويمكنك إعادة اللاعب من «اللاعبون المحذوفون».',
  'family.eraseBody': 'سيُحذف السجلّ والتقدّم في الدروس والألغاز نهائيًا. تبقى الألعاب في المكتبة.',
  'family.eraseTitle': 'حذف {name} نهائيًا؟',
  'family.deleted': 'اللاعبون المحذوفون',
  'family.recover': 'إعادة',
  'family.more': 'المزيد لهذا اللاعب',
  'family.merge': 'دمج مع لاعب آخر',
  'family.mergeBody':
    'اختر اللاعب الذي هو {name} أيضًا. تنتقل ألعابه ودروسه وألغازه إلى هنا، ثم يُزال. لا يمكن التراجع عن ذلك.',
  'family.mergeYes': 'دمج',
  'family.reset': 'تصفير الدروس والألغاز',
  'family.resetBody': 'تبدأ دروس {name} والألغاز من جديد. تبقى الألعاب والسجلّ.',
  'family.resetYes': 'تصفير',
  'family.name': 'الاسم',
  'family.colour': 'اللون',
  'family.symbol': 'الرمز',
  'family.initial': 'الحرف الأول من الاسم',
  'family.done': '{done, number} من {total, number}',
  'family.strength': 'تطوّر المستوى',
  'family.chart':
    'بعد {count, plural, one {لعبة واحدة} two {لعبتين} few {# ألعاب} many {# لعبة} other {# لعبة}} ضد الحاسوب، المنافس الأقرب في المستوى: {name}.',
  'family.noChart':
    'ليبدأ هذا الرسم البياني، أكمل لعبة عادية ضد الحاسوب على 4 × 4 نقاط أو أكثر، بلا أفضلية ولا تراجع.',
  'family.record': 'السجلّ',
  'family.noRecord': 'ستُحسب هنا الألعاب المنتهية.',
  'family.against': 'ضد',
  'family.won': 'فوز',
  'family.tied': 'تعادل',
  'family.lost': 'خسارة',

  'library.title': 'المكتبة',
  'library.show': 'الألعاب المعروضة',
  'library.all': 'الكل',
  'library.unfinished': 'جارية',
  'library.finished': 'منتهية',
  'library.deleted': 'محذوفة',
  'library.whose': 'ألعاب مَن',
  'library.everyone': 'الجميع',
  'library.none': 'لا ألعاب هنا بعد. كل لعبة تلعبها تُحفظ في المكتبة.',
  'library.noneDeleted': 'تبقى الألعاب المحذوفة هنا، فقد تريد استرجاعها.',
  'library.count':
    '{count, plural, zero {لا ألعاب} one {لعبة واحدة} two {لعبتان} few {# ألعاب} many {# لعبة} other {# لعبة}}',
  'library.page': 'الصفحة {number, number} من {total, number}',
  'library.newest': 'أحدث الألعاب',
  'library.newer': 'ألعاب أحدث',
  'library.older': 'ألعاب أقدم',
  'library.oldest': 'أقدم الألعاب',
  'library.linesLeft':
    '{count, plural, =0 {انتهت} one {بقي خط واحد} two {بقي خطان} few {بقيت # خطوط} many {بقي # خطًا} other {بقي # خط}}',
  'library.playedAt': '{when, date, medium}، {when, time, short}',
  'library.onBoard': 'على اللوحة الآن',
  'library.winner': 'الفوز',
  'library.unreadable': 'لا يمكن فتح هذه اللعبة',
  'library.delete': 'احذف هذه اللعبة',
  'library.deleteMatch': 'احذف هذه المباراة',
  'library.reviewGame': 'مراجعة اللعبة {number, number}',
  'library.nextGame': 'التالية هي اللعبة {number, number}',
  'library.wasDeleted': 'تم حذف اللعبة.',
  'library.undo': 'تراجع',
  'library.recover': 'استرجع هذه اللعبة',
  'library.erase': 'حذف نهائي',
  'library.eraseBody':
    'ستُمحى نهائيًا {count, plural, one {لعبة محذوفة واحدة} two {لعبتان محذوفتان} few {# ألعاب محذوفة} many {# لعبة محذوفة} other {# لعبة محذوفة}}.',

  'backup.title': 'نسخة احتياطية',
  'backup.about':
    'ملف واحد يضم كل اللاعبين والألعاب والإعدادات. استعادته تضيف لاعبيه وألعابه إلى ما هنا، وتطبّق إعداداته.',
  'backup.save': 'نسخ احتياطي…',
  'backup.open': 'استعادة…',
  'backup.restore': 'استعادة',
  'backup.saveTitle': 'حفظ نسخة احتياطية',
  'backup.openTitle': 'فتح نسخة احتياطية',
  'backup.files': 'نسخ النقاط والمربعات الاحتياطية',
  'backup.saved':
    'تم النسخ الاحتياطي: {games, plural, zero {# لعبة} one {لعبة واحدة} two {لعبتان} few {# ألعاب} many {# لعبة} other {# لعبة}} و{profiles, plural, zero {# لاعب} one {لاعب واحد} two {لاعبان} few {# لاعبين} many {# لاعبًا} other {# لاعب}}',
  'backup.restored':
    'تمت الاستعادة بإضافة {games, plural, zero {# لعبة} one {لعبة واحدة} two {لعبتين} few {# ألعاب} many {# لعبة} other {# لعبة}} و{profiles, plural, zero {# لاعب} one {لاعب واحد} two {لاعبَين} few {# لاعبين} many {# لاعبًا} other {# لاعب}}',

  'recent.title': 'الملفات الأخيرة',
  'recent.empty': 'ستظهر هنا الألعاب التي تحفظها أو تفتحها.',

  'file.openTitle': 'فتح لعبة',
  'file.saveTitle': 'حفظ اللعبة',
  'file.games': 'ألعاب النقاط والمربعات',
  'file.all': 'كل الملفات',
  'file.replaceQuestion': 'يوجد ملف بهذا الاسم. هل تستبدله؟',
  'file.replace': 'استبدال',
  'file.saved': 'تم حفظ «{file}»',
  'file.copied': 'تم نسخ اللعبة',
  'file.pasteTitle': 'لصق لعبة',
  'file.pasteLabel': 'الحجم بالمربعات ثم الحركات، أو نص لعبة محفوظة',
  'file.pasteUse': 'افتحها',
  'file.notSaved': 'لم يتم الحفظ.',
  'file.retrying': '{cause} يمكنك متابعة اللعب بينما نحاول الحفظ من جديد.',

  'action.print': 'طباعة أو تصدير…',
  'print.title': 'طباعة أو تصدير',
  'print.kind': 'ماذا تطبع',
  'print.kind.grids': 'لوحات فارغة',
  'print.kind.position': 'هذه اللعبة',
  'print.kind.sketch': 'هذا الوضع',
  'print.kind.puzzles': 'ألغاز',
  'print.start': 'خطوط البداية',
  'print.start.empty': 'لا شيء',
  'print.perPage': 'لوحات في الصفحة',
  'print.automatic': 'تلقائي',
  'print.noNames': 'بلا أسماء',
  'print.difficulty': 'الصعوبة',
  'print.anyDifficulty': 'منوّعة',
  'print.count': 'العدد',
  'print.otherPuzzles': 'ألغاز أخرى',
  'print.fewer': 'عدد الألغاز المطابقة: {count, number}.',
  'print.heading': 'العنوان',
  'print.paper': 'الورق',
  'print.letter': 'Letter أمريكي',
  'print.page': 'الصفحة {number} من {total}',
  'print.previous': 'الصفحة السابقة',
  'print.next': 'الصفحة التالية',
  'print.saveAs': 'حفظ بصيغة {format}',
  'print.print': 'طباعة…',
  'print.savedPages': 'تم الحفظ من «{file}» إلى «{other}»، ملف لكل صفحة',
  'print.missing': 'لا يوجد في هذا الحاسوب خط يكتب «{text}» في ملف PDF.',

  'print.error.noFont': 'لا يوجد في هذا الحاسوب خط للطباعة. ثبّت خطًا مثل Noto Sans.',
  'print.error.tooManyGrids': 'أكبر عدد من هذه اللوحات في الصفحة هو {most, number}.',
  'print.error.startClosesBox': 'هذه البداية تغلق المربع الوحيد في اللوحة.',
  'print.error.noPuzzles': 'لا يوجد لغز بهذه الفكرة وهذه الصعوبة.',

  'page.puzzles': 'ألغاز النقاط والمربعات',
  'page.set': 'النقاط والمربعات · المجموعة {number}',
  'page.name': 'الاسم',
  'page.date': 'التاريخ',
  'page.score': 'النتيجة',
  'page.howToPlay':
    'كل لاعب في دوره يصل بين نقطتين متجاورتين. إذا رسمت الضلع الرابع لمربع فاكتب فيه أول حرف من اسمك والعب مرة أخرى. الأكثر مربعات يفوز.',
  'page.toMove': 'صاحب الدور',
  'page.winner': 'الفائز',
  'page.tie': 'تعادل',
  'page.opponent': 'المنافس',
  'page.howToSolve':
    'مربعاتك عليها العلامة X. ارسم دورك كاملًا ورقّم خطوطك: إذا أخذت مربعًا تلعب مرة أخرى. يجب أن تفوز مهما أجاد منافسك اللعب.',
  'page.answers': 'الحلول',
  'page.howToReadAnswers':
    'ارسم الخطوط المرقّمة بالترتيب. إذا حملت عدة خطوط الرقم نفسه فأي واحد منها يفوز. وكثيرًا ما يمكن أخذ المربعات بترتيب آخر أو من الطرف الآخر.',

  'help.line.title': 'ارسم خطًا',
  'help.line.body': 'كل لاعب في دوره يصل بين نقطتين متجاورتين.',
  'help.box.title': 'أغلق مربعًا',
  'help.box.body': 'ارسم الضلع الرابع، فيصبح المربع لك.',
  'help.again.title': 'العب مرة أخرى',
  'help.again.body': 'بعد أن تغلق مربعًا، ارسم خطًا آخر.',
  'help.win.title': 'الأكثر مربعات يفوز',
  'help.win.body': 'تنتهي اللعبة عندما تُرسم كل الخطوط.',
  'help.controls': 'الفأرة واللمس والمفاتيح',
  'help.pointer.title': 'للرسم',
  'help.pointer.body': 'انقر بين نقطتين، أو اسحب من نقطة إلى نقطة، أو المس نقطة ثم جارتها.',
  'help.keys.title': 'بلوحة المفاتيح',
  'help.keys.body':
    'تنقلك الأسهم من نقطة إلى نقطة. اضغط Enter على نقطتين لتصل بينهما، أو اضغط Shift مع سهم. المفتاح T يتيح كتابة الخطوط. مع قارئ الشاشة، يصف D مربعًا ويصف B اللوحة.',
  'help.big.title': 'اللوحات الكبيرة',
  'help.big.body':
    'كبّر وصغّر بالمفتاحين + و−، أو بمفتاح Ctrl مع العجلة، أو بإصبعين. تحرّك بالتمرير أو بالسحب بالزر الأيمن أو بإصبعين. المفتاح 0 يعرض اللوحة كلها.',
  'help.done': 'هيا نلعب',

  'error.title.open': 'تعذّر فتح «{file}»',
  'error.title.save': 'تعذّر حفظ «{file}»',
  'error.title.resume': 'تعذّرت متابعة تلك اللعبة',
  'error.title.recovered': 'ضاع جزء من اللعبة',
  'error.title.profilesDamaged': 'تعذّر تحميل أحد اللاعبين',
  'error.title.leftOut': 'لم تُنسخ بعض العناصر',
  'error.title.dataLost': 'تعرّضت المكتبة للتلف',
  'error.title.newerData': 'تحتاج هذه المكتبة إلى إصدار أحدث',
  'error.title.isABackup': '«{file}» نسخة احتياطية',
  'error.title.setup': 'تعذّر بدء تلك اللعبة',
  'error.title.storage': 'تعذّر حفظ هذا التغيير',
  'error.title.closing': 'بعض الأشياء غير محفوظة',
  'error.closing':
    'اختر «نسخ احتياطي» في الإعدادات لتحفظ كل شيء في مكان آخر، أو أغلق النافذة مرة أخرى فيضيع ما لم يُحفظ.',
  'error.title.other': 'لم ينجح ذلك',
  'error.untouched': 'لم يتغير الملف ولا لعبتك.',
  'error.recovered': 'تلفت نهاية حفظها التلقائي. ستستمر من الحركة {moves, number}.',
  'error.profilesDamaged':
    'حدث تلف في {count, plural, one {ملف لاعب واحد} two {ملفَّي لاعبَين} few {ملفات # لاعبين} many {ملفات # لاعبًا} other {ملفات # لاعب}}. بقية اللاعبين وكل الألعاب بخير، ويمكن استعادة المفقود من نسخة احتياطية.',
  'error.leftOut':
    'تعذّرت قراءة {count, plural, one {عنصر تالف واحد} two {عنصرين تالفين} few {# عناصر تالفة} many {# عنصرًا تالفًا} other {# عنصر تالف}}. تم نسخ كل ما تبقّى.',
  'error.dataLost':
    'أُعيد بناؤها من النسخة الاحتياطية التلقائية بتاريخ {when, date, medium}، {when, time, short}. قد تنقص الألعاب والتقدّم بعد ذلك الوقت.',
  'error.dataLostAll':
    'لا توجد نسخة احتياطية تلقائية، لذا فألعابها ولاعبوها مفقودون. إن كانت لديك نسخة احتياطية فاختر «استعادة» في الإعدادات.',
  'error.dataKept': 'ما تعذّرت قراءته لا يزال في مجلد بيانات التطبيق.',
  'error.newerData':
    'استخدمها إصدار أحدث، لذا يتركها هذا الإصدار كما هي ولا يحفظ شيئًا. ثبّت الإصدار الأحدث لتتابع بها.',
  'error.notImported':
    'تعذّرت قراءة {count, plural, one {ملف واحد} two {ملفين} few {# ملفات} many {# ملفًا} other {# ملف}} من الإصدار السابق: {text}.',
  'error.notABackup': 'هذه ليست نسخة احتياطية من «النقاط والمربعات».',
  'error.isABackup': 'فيها مكتبة كاملة لا لعبة واحدة. هل تريد استعادتها؟',
  'error.mustTake': 'في هذه اللعبة، إذا أمكن إغلاق مربع وجب إغلاقه أولًا.',
  'error.internal': 'حدث خطأ داخل «النقاط والمربعات».',
  'error.stale': 'كانت اللعبة قد تقدّمت.',
  'error.lineTaken': 'هذا الخط مرسوم.',
  'error.computersTurn': 'هذا دور الحاسوب.',
  'error.helpOff': 'التلميحات معطّلة لهذا اللاعب.',
  'error.notTwoPlayers': 'يمكن تحليل الألعاب ذات اللاعبَين فقط.',
  'error.offBoard': 'هذا الخط خارج اللوحة.',
  'error.takeBacksOff': 'التراجع معطّل في هذه اللعبة.',
  'error.nothingToUndo': 'لا يوجد خط للتراجع عنه.',
  'error.nothingToRedo': 'لا يوجد خط لإعادته.',
  'error.inUse': 'إنها مفتوحة في نافذة أخرى.',

  'error.file.notFound': 'لم يعد الملف أو مجلده موجودًا.',
  'error.file.denied': 'ليس لديك إذن لاستخدام هذا الملف أو مجلده.',
  'error.file.readOnly': 'الملف أو مجلده للقراءة فقط.',
  'error.file.diskFull': 'القرص ممتلئ.',
  'error.file.notAFile': 'هذا مجلد أو جهاز، وليس ملفًا.',
  'error.file.tooLarge': 'الملف كبير جدًا: الحد {megabytes} ميغابايت.',
  'error.file.other': 'يقول النظام: {detail}.',

  'error.load.empty': 'الملف فارغ.',
  'error.load.foreign': 'هذه ليست لعبة «النقاط والمربعات».',
  'error.load.newer':
    'حُفظت بنسخة أحدث من «النقاط والمربعات» (إصدار التنسيق {version}). حدّث التطبيق لفتحها.',
  'error.load.encoding': 'الملف تالف: نصه ليس UTF-8 ولا UTF-16.',
  'error.load.cutShort': 'الملف تالف: ينتهي قبل أوانه.',
  'error.load.syntax': 'الملف تالف عند السطر {line}، العمود {column}.',
  'error.load.field': 'الملف تالف: «{field}» مفقود أو قيمته من نوع خاطئ.',
  'error.load.boardSize': 'يجب أن يكون في كل جانب من اللوحة من 2 إلى 100 نقطة (من 1 إلى 99 مربعًا).',
  'error.load.playerCount': 'يجب أن يكون في اللعبة من 2 إلى 4 لاعبين.',
  'error.load.starter': 'اللاعب الذي يبدأ ليس في اللعبة.',
  'error.load.startOffBoard': 'أحد خطوط البداية خارج اللوحة.',
  'error.load.startClosesBox': 'خطوط البداية ستغلق مربعًا. اختر لوحة أكبر.',
  'error.load.handicap':
    'تحتاج أفضلية البداية إلى عدد واحد لكل لاعب، لا يزيد على عدد مربعات اللوحة.',
  'error.load.nameTooLong': 'عدد حروف اسم اللاعب {player} أكبر من {limit}.',
  'error.load.sharedColour': 'هناك لاعبان لهما اللون نفسه.',
  'error.load.move':
    'الحركة {number, number} («{text}») {fault, select, notALine {ليست خطًا مثل a1-b1} notAdjacent {تصل بين نقطتين غير متجاورتين} offBoard {خارج اللوحة} mustTake {تترك مربعًا كان يجب إغلاقه} other {تكرر خطًا مرسومًا}}.',

  'coach.title': 'المدرّب',
  'coach.titleOff': 'المدرّب (اسمح بالتلميحات في «لعبة جديدة»)',
  'coach.titleClassroom': 'المدرّب (متوقف بسبب قواعد الصف)',
  'coach.hint': 'تلميح',
  'coach.showLine': 'أظهر الخط',
  'coach.thinking': 'يبحث…',
  'coach.verdict':
    'مع أفضل لعب، {result, select, tie {النتيجة تعادل} you {تفوز بفارق {count, number}} other {الفوز من نصيب {name} بفارق {count, number}}}.',
  'coach.proved': 'مؤكد',
  'coach.estimated': 'مجرد تخمين',
  'coach.showSafeLines': 'أظهر الخطوط الآمنة',
  'coach.warnOfThirdSides': 'نبّهني قبل الضلع الثالث',
  'coach.showChains': 'أظهر السلاسل',
  'coach.showCoins': 'الخيوط والعملات',
  'coach.allow': 'تلميحات لـ{name}',
  'coach.allowTitle': 'من يحصل على تلميحات',
  'coach.warning':
    'هذا يعطي منافسك {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}، وما زال هناك خط آمن.',
  'coach.drawAnyway': 'ارسمه رغم ذلك',

  'count.chains':
    '{count, plural, =0 {لا سلاسل طويلة} one {سلسلة طويلة واحدة} two {سلسلتان طويلتان} few {# سلاسل طويلة} other {# سلسلة طويلة}}{settled, select, true {} other { حتى الآن}}',
  'count.wants':
    '{you, select, true {هدفك} other {هدف {name}}} عدد {parity, select, odd {فردي} other {زوجي}}',
  'count.otherRules': 'قاعدة السلاسل الطويلة لا تصح بهذه القواعد.',
  'count.favoured': 'العدد مناسب الآن',

  'idea.takeBoxes':
    '{count, plural, one {هناك مربع يمكن أخذه.} two {هناك مربعان يمكن أخذهما، واحدًا بعد الآخر.} other {يمكن أخذ {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}، واحدًا بعد الآخر.}}',
  'idea.mustTake':
    'تقضي القواعد بأخذ {count, plural, one {هذا المربع} two {هذين المربعين} other {هذه المربعات، وعددها #}}.',
  'idea.unexplained': 'بهذه القواعد يستطيع المدرّب اقتراح خط، لكنه لا يستطيع شرح السبب.',
  'idea.takeAll':
    'خذ الكل: {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}. ترك بعضها لا يفيد هذه المرة.',
  'idea.takeThenLeave':
    'خذ {take, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}، لكن اترك {leave, plural, one {المربع الأخير} two {آخر مربعين} few {آخر # مربعات} many {آخر # مربعًا} other {آخر # مربع}}. عندها يكون على {other} اللعب مرة أخرى.',
  'idea.leave':
    'اترك {leave, plural, one {المربع الأخير} two {آخر مربعين} few {آخر # مربعات} many {آخر # مربعًا} other {آخر # مربع}}، فيكون على {other} {opens, select, true {فتح سلسلة طويلة أو حلقة} other {اللعب مرة أخرى}}.',
  'idea.safeLine': 'ارسم خطًا لا يكون الضلع الثالث لأي مربع.',
  'idea.bestSafeLine': 'ارسم خطًا آمنًا، لكن اختر بعناية: بعضها نهايته أفضل من غيره.',
  'idea.makeCount':
    'اسعَ إلى عدد {parity, select, odd {فردي} other {زوجي}} من السلاسل الطويلة{parity, select, odd {} other { (أو صفر)}}. عندها يكون على {other} فتح سلسلة طويلة أو حلقة أولًا.',
  'idea.sacrificeForCount':
    'أعطِ {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}، لتحصل على عدد {parity, select, odd {فردي} other {زوجي}} من السلاسل الطويلة{parity, select, odd {} other { (أو صفر)}}.',
  'idea.sacrifice':
    'أعطِ {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} الآن، رغم وجود خط آمن.',
  'idea.giveSmallest':
    'لا يوجد خط آمن. أعطِ أقل ما يمكن: {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}.',
  'idea.openInMiddle': 'أعطِ مربعين برسم الخط الذي بينهما، فلا يكون بإمكان {other} ردّهما إليك.',
  'idea.openLoop':
    'لا يوجد خط آمن. افتح الحلقة المكوّنة من {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}: ردّ الحلقة يكلّف أكثر.',
  'idea.openChain':
    'لا يوجد خط آمن. أعطِ {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} هنا، مع أن هذا ليس أقل عدد.',

  'fact.missedBoxes.title': 'مربع ضائع',
  'fact.missedBoxes':
    'كان {you, select, true {بإمكانك} other {بإمكان {name}}} أخذ {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} هنا.',
  'fact.leftTooSoon.title': 'ترك المربعات قبل الأوان',
  'fact.leftTooSoon':
    'كان {you, select, true {عليك} other {على {name}}} أخذ {take, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} أولًا، وبعد ذلك فقط ترك {count, plural, one {المربع الأخير} two {آخر مربعين} few {آخر # مربعات} many {آخر # مربعًا} other {آخر # مربع}}.',
  'fact.gaveAway.title': 'إعطاء مربعات',
  'fact.gaveAway':
    '{you, select, true {حركتك} other {حركة {name}}} أعطت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} وكان لا يزال هناك خط آمن.',
  'fact.openedLonger.title': 'فتح السلسلة الأطول',
  'fact.openedLonger':
    '{you, select, true {حركتك} other {حركة {name}}} أعطت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}. كان هناك خط آخر يعطي {instead, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} فقط.',
  'fact.openedWrong.title': 'فتح السلسلة الخطأ',
  'fact.openedWrong':
    '{you, select, true {حركتك} other {حركة {name}}} أعطت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}. كان الأفضل الفتح في مكان آخر وإعطاء {ring, select, true {حلقة من } other {}}{instead, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}.',
  'fact.halfHearted.title': 'فتح مربعين من الطرف',
  'fact.halfHearted':
    '{you, select, true {حركتك} other {حركة {name}}} فتحت هذين المربعين من الطرف، فصار ردّهما ممكنًا. الخط الأوسط يمنع ذلك.',
  'fact.lostControl.title': 'أخذ الكل وفقدان السيطرة',
  'fact.lostControl':
    '{you, select, true {حركتك} other {حركة {name}}} أخذت من {count, plural, one {المربع الأخير} two {آخر مربعين} few {آخر # مربعات} many {آخر # مربعًا} other {آخر # مربع}} هنا. الترك كان سيجبر اللاعب الآخر على فتح ما يأتي بعد ذلك.',
  'fact.wrongOrder.title': 'أخذ المربعات بترتيب خاطئ',
  'fact.wrongOrder':
    '{you, select, true {حركتك} other {حركة {name}}} بدأت بما كان يجب تركه هنا: {count, plural, one {مربع واحد} two {مربعان} few {# مربعات} many {# مربعًا} other {# مربع}}. كان يجب أخذ المربعات الأخرى أولًا.',
  'fact.missedDoubleDeal.title': 'تفويت الصفقة المزدوجة',
  'fact.missedDoubleDeal':
    '{you, select, true {حركتك} other {حركة {name}}} تركت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} هنا بطريقة خاطئة. يستطيع اللاعب الآخر الآن أن يختار بين الأخذ والردّ.',
  'fact.declinedWrongly.title': 'ترك مربعات تستحق الأخذ',
  'fact.declinedWrongly':
    '{you, select, true {حركتك} other {حركة {name}}} تركت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} للحفاظ على السيطرة، لكن الأخذ كان أفضل.',
  'fact.lostChainFight.title': 'خسارة عدّ السلاسل',
  'fact.lostChainFight':
    '{you, select, true {كنت بحاجة} other {كانت خطة {name} بحاجة}} إلى عدد {parity, select, odd {فردي} other {زوجي}} من السلاسل الطويلة. بعد هذا الخط، ومع أفضل لعب، {chains, plural, =0 {لا تتكوّن أي سلسلة طويلة} one {تتكوّن سلسلة طويلة واحدة} two {تتكوّن سلسلتان طويلتان} few {تتكوّن # سلاسل طويلة} other {تتكوّن # سلسلة طويلة}}، وتصبح السيطرة للاعب الآخر.',
  'fact.missedSacrifice.title': 'تفويت تضحية',
  'fact.missedSacrifice':
    '{you, select, true {حركتك} other {حركة {name}}} كانت آمنة، لكن إعطاء {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} هنا كان سيعود بمكسب أكبر.',
  'fact.weakerSafeLine.title': 'اختيار خط آمن أضعف',
  'fact.weakerSafeLine':
    '{you, select, true {حركتك} other {حركة {name}}} لم تعطِ شيئًا، لكن خطًا آمنًا آخر يؤدي إلى نهاية أفضل.',
  'fact.unexplained.title': 'كان هناك خط أفضل',
  'fact.unexplained':
    'خط آخر ينتهي بنتيجة أفضل. بهذه القواعد يستطيع المدرّب إثبات ذلك، لكنه لا يستطيع شرح السبب.',
  'fact.goodDoubleDeal.title': 'صفقة مزدوجة رائعة',
  'fact.goodDoubleDeal':
    '{you, select, true {حركتك} other {حركة {name}}} تركت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}} للحفاظ على السيطرة. هذا أفضل من الأخذ بفارق {gain, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}.',
  'fact.goodSacrifice.title': 'تضحية رائعة',
  'fact.goodSacrifice':
    '{you, select, true {حركتك} other {حركة {name}}} أعطت {count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}. هذا أفضل من أي خط آمن بفارق {gain, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}.',
  'fact.hadToOpen.title': 'الاضطرار إلى الفتح أولًا',
  'fact.hadToOpen':
    'لم يبقَ {you, select, true {أمامك} other {أمام {name}}} إلا فتح {chains, plural, =0 {حلقات} other {سلاسل طويلة أو حلقات}}، فصارت السيطرة للاعب الآخر.{chains, plural, =0 {} other { السبب هو عدد السلاسل الطويلة، وكان #.}}',

  'review.title': 'مراجعة',
  'review.working': 'الحركات المفحوصة: {done, number} من {total, number}',
  'review.stopped': 'توقف فحص الحركات بعد {done, number} من {total, number}',
  'review.resume': 'افحص مجددًا',
  'review.unsure': 'لم يكفِ الوقت ليعرف المدرّب هل هذا الخط بالجودة نفسها.',
  'review.stop': 'إيقاف',
  'review.graph': 'من كان متقدمًا مع أفضل لعب، حركة بعد حركة. الجزء المظلل غير مؤكد.',
  'review.moments': 'لحظات مهمة',
  'review.proofsOnly':
    'بهذه القواعد لا يحكم المدرّب إلا على الحركات التي يستطيع إثباتها، قرب النهاية.',
  'review.suggestionsOnly': 'لا يستطيع المدرّب الحكم على ثلاثة لاعبين أو أربعة بهذه القواعد.',
  'review.noMoments': 'لم يُعثر على أخطاء واضحة.',
  'review.decisive': 'أهم درس في هذه اللعبة',
  'review.move': 'الحركة {number, number}',
  'review.startTitle': 'البداية',
  'review.start': 'تقدّم خطوة، أو اختر لحظة مهمة.',
  'review.unchecked': 'لم تُفحص هذه الحركة بعد.',
  'review.best': '{you, select, true {حركتك} other {حركة {name}}} من أفضل الحركات.',
  'review.unjudged': 'ليس للمدرّب حكم على هذه الحركة.',
  'review.cost':
    'في النهاية يكلّف هذا {proved, select, true {{count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}} other {نحو {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}}}.',
  'review.blunder':
    'هذا يحوّل {before, select, win {الفوز} other {التعادل}} إلى {after, select, tie {تعادل} other {خسارة}}.',
  'review.better': 'خط أفضل',
  'review.tryAgain': 'حاول ثانية',
  'review.lesson': 'الدرس: {title}',
  'review.find': 'ابحث عن خط أفضل',
  'review.findBody': 'ارسم الخط الذي تختاره الآن.',
  'review.found': 'نعم! هذا {proved, select, true {من أفضل الخطوط} other {خط أفضل}}.',
  'review.notFound':
    'ليس هذا: إنه يكلّف {proved, select, true {{count, plural, one {مربعًا واحدًا} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}} other {نحو {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}}}. جرّب غيره.',
  'review.follows': 'ما يحدث بعدها',
  'review.followsBody':
    '{proved, select, true {مع أفضل لعب،} other {مع لعب جيد، وبحسب تقدير المدرّب،}} {finished, select, true {تنتهي اللعبة بنتيجة} other {تصل النتيجة إلى}} {scores}.',
  'review.backToGame': 'عودة إلى الحركة',

  'step.back': 'حركة إلى الخلف',
  'step.forward': 'حركة إلى الأمام',
  'step.previousMoment': 'اللحظة المهمة السابقة',
  'step.nextMoment': 'اللحظة المهمة التالية',
  'step.playOn': 'تابع اللعب',
  'step.playOnTip': 'ابدأ لعبة جديدة من هذا الوضع',
  'step.analyse': 'تحليل',

  'analysis.title': 'لوحة التحليل',
  'analysis.about': 'ارسم أي وضع أو الصقه، وشاهد قيمة كل خط.',
  'analysis.toMove': 'دور {name}',
  'analysis.over': 'انتهت اللعبة',
  'analysis.unknown': 'هذا الوضع أصعب من أن يُحسم في هذا الوقت.',
  'analysis.keyMisere':
    'العدد هو مقدار ما تقل به مربعات صاحب الدور عن مربعات اللاعب الآخر بعد ذلك الخط. انقر خطًا مرسومًا لمحوه.',
  'analysis.key':
    'العدد هو ما سيكسبه صاحب الدور من مربعات زيادةً على اللاعب الآخر بعد ذلك الخط. علامة الاستفهام تعني أنه تخمين. انقر خطًا مرسومًا لتمحوه.',
  'analysis.longer': 'فكّر أكثر',
  'analysis.best': 'أفضل خط',
  'analysis.good': 'خط جيد',
  'analysis.swap': 'بدّل الطرفين',
  'analysis.setUp': 'تجهيز',
  'analysis.use': 'جهّز اللوحة',

  'learn.title': 'تعلّم',
  'learn.lessons': 'دروس',
  'learn.puzzles': 'ألغاز',
  'learn.story': 'الحكاية',
  'learn.solved': 'أنجزت {done, number} من {total, number}',
  'learn.computer': 'حاسوب',
  'learn.theComputer': 'الحاسوب',
  'learn.step': 'الخطوة {number} من {total}',
  'learn.right': 'أحسنت!',
  'learn.wrong': 'ليس تمامًا',
  'learn.again': 'من البداية',
  'learn.previous': 'الخطوة السابقة',
  'learn.next': 'التالي',
  'learn.nextLesson': 'الدرس التالي',
  'learn.finish': 'تم',

  'puzzle.daily': 'لغز اليوم',
  'puzzle.number': 'اللغز {number}',
  'puzzle.numberSolved': 'اللغز {number}، محلول',
  'puzzle.next': 'اللغز التالي',
  'puzzle.task': 'هذا دورك. ابحث عن طريق الفوز.',
  'puzzle.done': 'هذا يفوز مهما لعب الحاسوب. الفكرة: {theme}.',
  'puzzle.easy': 'سهل',
  'puzzle.medium': 'متوسط',
  'puzzle.hard': 'صعب',
  'puzzle.anyTheme': 'كل الأفكار',
  'puzzle.themeLabel': 'الفكرة',
  'puzzle.theme.safeLine': 'ابحث عن خط آمن',
  'puzzle.theme.giveSmallest': 'أعطِ الأصغر',
  'puzzle.theme.doubleDeal': 'اترك آخر مربعين',
  'puzzle.theme.leaveFour': 'اترك أربعة من الحلقة',
  'puzzle.theme.hardHearted': 'افتح مربعين من الوسط',
  'puzzle.theme.takeAll': 'خذ الكل',
  'puzzle.theme.openLoop': 'افتح الحلقة أولًا',
  'puzzle.theme.chainCount': 'عُدّ السلاسل الطويلة',
  'puzzle.theme.sacrifice': 'التضحية',

  'story.lucas.title': '1889: لا بيبوبيبيت',
  'story.lucas.body':
    'وصف عالم الرياضيات الفرنسي إدوار لوكا اللعبة في نص مطبوع، وهو أيضًا مخترع برج هانوي. وقد سمّاها «لا بيبوبيبيت».',
  'story.play.title': 'لعبة لأي قصاصة ورق',
  'story.play.body':
    'لا تحتاج إلا إلى قلم، لذلك يلعبها الأطفال في الصفوف منذ ذلك الحين بأسماء كثيرة. وقليل منهم يخمّن أن لها خططًا للفوز.',
  'story.berlekamp.title': '2000: النظرية',
  'story.berlekamp.body':
    'شرح عالم الرياضيات الأمريكي إلوين بيرلكامب طريقة الفوز في كتابه The Dots-and-Boxes Game: Sophisticated Child’s Play. وفيه الصفقة المزدوجة وقاعدة السلاسل الطويلة ونيمسترينغ، التي تعلّمها هذه الدروس.',

  'lesson.rules.title': 'القواعد',
  'lesson.rules.summary': 'ارسم خطوطًا وأغلق مربعات. من يجمع مربعات أكثر يفوز.',
  'lesson.rules.0.task': 'ارسم خطًا بين نقطتين متجاورتين.',
  'lesson.rules.0.done': 'هذه حركة! ثم يرسم الحاسوب خطًا أيضًا.',
  'lesson.rules.1.task': 'لهذا المربع ثلاثة أضلاع. ارسم الضلع الأخير لتأخذه.',
  'lesson.rules.1.done': 'المربع لك! لا يهم من رسم الأضلاع الأخرى.',
  'lesson.rules.2.task': 'عندما تأخذ مربعًا، تلعب مرة أخرى. خذ المربعين.',
  'lesson.rules.2.done': 'اثنان في دور واحد! عندما تُرسم كل الخطوط، يفوز صاحب المربعات الأكثر.',

  'lesson.thirdSide.title': 'الضلع الثالث',
  'lesson.thirdSide.summary': 'إذا رسمت الضلع الثالث لمربع، أخذه اللاعب الآخر.',
  'lesson.thirdSide.0.task': 'لهذا المربع ضلعان. لا ترسم الثالث! ارسم خطًا في مكان آخر.',
  'lesson.thirdSide.0.done': 'هذا خط آمن. ليس أمام الحاسوب ما يأخذه.',
  'lesson.thirdSide.1.task': 'معظم الخطوط هنا تعطي مربعات. ابحث عن خط آمن.',
  'lesson.thirdSide.1.done': 'آمن! انظر دائمًا إلى المربعين على جانبي خطك.',

  'lesson.chains.title': 'السلاسل',
  'lesson.chains.summary': 'مربعات السلسلة تسقط واحدًا بعد الآخر.',
  'lesson.chains.0.task': 'خذ المربع الأول، فيصبح التالي جاهزًا. خذ الثلاثة كلها.',
  'lesson.chains.0.done': 'هذه سلسلة. من يفتحها يعطِها كلها.',
  'lesson.chains.1.task': 'قد تنعطف السلاسل عند الزوايا. خذ المربعات الخمسة.',
  'lesson.chains.1.done': 'خمسة في دور واحد! السلسلة من ثلاثة مربعات أو أكثر تسمى سلسلة طويلة.',

  'lesson.smallest.title': 'إعطاء الأصغر',
  'lesson.smallest.summary': 'عندما لا يبقى خط آمن، أعطِ أقل ما يمكن.',
  'lesson.smallest.0.task': 'لا يوجد خط آمن الآن. أعطِ أقل عدد ممكن من المربعات.',
  'lesson.smallest.0.done':
    'أعطيت مربعًا واحدًا فقط. اضطر الحاسوب إلى اللعب مرة أخرى، ففتح لك السلسلة الكبيرة!',
  'lesson.smallest.1.task': 'عُدّ مربعات كل سلسلة. ثم أعطِ أصغر سلسلة.',
  'lesson.smallest.1.done': 'مربع واحد ثمن قليل. الآن فتح لك الحاسوب سلسلة طويلة.',

  'lesson.doubleDeal.title': 'الصفقة المزدوجة',
  'lesson.doubleDeal.summary': 'اترك آخر مربعين، واكسب السلسلة التالية.',
  'lesson.doubleDeal.0.task': 'لا تأخذ هذين المربعين! ارسم الخط في الطرف البعيد، وانظر ماذا يحدث.',
  'lesson.doubleDeal.0.done':
    'هذه صفقة مزدوجة. أخذ الحاسوب اثنين، واضطر إلى اللعب مرة أخرى، ففتح لك ستة.',
  'lesson.doubleDeal.1.task': 'خذ مربعين. ثم اترك آخر مربعين: ارسم الخط في الطرف البعيد.',
  'lesson.doubleDeal.1.done': 'أعطيت مربعين، وستأخذ ثمانية!',
  'lesson.doubleDeal.2.task':
    'الآن وحدك. خذ الكل إلا اثنين، ثم أجبر الحاسوب على فتح السلسلة الكبيرة.',
  'lesson.doubleDeal.2.done': 'هذه أفضل حيلة في اللعبة. معظم الناس لا يكتشفونها أبدًا.',

  'lesson.loops.title': 'الحلقات',
  'lesson.loops.summary': 'ليس للحلقة أطراف. لتمرير الدور، اترك أربعة مربعات.',
  'lesson.loops.0.task': 'كوّنت هذه المربعات دائرة تسمى حلقة. وقد فتحها الحاسوب. خذ الأربعة كلها.',
  'lesson.loops.0.done': 'خطك الأخير أخذ مربعين معًا. هكذا تنتهي الحلقة دائمًا.',
  'lesson.loops.1.task': 'في الحلقة لا يمكنك ترك اثنين فقط. اترك الأربعة: ارسم الخط في الوسط.',
  'lesson.loops.1.done': 'أخذ الحاسوب أربعة، واضطر إلى فتح سلسلة الستة. الفوز لك!',
  'lesson.loops.2.task': 'خذ مربعين من هذه الحلقة. ثم اترك الأربعة الأخيرة، كل اثنين معًا.',
  'lesson.loops.2.done': 'أعطيت أربعة وتأخذ تسعة. اترك اثنين من السلسلة، وأربعة من الحلقة.',

  'lesson.handouts.title': 'طريقتان لإعطاء مربعين',
  'lesson.handouts.summary': 'افتح سلسلة المربعين من الوسط، حتى لا يمكن ردّها إليك.',
  'lesson.handouts.0.task': 'فتح الحاسوب سلسلة المربعين هذه من طرفها. رُدّ إليه المربعين، وفُز.',
  'lesson.handouts.0.done': 'الفتح من الطرف هدية ليّنة. لقد أتاحت لك صفقة مزدوجة.',
  'lesson.handouts.1.task': 'الآن عليك إعطاء مربعين. ابحث عن الخط الذي يمنع الحاسوب من ردّهما.',
  'lesson.handouts.1.done':
    'الخط الأوسط هدية قاسية. لا يستطيع الحاسوب لعب صفقة مزدوجة، فتأخذ أنت الستة.',
  'lesson.handouts.2.task': 'أعطِ مربعين هديةً قاسية. ثم تابع اللعب لتكسب السلسلة الأخيرة.',
  'lesson.handouts.2.done': 'هدية قاسية، ثم صفقة مزدوجة. تفوز بخمسة مقابل أربعة.',

  'lesson.control.title': 'السيطرة',
  'lesson.control.summary':
    'السيطرة لك ما دام على اللاعب الآخر فتح السلاسل الطويلة. حافظ عليها فقط إن كانت تفيدك.',
  'lesson.control.0.task': 'حافظ على السيطرة: اترك آخر مربعين من هذه السلسلة، ومن التي بعدها.',
  'lesson.control.0.done': 'كلّفتك السيطرة أربعة مربعات وتُكسبك ثمانية. السلسلة الأخيرة كلها لك.',
  'lesson.control.1.task':
    'لم يبقَ بعدها إلا حلقتان صغيرتان، وستأخذ واحدة فقط. هل تستحق السيطرة مربعين؟ اجمع أكثر ما يمكن.',
  'lesson.control.1.done': 'أخذت الكل وتخليت عن السيطرة. ومع ذلك تحصل على حلقة.',
  'lesson.control.2.task':
    'انظر إلى ما بقي قبل الصفقة المزدوجة. من سيفتح السلسلة الكبيرة؟ اجمع أكثر ما يمكن.',
  'lesson.control.2.done':
    'أخذت الثلاثة وأعطيت المربع المنفرد. ومع ذلك اضطر الحاسوب إلى فتح السلسلة الكبيرة.',

  'lesson.longChainRule.title': 'قاعدة السلاسل الطويلة',
  'lesson.longChainRule.summary': 'عدد السلاسل الطويلة، فرديًا كان أو زوجيًا، يحدد لمن تكون السيطرة.',
  'lesson.longChainRule.0.task':
    'قد تصبح هذه الصفوف سلسلة طويلة واحدة أو اثنتين. تريد عددًا زوجيًا، فاجعلها اثنتين.',
  'lesson.longChainRule.0.done':
    'مع سلسلتين طويلتين، اضطر الحاسوب إلى فتح إحداهما. ولو كانت واحدة لاضطررت أنت.',
  'lesson.longChainRule.1.task':
    'هذه المرة تريد عددًا فرديًا. هناك سلسلة طويلة واحدة حتى الآن. اجعلها ثلاثًا.',
  'lesson.longChainRule.1.done': 'ثلاث سلاسل طويلة، والسيطرة لك. عُدّها قبل أن تنفد الخطوط الآمنة.',
  'lesson.longChainRule.2.task':
    'من يبدأ يريد أن يكون مجموع النقاط والسلاسل الطويلة زوجيًا. أنت بدأت، وهناك 16 نقطة. حقّق الفوز.',
  'lesson.longChainRule.2.done':
    'لا بد أن تتكوّن الآن سلسلة طويلة ثانية، و16 + 2 عدد زوجي. مع 25 نقطة، يريد من يبدأ عددًا فرديًا من السلاسل الطويلة.',

  'lesson.shortChains.title': 'السلاسل القصيرة',
  'lesson.shortChains.summary':
    'يتبادل اللاعبان سلاسل المربع والمربعين بالدور، قبل السلاسل الطويلة.',
  'lesson.shortChains.0.task':
    'المربعات المنفردة واحد لك وواحد له. تبادلها مع الحاسوب حتى يضطر إلى فتح سلسلة طويلة.',
  'lesson.shortChains.0.done':
    'كل سلسلة قصيرة تمرر الدور مرة. كانت ثلاثًا، فاضطر الحاسوب إلى فتح سلسلة طويلة.',
  'lesson.shortChains.1.task':
    'اجمع أكثر ما يمكن. أعطِ أقصر سلسلة أولًا، وافتح سلسلة المربعين من الوسط.',
  'lesson.shortChains.1.done': 'أعطيت واحدًا، وأخذت اثنين، وأعطيت اثنين. الآن السلسلة الطويلة لك.',

  'lesson.sacrifice.title': 'التضحيات',
  'lesson.sacrifice.summary': 'أعطِ مربعًا أو مربعين ليصبح عدد السلاسل الطويلة مناسبًا لك.',
  'lesson.sacrifice.0.task':
    'تريد عددًا زوجيًا من السلاسل الطويلة، لكن هذه المربعات تتصل في سلسلة واحدة. أعطِ مربعًا لتقسمها اثنتين.',
  'lesson.sacrifice.0.done': 'بمربع واحد كسبت السيطرة. أي خط آمن كان سيضيّع التسعة كلها.',
  'lesson.sacrifice.1.task':
    'كلا الخطين الآمنين يخسر. أعطِ مربعين، لتكون هناك سلسلتان طويلتان بالضبط.',
  'lesson.sacrifice.1.done':
    'بعد ذهاب هذين المربعين، لا يمكن أن يتصل الأعلى والأسفل في سلسلة واحدة. تفوز بفارق مربع.',

  'lesson.endgame.title': 'التخطيط للنهاية',
  'lesson.endgame.summary': 'احسب حتى النهاية قبل أن تختار ما تفتح وما تترك.',
  'lesson.endgame.0.task':
    'أنت متقدم بمربعين وعليك أن تفتح شيئًا. احسب الطريقين حتى النهاية، ثم فُز.',
  'lesson.endgame.0.done':
    'ردّ الحلقة يكلّف أربعة مربعات، وردّ السلسلة اثنين فقط. لذلك افتح الحلقات الصغيرة أولًا.',
  'lesson.endgame.1.task': 'هناك حلقة وسلسلة مفتوحتان. حافظ على السيطرة بأقل ثمن.',
  'lesson.endgame.1.done': 'أخذت الحلقة كلها وتركت اثنين من السلسلة. هذا يكلّف مربعين، لا أربعة.',
  'lesson.endgame.2.task': 'خطّط لكل شيء: ماذا ستعطي، وماذا ستأخذ، وماذا ستترك؟ حقّق الفوز.',
  'lesson.endgame.2.done': 'أعطِ واحدًا، خذ واحدًا، اترك اثنين، خذ أربعة. تفوز بخمسة مقابل ثلاثة.',

  'lesson.coins.title': 'الخيوط والعملات',
  'lesson.coins.summary': 'اللعبة نفسها بشكل آخر: المربعات عملات، والخطوط المتاحة خيوط.',
  'lesson.coins.0.task': 'كل مربع عملة، يمسكها خيط عن كل ضلع ناقص. اقطع الخيط الأخير لتأخذ العملة.',
  'lesson.coins.0.done': 'قطع خيط هو نفسه رسم خط.',
  'lesson.coins.1.task': 'السلسلة صف من العملات في خيط. خذ الأربع كلها.',
  'lesson.coins.1.done': 'الزوايا لا تهم هنا. المهم فقط هو الخيوط بين العملات.',
  'lesson.coins.2.task': 'خذ عملة واحدة. ثم حرّر آخر عملتين معًا، ليضطر الحاسوب إلى فتح الصف الطويل.',
  'lesson.coins.2.done': 'هذه هي الصفقة المزدوجة، بالخيوط والعملات.',

  'lesson.nimstring.title': 'نظرة أولى إلى نيمسترينغ',
  'lesson.nimstring.summary': 'انسَ النتيجة، واسأل فقط: من سيضطر إلى فتح أول سلسلة طويلة؟',
  'lesson.nimstring.0.task':
    'في نيمسترينغ لا تهم إلا السيطرة. اقطع الخيط الذي لا يترك للحاسوب قطعًا آمنًا.',
  'lesson.nimstring.0.done':
    'لعبت آخر حركة آمنة، ففتح الحاسوب سلسلة طويلة. هكذا تفوز في نيمسترينغ.',
  'lesson.nimstring.1.task':
    'كانت هناك منطقتان متساويتان، وقد لعب الحاسوب الآن في العليا. قلّد حركته.',
  'lesson.nimstring.1.done':
    'المنطقتان المتساويتان تلغي إحداهما الأخرى: كل حركة في واحدة تردّ عليها في الثانية.',
  'lesson.nimstring.2.task':
    'هذه المرة اختار الحاسوب حركة أخرى في الأعلى. اجعل المنطقتين متساويتين من جديد.',
  'lesson.nimstring.2.done':
    'لكل منطقة عدد يسمى «نيمبر». إذا تساوى العددان ألغى أحدهما الآخر، حتى لو اختلف شكل المنطقتين.',

  'character.duck.name': 'بطة',
  'character.duck.rank': 'شرهة',
  'character.duck.knows': 'تأخذ كل مربع، لكنها قلّما تنتبه للضلع الثالث.',
  'character.fox.name': 'ثعلب',
  'character.fox.rank': 'ماكر',
  'character.fox.knows': 'يتخلى عن مربعين ليربح أكثر، لكنه لا يعدّ السلاسل.',
  'character.owl.name': 'بومة',
  'character.owl.rank': 'حكيمة',
  'character.owl.knows': 'تحسب النهاية كلها وتجد التضحيات.',
  'first.title': 'ماذا تريد أن تفعل؟',
  'first.animal': 'مع حيوان',
  'first.friend': 'مع صديق',
  'first.journey': 'الرحلة',
  'first.show': 'أرِني',
  'first.again': 'أرِني مرة أخرى',
  'read.title': 'اقرأ لي',
  'read.about': 'يقرأ التوجيهات والتلميحات والدروس لـ {name}.',
  'read.noVoice': 'لا يوجد في هذا الحاسوب صوت للعربية. يمكن لأحد الكبار تثبيت صوت.',

  'ways.headStartOf': 'أفضلية {count, plural, one {مربع واحد} two {مربعين} few {# مربعات} many {# مربعًا} other {# مربع}}',
  'ways.fair': 'اجعلها عادلة',
  'ways.fairAbout': 'يمنح الأفضلية بحسب لعب كل لاعب، ويعدّلها عند إعادة اللعب.',
} satisfies Messages;
