// The words of the lessons. Their positions are in the crate `coach`, in data/lessons.txt.

export const lessons = {
  'lesson.rules.title': 'The rules',
  'lesson.rules.summary': 'Draw lines and close boxes. Whoever has the most boxes wins.',
  'lesson.rules.advice': 'Before each line, look for a box with three sides, and take it.',
  'lesson.rules.0.task': 'Draw a line between two dots that are next to each other.',
  'lesson.rules.0.done': 'That’s a move! Then the computer draws a line too.',
  'lesson.rules.1.task': 'This box has three sides. Draw the last side to take it.',
  'lesson.rules.1.done': 'The box is yours! It doesn’t matter who drew the other sides.',
  'lesson.rules.2.task': 'When you take a box, you go again. Take both boxes.',
  'lesson.rules.2.done': 'Two in one turn! When all the lines are drawn, the most boxes wins.',

  'lesson.thirdSide.title': 'The third side',
  'lesson.thirdSide.summary': 'Draw the third side of a box, and the other player takes it.',
  'lesson.thirdSide.advice':
    'Before you draw, check both boxes beside the line. Don’t give either a third side.',
  'lesson.thirdSide.0.task':
    'This box has two sides. Don’t give it a third! Draw a line somewhere else.',
  'lesson.thirdSide.0.done': 'That’s a safe line. The computer has nothing to take.',
  'lesson.thirdSide.1.task': 'Most lines here give boxes away. Find a safe one.',
  'lesson.thirdSide.1.done': 'Safe! Always look at the boxes on both sides of your line.',

  'lesson.chains.title': 'Chains',
  'lesson.chains.summary': 'Boxes in a chain fall one after another.',
  'lesson.chains.advice':
    'After you take a box, look at the next one. Keep going until the chain ends.',
  'lesson.chains.0.task': 'Take the first box, and the next one is ready. Take all three.',
  'lesson.chains.0.done': 'That’s a chain. Whoever opens it gives all of it away.',
  'lesson.chains.1.task': 'Chains can go round corners. Take all five boxes.',
  'lesson.chains.1.done': 'Five in one turn! A chain of three or more is called a long chain.',

  'lesson.smallest.title': 'Giving the smallest',
  'lesson.smallest.summary': 'When no safe line is left, give away as little as you can.',
  'lesson.smallest.advice': 'When no line is safe, count each chain, and give away the shortest.',
  'lesson.smallest.0.task': 'No line is safe now. Give away as few boxes as you can.',
  'lesson.smallest.0.done':
    'You gave just one box. The computer had to go again, and opened the big chain for you!',
  'lesson.smallest.1.task': 'Count the boxes in each chain. Then give away the smallest.',
  'lesson.smallest.1.done':
    'One box is a small price. Now the computer has opened a long chain for you.',

  'lesson.doubleDeal.title': 'The double-deal',
  'lesson.doubleDeal.summary': 'Leave the last two boxes, and win the next chain.',
  'lesson.doubleDeal.advice':
    'When another long chain is waiting, take all but the last two boxes, and hand those over.',
  'lesson.doubleDeal.0.task':
    'Don’t take these two boxes! Draw the line at the far end, and see what happens.',
  'lesson.doubleDeal.0.done':
    'That’s a double-deal. The computer took two, had to go again, and opened six for you.',
  'lesson.doubleDeal.1.task':
    'Take two boxes. Then leave the last two: draw the line at the far end.',
  'lesson.doubleDeal.1.done': 'You gave two boxes, and you get eight!',
  'lesson.doubleDeal.2.task':
    'Now on your own. Take all but two, then make the computer open the big chain.',
  'lesson.doubleDeal.2.done': 'That’s the best trick in the game. Most people never find it.',

  'lesson.loops.title': 'Loops',
  'lesson.loops.summary': 'A loop has no ends. To pass the turn, leave four boxes.',
  'lesson.loops.advice': 'When long chains are still to come, take all but four boxes of a loop.',
  'lesson.loops.0.task':
    'These boxes made a ring, called a loop. The computer opened it. Take all four.',
  'lesson.loops.0.done': 'Your last line took two boxes at once. A loop always ends that way.',
  'lesson.loops.1.task':
    'In a loop you can’t leave just two. Leave all four: draw the line in the middle.',
  'lesson.loops.1.done': 'The computer took four, and had to open the chain of six. You win!',
  'lesson.loops.2.task': 'Take two boxes of this loop. Then leave the last four, as two pairs.',
  'lesson.loops.2.done': 'You gave four and get nine. Leave two of a chain, but four of a loop.',

  'lesson.handouts.title': 'Two ways to give two',
  'lesson.handouts.summary': 'Open a chain of two in the middle, so that it can’t be handed back.',
  'lesson.handouts.advice': 'Give a chain of two by the line between its boxes.',
  'lesson.handouts.0.task':
    'The computer opened this chain of two at one end. Hand both boxes back, and win.',
  'lesson.handouts.0.done': 'Opening at an end is a half-hearted handout. It let you double-deal.',
  'lesson.handouts.1.task':
    'Now you must give two boxes. Find the line that stops the computer from handing them back.',
  'lesson.handouts.1.done':
    'The middle line is a hard-hearted handout. The computer can’t double-deal, so you get the six.',
  'lesson.handouts.2.task':
    'Give two boxes the hard-hearted way. Then play on to win the last chain.',
  'lesson.handouts.2.done': 'A hard-hearted handout, then a double-deal. You win five to four.',

  'lesson.control.title': 'Control',
  'lesson.control.summary':
    'You have control while the other player must open the long chains. Keep it only if it pays.',
  'lesson.control.advice':
    'Before you leave two boxes, count what is left. If it is little, take everything.',
  'lesson.control.0.task':
    'Keep control: leave the last two boxes of this chain, and of the next one.',
  'lesson.control.0.done':
    'Control cost you four boxes and wins you eight. The last chain is all yours.',
  'lesson.control.1.task':
    'Only two small loops come next, and you’d get just one. Is control worth two boxes? Get the most you can.',
  'lesson.control.1.done':
    'You took everything and gave up control. You get one loop all the same.',
  'lesson.control.2.task':
    'Look at what is left before you double-deal. Who would open the big chain? Get the most you can.',
  'lesson.control.2.done':
    'You took all three and gave the single box. The computer still had to open the big chain.',
  'lesson.seeChains.title': 'Chains that are coming',
  'lesson.seeChains.summary': 'See a long chain before its last side is drawn.',
  'lesson.seeChains.advice':
    'Ask who will have to open first. If it is you, make loops and keep chains small. If not, stop loops and let chains grow.',
  'lesson.seeChains.0.task':
    'These three boxes are nearly a chain. Draw the one safe line, and watch.',
  'lesson.seeChains.0.done': 'The gap is closed, and the pieces joined into one long chain.',
  'lesson.seeChains.1.task':
    'One long chain is here already. Look at the marked boxes. How many long chains will there be?',
  'lesson.seeChains.1.done':
    'Two! Close the gap or give two boxes away: a long chain is left either way.',
  'lesson.seeChains.2.task':
    'Look for the gaps yourself this time. How many long chains will there be?',
  'lesson.seeChains.2.done':
    'Three! One is here, and two are coming. Always count the ones that are coming.',
  'lesson.countChains.title': 'Counting long chains',
  'lesson.countChains.summary': 'Only chains of three or more count. Short chains and loops don’t.',
  'lesson.countChains.advice':
    'Follow each corridor with your finger, and count those of three boxes or more.',
  'lesson.countChains.0.task':
    'Follow each corridor with your finger. How many chains have three boxes or more?',
  'lesson.countChains.0.done': 'Two are long. The chains of one and two don’t count.',
  'lesson.countChains.1.task':
    'A loop is a ring with no way out. It doesn’t count. How many long chains are there?',
  'lesson.countChains.1.done':
    'Just one, though it bends twice. The loop and the pair don’t count.',
  'lesson.countChains.2.task':
    'Now a board like a real game’s. How many long chains will there be?',
  'lesson.countChains.2.done': 'Three. Now you can count them. Next, see why the number matters.',
  'lesson.whyCount.title': 'Why the count matters',
  'lesson.whyCount.summary': 'One long chain more or less changes who must open the first.',
  'lesson.whyCount.advice':
    'Ask who will have to open first. If it is you, make one long chain more or one less.',
  'lesson.whyCount.0.task':
    'Whoever runs out of safe lines must open a long chain. Draw the last safe line, then double-deal.',
  'lesson.whyCount.0.done':
    'The computer had to open first. That gave you control, and the last chain.',
  'lesson.whyCount.1.task':
    'With two long chains here, you would have to open. Join them into one, by a side of the marked box.',
  'lesson.whyCount.1.done':
    'One chain less, and it is the computer who must open. Look at both ways to see it.',
  'lesson.whyCount.2.task':
    'With one long chain here, you would have to open. Make a second, by a side of the marked box.',
  'lesson.whyCount.2.done':
    'Each extra long chain swaps who must open. So all that matters is odd or even.',

  'lesson.longChainRule.title': 'The long chain rule',
  'lesson.longChainRule.summary': 'The dots, and who started, tell you if you want odd or even.',
  'lesson.longChainRule.advice':
    'Count the long chains early, and join or split them. If you started, dots plus long chains should be even. If not, odd.',
  'lesson.longChainRule.0.task':
    'Whoever starts wants dots plus long chains to be even. You started, on 12 dots. So make two long chains.',
  'lesson.longChainRule.0.done':
    '12 + 2 is even, so the computer had to open. With one long chain, it would have been you.',
  'lesson.longChainRule.1.task':
    'The computer started, on 16 dots, so it wants an even count. That means you want odd. Make it three.',
  'lesson.longChainRule.1.done':
    'Three long chains, and you have control. Count them before the safe lines run out.',
  'lesson.longChainRule.2.task':
    'You started, and there are 16 dots. Do you want odd or even? Work it out, then win.',
  'lesson.longChainRule.2.done':
    'A second long chain must form now, and 16 + 2 is even. On 25 dots, whoever starts wants an odd number of them.',
  'lesson.countOnFour.title': 'The count on 4 × 4 dots',
  'lesson.countOnFour.summary':
    'If you start, you want two long chains. If you go second, one or three.',
  'lesson.countOnFour.advice':
    'On 4 × 4 dots, make two long chains if you started, and one if you did not.',
  'lesson.countOnFour.0.task':
    'You started, so you want two long chains. Find the line that cuts the board in two.',
  'lesson.countOnFour.0.done': 'Two long chains. After any other safe line, only one is left.',
  'lesson.countOnFour.1.task':
    'You went second, so you want one long chain. Stop a second one from forming.',
  'lesson.countOnFour.1.done': 'Only one long chain is left, and the computer must open it.',
  'lesson.countOnFour.2.task':
    'No chains are drawn for you now. You started. Count, then make it come right.',
  'lesson.countOnFour.2.done':
    'You made the top row a long chain, so there are two. Try it in a real game!',
  'lesson.countOnFive.title': 'The count on 5 × 5 dots',
  'lesson.countOnFive.summary':
    'On the usual board, want an odd count if you start, and an even one if not.',
  'lesson.countOnFive.advice':
    'On 5 × 5 dots, make one or three long chains if you started, and two if you did not.',
  'lesson.countOnFive.0.task':
    'You started, and 25 dots is odd, so you want an odd count. Stop the top row from becoming a long chain.',
  'lesson.countOnFive.0.done':
    'You cut it into two short ones. One long chain is odd, and it is all yours.',
  'lesson.countOnFive.1.task':
    'You started, so you want an odd count. There are two long chains so far. Make sure of a third.',
  'lesson.countOnFive.1.done':
    'Three long chains. You leave two boxes of each, and take all of the last.',
  'lesson.countOnFive.2.task':
    'You went second, so you want an even count. There are two long chains. Stop them from joining.',
  'lesson.countOnFive.2.done': 'They stay two, so the computer must open one.',
  'lesson.countOnFive.3.task':
    'On your own now. You started. See the chains that are coming, count them, and win.',
  'lesson.countOnFive.3.done':
    'A wall in the middle made three long chains. This is how you beat Cat!',

  'lesson.shortChains.title': 'Short chains',
  'lesson.shortChains.summary': 'Chains of one or two are swapped in turn, before the long ones.',
  'lesson.shortChains.advice':
    'Give the chains of one and two first, and count whose turn it will be after them.',
  'lesson.shortChains.0.task':
    'Single boxes go back and forth. Swap them until the computer must open a long chain.',
  'lesson.shortChains.0.done':
    'Each short chain passes the turn once. There were three, so the computer had to open a long one.',
  'lesson.shortChains.1.task':
    'Get the most you can. Give the shortest chain first, and open a chain of two in the middle.',
  'lesson.shortChains.1.done': 'You gave one, got two and gave two. Now the long chain is yours.',

  'lesson.sacrifice.title': 'Sacrifices',
  'lesson.sacrifice.summary': 'Give a box or two away to make the count of long chains come right.',
  'lesson.sacrifice.advice':
    'If the count of long chains is going against you, give a box or two to change it.',
  'lesson.sacrifice.0.task':
    'You want an even number of long chains, but these boxes are joining into one. Give a box to cut it in two.',
  'lesson.sacrifice.0.done':
    'One box bought you control. Every safe line would have lost all nine.',
  'lesson.sacrifice.1.task':
    'Both safe lines lose. Give two boxes, so that there are exactly two long chains.',
  'lesson.sacrifice.1.done':
    'With those two boxes gone, the top and the bottom can’t join into one chain. You win by one.',

  'lesson.endgame.title': 'Planning an endgame',
  'lesson.endgame.summary': 'Count to the end before you choose what to open and what to leave.',
  'lesson.endgame.advice':
    'Before you open anything, count both ways to the end. Small loops often go first.',
  'lesson.endgame.0.task':
    'You lead by two and must open something. Count both ways to the end, then win.',
  'lesson.endgame.0.done':
    'A loop costs four boxes to hand back, and a chain only two. So open small loops first.',
  'lesson.endgame.1.task': 'A loop and a chain are both open. Keep control as cheaply as you can.',
  'lesson.endgame.1.done':
    'You took the whole loop and left two of the chain. That costs two boxes, not four.',
  'lesson.endgame.2.task':
    'Plan it all: what will you give, what will you take, and what will you leave? Win.',
  'lesson.endgame.2.done': 'Give one, take one, leave two, take four. You win five to three.',

  'lesson.coins.title': 'Strings and coins',
  'lesson.coins.summary':
    'The same game, seen another way: boxes are coins, and free lines are strings.',
  'lesson.coins.advice': 'Think of boxes as coins and of free lines as strings.',
  'lesson.coins.0.task':
    'Each box is a coin, held by a string for each missing side. Cut the last string to take the coin.',
  'lesson.coins.0.done': 'Cutting a string is the same as drawing a line.',
  'lesson.coins.1.task': 'A chain is a row of coins on a string. Take all four.',
  'lesson.coins.1.done': 'Corners don’t matter here. Only the strings between the coins do.',
  'lesson.coins.2.task':
    'Take one coin. Then cut the last two loose together, so that the computer must open the long row.',
  'lesson.coins.2.done': 'That’s the double-deal, with strings and coins.',

  'lesson.nimstring.title': 'A first look at Nimstring',
  'lesson.nimstring.summary': 'Forget the score, and ask only who must open the first long chain.',
  'lesson.nimstring.advice':
    'Look at each region by itself, and ask who will run out of safe lines.',
  'lesson.nimstring.0.task':
    'Nimstring is only about control. Cut the string that leaves the computer no safe cut.',
  'lesson.nimstring.0.done':
    'You made the last safe move, so the computer opened a long chain. That wins Nimstring.',
  'lesson.nimstring.1.task':
    'There were two equal regions, and the computer just played in the top one. Copy its move.',
  'lesson.nimstring.1.done':
    'Two equal regions cancel out: whatever is played in one, you answer in the other.',
  'lesson.nimstring.2.task':
    'This time the computer chose another move at the top. Make the regions equal again.',
  'lesson.nimstring.2.done':
    'Each region has a number, its nimber. Equal nimbers cancel, even if the regions look different.',
};
