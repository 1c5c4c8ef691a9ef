// The coach's words. Each must stay true of every position that its fact is given for.

const BOXES = '{count, plural, one {# box} other {# boxes}}';
const PARITY = '{parity, select, odd {odd} other {even}}';

export const coach = {
  'coach.title': 'Coach',
  'coach.titleOff': 'Coach (allow hints in New game)',
  'coach.titleClassroom': 'Coach (off under Classroom rules)',
  'coach.hint': 'Hint',
  'coach.showLine': 'Show the line',
  'coach.thinking': 'Looking…',
  'coach.verdict':
    'With best play, {result, select, tie {it is a tie} you {you win by {count, number}} other {{name} wins by {count, number}}}.',
  'coach.proved': 'Proved',
  'coach.estimated': 'Only a guess',
  'coach.showSafeLines': 'Show safe lines',
  'coach.warnOfThirdSides': 'Warn before a third side',
  'coach.showChains': 'Show chains',
  'coach.showCoins': 'Strings and coins',
  'coach.allow': 'Hints for {name}',
  'coach.allowTitle': 'Who gets hints',
  'coach.warning': `That gives away ${BOXES}, and there is still a safe line.`,
  'coach.drawAnyway': 'Draw it anyway',

  'count.chains':
    '{count, plural, =0 {No long chains} one {# long chain} other {# long chains}}{settled, select, true {} other { so far}}',
  'count.wants': `{you, select, true {You want} other {{name} wants}} ${PARITY}`,
  'count.otherRules': 'The long chain rule does not hold under these rules.',
  'count.favoured': 'gets control',

  'idea.takeBoxes':
    '{count, plural, one {There is a box to take.} other {There are # boxes to take, one after another.}}',
  'idea.mustTake':
    'The rules say you must take {count, plural, one {this box} other {these # boxes}}.',
  'idea.unexplained': 'Under these rules the coach can suggest a line, but can’t say why.',
  'idea.takeAll': `Take all ${BOXES}. Leaving some would not pay this time.`,
  'idea.takeThenLeave':
    'Take {take, plural, one {# box} other {# boxes}}, but leave the last {leave}. Then {other} has to go again.',
  'idea.leave':
    'Leave the last {leave} boxes, and {other} {opens, select, true {must open a long chain or a loop} other {has to go again}}.',
  'idea.safeLine': 'Draw a line that is not the third side of any box.',
  'idea.bestSafeLine':
    'The safe lines make different chains, and some end with fewer boxes for you. The best one is a side of a marked box.',
  'idea.makeCount': `Aim for an ${PARITY} number of long chains{parity, select, odd {} other { (or none)}}. Then {other} must open a long chain or a loop first.`,
  'idea.sacrificeForCount': `Give away ${BOXES}, to get an ${PARITY} number of long chains{parity, select, odd {} other { (or none)}}.`,
  'idea.sacrifice': `Give away ${BOXES} now, even though there is a safe line.`,
  'idea.giveSmallest': `No line is safe. Give away as little as you can: ${BOXES}.`,
  'idea.openInMiddle':
    'Give away two boxes by the line between them, so that {other} can’t hand them back.',
  'idea.openLoop': `No line is safe. Open the loop of ${BOXES}: a loop costs more to hand back.`,
  'idea.openChain': `No line is safe. Give away these ${BOXES}, even though they are not the fewest.`,

  'fact.missedBoxes.title': 'Missed a box',
  'fact.missedBoxes': `{name} could have taken ${BOXES} here.`,
  'fact.leftTooSoon.title': 'Left the boxes too soon',
  'fact.leftTooSoon':
    '{name} should have taken {take, plural, one {# box} other {# boxes}} first, and only then left the last {count}.',
  'fact.gaveAway.title': 'Gave boxes away',
  'fact.gaveAway': `{name} gave away ${BOXES} while there was still a safe line.`,
  'fact.wrongGift.title': 'Gave the wrong boxes',
  'fact.wrongGift': `{name} gave away ${BOXES}. A safe line was better, but not just any safe line: it had to shape the chains well.`,
  'fact.openedLonger.title': 'Opened the longer chain',
  'fact.openedLonger': `{name} gave away ${BOXES}. Another line gave only {instead}.`,
  'fact.openedWrong.title': 'Opened the wrong chain',
  'fact.openedWrong': `{name} gave away ${BOXES}. It was better to open in another place, and give {ring, select, true {a loop of } other {}}{instead}.`,
  'fact.loopCosts':
    'To keep control, the other player must hand back 4 boxes of a loop, but only 2 of a chain.',
  'fact.halfHearted.title': 'Opened two at the end',
  'fact.halfHearted':
    '{name} opened these two boxes at an end, so they could be handed back. The middle line stops that.',
  'fact.lostControl.title': 'Took all, and lost control',
  'fact.lostControl':
    '{name} started on these last {count} boxes. Taking only the others, and handing these back, would have made the other player open the next chain.',
  'fact.wrongOrder.title': 'Took boxes in the wrong order',
  'fact.wrongOrder':
    '{name} started on these {count} boxes, which were the ones to leave. The others came first.',
  'fact.missedDoubleDeal.title': 'Missed the double-deal',
  'fact.missedDoubleDeal':
    '{name} left these {count} boxes the wrong way. The other player can now choose to take them or hand them back.',
  'fact.declinedWrongly.title': 'Left boxes that were worth taking',
  'fact.declinedWrongly': '{name} left {count} boxes to keep control, but taking them was better.',
  'fact.lostChainFight.title': 'Lost the chain count',
  'fact.lostChainFight': `{name} needed an ${PARITY} number of long chains. After this line the other player can make it {parity, select, odd {even} other {odd}}, and get control.`,
  'fact.missedSacrifice.title': 'Missed a sacrifice',
  'fact.missedSacrifice': `{name} played safe, but giving away ${BOXES} here would have won more back.`,
  'fact.weakerSafeLine.title': 'Chose a weaker safe line',
  'fact.weakerSafeLine':
    '{name} gave nothing away. But safe lines are the walls of the chains to come, and this wall leaves the other player more boxes than another would.',
  'fact.unexplained.title': 'There was a better line',
  'fact.unexplained':
    'Another line ends better. Under these rules the coach can prove that, but can’t say why.',
  'fact.goodDoubleDeal.title': 'A fine double-deal',
  'fact.goodDoubleDeal':
    '{name} left {count} boxes to keep control. That is worth {gain, plural, one {# box} other {# boxes}} more than taking them.',
  'fact.goodSacrifice.title': 'A fine sacrifice',
  'fact.goodSacrifice': `{name} gave away ${BOXES}. That is worth {gain, plural, one {# box} other {# boxes}} more than any safe line.`,
  'fact.hadToOpen.title': 'Had to open first',
  'fact.hadToOpen':
    '{name} had only {chains, plural, =0 {loops} other {long chains or loops}} left to open, so the other player got control.{chains, plural, =0 {} other { That came from the number of long chains, which was #.}}',

  'review.title': 'Review',
  'review.working': 'Checked {done, number} of {total, number} moves',
  'review.stopped': 'Stopped after {done, number} of {total, number} moves',
  'review.resume': 'Check again',
  'review.unsure': 'The coach could not tell in time whether that line is as good.',
  'review.stop': 'Stop',
  'review.graph': 'Who was ahead under best play, move by move. The shaded part is not proved.',
  'review.scale': 'Boxes ahead at the end, with best play',
  'review.ahead': '{you, select, true {You are} other {{name} is}} ahead',
  'review.moments': 'Key moments',
  'review.proofsOnly':
    'Under these rules the coach judges only the moves that it can prove, near the end.',
  'review.suggestionsOnly': 'The coach can’t judge three or four players under these rules.',
  'review.noMoments': 'No clear mistakes were found.',
  'review.decisive': 'The move that lost the game',
  'review.move': 'Move {number, number}',
  'review.startTitle': 'The start',
  'review.start': 'Step forward, or pick a key moment.',
  'review.unchecked': 'This move has not been checked yet.',
  'review.best': '{name} played one of the best lines.',
  'review.unjudged': 'The coach has no verdict on this move.',
  'review.cost': `By the end that costs {proved, select, true {} other {about }}${BOXES}.`,
  'review.blunder':
    'It turns {before, select, win {a win} other {a tie}} into {after, select, tie {a tie} other {a loss}}.',
  'review.control.lost.title': 'Lost control',
  'review.control.lost': 'The line played hands over control.',
  'review.control.keptTooDearly.title': 'Kept control, but paid too much',
  'review.control.keptTooDearly': 'The line played keeps control, but pays too much for it.',
  'review.verdict': 'Why it was lost',
  'review.whyLost': 'Why {you, select, true {you} other {{name}}} lost',
  'review.lostAt': 'Move {number, number} lost the game for good.',
  'review.worstAt': 'Move {number, number} cost the most.',
  'review.lostBy':
    'The game was already lost by move {number, number}. The coach can’t prove which move up to there lost it.',
  'review.lostFromStart':
    'With this start, best play always wins for the other side, so no single move lost the game. Try changing who goes first.',
  'review.lookAt': 'One to learn from is move {number, number}:',
  'review.shownBy': 'See move {number, number}.',
  'review.practise': '{you, select, true {Next time:} other {Next time, {name}:}} {text}',
  'review.tryAgain': 'Try again',
  'review.lesson': 'Lesson: {title}',
  'review.find': 'Find a better line',
  'review.findBody': 'Draw the line that you would play now.',
  'review.found':
    'Yes! That is {proved, select, true {one of the best lines} other {a better line}}.',
  'review.notFound': `Not that one: it costs {proved, select, true {} other {about }}${BOXES}. Try another.`,
  'review.backToGame': 'Back to the move',
  'why.title': 'Why?',
  'why.button': 'Why?',
  'why.step': '{number}. {text}',
  'why.look': 'The choice',
  'why.played': 'The line played',
  'why.other': 'Another line',
  'why.better': 'The better line',
  'why.compare': 'The green line is the right one. See how it ends, and how another would.',
  'why.regions':
    'Chains can still form in {count, plural, one {the tinted region} other {the # tinted regions}}.',
  'why.wants': `{you, select, true {You want} other {{name} wants}} an ${PARITY} number of long chains.`,
  'why.chains':
    'Best play makes {chains, plural, =0 {no long chain} one {# long chain} other {# long chains}}{loops, plural, =0 {} one { and # loop} other { and # loops}}.',
  'why.parity':
    '{loops, plural, =0 {That is an {parity, select, odd {odd} other {even}} number.} other {Loops don’t count, so that is {parity, select, odd {odd} other {even}}.}}',
  'why.mustOpen':
    '{byCount, select, true {So {you, select, true {you} other {{name}}}} other {{you, select, true {You} other {{name}}}}} must open first.',
  'why.opens': '{you, select, true {You open} other {{name} opens}} the first of them.',
  'why.gets':
    '{you, select, true {You get} other {{name} gets}} {count} of the {total} boxes in them{others, plural, =0 {} other {, and # of the rest}}.',
  'why.handBack': 'Line {number} hands the last boxes back.',
  'why.handedBack':
    'With line {number}, {you, select, true {you hand} other {{name} hands}} the last boxes back, and so need not draw the next line.',
  'why.sacrifice':
    'The green line gives away {count, plural, one {# box} other {# boxes}} on purpose.',
  'why.cuts': 'Without the green line, the {count} boxes around it join up.',
  'why.wasCut': 'Without the red line, the {count} boxes around it join up.',
  'why.by.control': 'Now it is the other player who runs out of safe lines and short chains.',
  'why.by.shorterChains':
    'There is less to give away: {boxes} boxes in long chains and loops, not {instead}.',
  'why.by.dearerControl':
    'The chains and loops are split so that {you, select, true {you get} other {{name} gets}} {boxes} of the boxes in them, not {instead}.',
  'why.by.longerChains':
    'There is more to win: {boxes} boxes in long chains and loops, not {instead}.',
  'why.by.cheaperControl':
    'The other player gets {boxes, plural, =0 {none} other {only #}} of the boxes in long chains and loops, not {instead}.',
  'why.by.smallChains':
    'The short chains fall better: outside the long ones {you, select, true {you get} other {{name} gets}} {boxes, plural, one {# box} other {# boxes}}, not {instead}.',
  'why.habit.count':
    'Count the long chains while there are still safe lines. If the number is not {parity, select, odd {odd} other {even}}, split one or join two.',
  'why.habit.control':
    'Before you give boxes, go through the short chains in your head: yours, theirs, yours. Open them so that the other player is left with the first long one.',
  'why.habit.handBack':
    'Before you take the last 2 boxes of a chain, or 4 of a loop, see what you must open next. If it is more, hand them back.',
  'why.habit.shorterChains':
    'If you will have to open first, draw your safe lines across the biggest open space, so that the chains stay short.',
  'why.habit.dearerControl':
    'If you will have to open first, make loops and many small chains. To keep control, the other player must hand back 4 for each loop and 2 for each chain.',
  'why.habit.longerChains':
    'If the other player will have to open first, the chains are yours. Let them grow: draw beside them, not across them.',
  'why.habit.cheaperControl':
    'If the other player will have to open first, make few chains and no loops. To keep control, you hand back 4 of each loop and 2 of each chain but the last.',
  'why.habit.smallChains':
    'Short chains are given away in turn, the smallest first. Before the safe lines end, count which will be yours.',
  'why.term.lines':
    'Green dashes are the better line, and red dots the worse one. Small numbers will show how best play goes on.',
  'why.term.count':
    'Each long chain changes who must open first, and a loop does not. On a plain board, whoever starts wants the dots and the long chains to add up to an even number.',
  'why.term.chain':
    'A long chain is 3 or more boxes that fall one after another, and its number says how many. Whoever opens it offers them all. A loop is a chain in a ring.',
  'why.term.control':
    'Whoever does not open first has control: they take a chain but hand back its last 2 boxes, so that the other must open the next one too.',
  'why.stands': 'After the reply, it stands {scores}.',
  'why.ends': 'With best play it ends {scores}.',
  'why.playOut': 'Play it out',

  'step.back': 'One move back',
  'step.forward': 'One move forward',
  'step.start': 'To the start',
  'step.end': 'To the end',
  'step.playOn': 'Play on',
  'step.playOnTip': 'Start a new game from this position',
  'step.analyse': 'Analyse',

  'learn.title': 'Learn',
  'learn.lessons': 'Lessons',
  'learn.puzzles': 'Puzzles',
  'learn.story': 'The story',
  'learn.solved': '{done, number} of {total, number} done',
  'learn.computer': 'Computer',
  'learn.theComputer': 'the computer',
  'learn.step': 'Step {number} of {total}',
  'learn.right': 'Well done!',
  'learn.wrong': 'Not quite',
  'learn.again': 'Start again',
  'learn.previous': 'Previous step',
  'learn.next': 'Next',
  'learn.nextLesson': 'Next lesson',
  'learn.finish': 'Done',
  'learn.endings': 'Endings',
  'learn.ends': 'Played out, it ends {scores}.',
  'learn.bothEnd': 'This way ends {scores}. The right way ends {right}.',
  'learn.bothWays': 'Both ways',
  'learn.miscounted':
    'The chains are drawn now. Count only those of three boxes or more, and no loops.',
  'mark.title': 'Marks on the board',
  'mark.take': 'Take this box',
  'mark.give': 'Give this box on purpose',
  'mark.avoid': 'Don’t give this box away',
  'mark.look': 'Look here',

  'puzzle.daily': 'Today’s puzzle',
  'puzzle.number': 'Puzzle {number}',
  'puzzle.numberSolved': 'Puzzle {number}, solved',
  'puzzle.next': 'Next puzzle',
  'puzzle.done': 'That wins, however the computer plays. The idea: {theme}.',
  'puzzle.themeLabel': 'Idea',
  'ending.title': 'Endings to win',
  'ending.number': 'Ending {number}',
  'ending.numberSolved': 'Ending {number}, won',

  'story.lucas.title': '1889: La Pipopipette',
  'story.lucas.body':
    'The French mathematician Édouard Lucas, who also invented the Tower of Hanoi, described the game in print. He called it La Pipopipette.',
  'story.play.title': 'A game for any scrap of paper',
  'story.play.body':
    'It needs only a pencil, so children have played it in classrooms ever since, under many names. Few of them guess that it has a strategy.',
  'story.berlekamp.title': '2000: the theory',
  'story.berlekamp.body':
    'The American mathematician Elwyn Berlekamp explained how to win in his book The Dots-and-Boxes Game: Sophisticated Child’s Play. The double-deal, the long chain rule and Nimstring, which these lessons teach, are all in it.',
};
