/** The words of each game's About page. */

const ALPHA_BETA =
  'It looks ahead by alpha-beta search: one move deeper each time, skipping every line that can no longer change its choice.';

export const RULES: Record<string, string[]> = {
  checkers: [
    'Black moves first. A man steps diagonally forward, on the dark squares.',
    'A piece captures by jumping over an enemy beside it to the empty square beyond. If you can jump you must, and you must go on jumping while you can. You may choose between jumps.',
    'A man that reaches the far row is crowned, which ends the move. A king steps and jumps backwards too.',
    'You lose when you cannot move. The game is drawn on a third repetition, or after 40 moves each with no capture and no man moved.',
  ],
  othello: [
    'Black moves first. Place a disc so that it closes a straight line of enemy discs against one of your own. Every line that it closes is flipped.',
    'If you have no such move you pass, and the page does that for you.',
    'When neither side can move, the one with more discs wins, and gets the empty squares too.',
  ],
  hex: [
    'Black moves first. Place a stone on any empty cell. Stones never move.',
    'Black wins by joining the two dark edges with a chain of stones, and White the two light ones. A corner belongs to both its edges. There are no draws.',
    'The first move is a large advantage. With the swap rule White may take over the first stone, mirrored, instead of replying. So Black does best to open modestly.',
  ],
  breakthrough: [
    'White moves first. A pawn steps one square forward, straight or diagonally, to an empty square.',
    'It captures diagonally forward only, and never has to.',
    'The first pawn to reach the far row wins. A side with no move left loses. There are no draws.',
  ],
  konane: [
    'Black lifts one of its stones from a corner or the centre, and White one of its own beside the gap.',
    'From then on every move is a jump over an enemy stone into an empty pit, along a row or a column. The jumped stone is taken.',
    'The same stone may jump on in the same direction, or stop after any jump.',
    'Whoever cannot jump loses. Captures count for nothing.',
  ],
};

export const THINKING: Record<string, string[]> = {
  checkers: [
    `${ALPHA_BETA} Pending jumps are always played out.`,
    'Where it stops, it adds up weights for the pattern in each of 27 windows of the board, and for kings, safe moves and runaways. It learned them by playing itself.',
    'Level 5 also has an opening book, and databases with the exact result of every position of up to four pieces.',
  ],
  othello: [
    ALPHA_BETA,
    'Where it stops, it adds up weights for the pattern along each of 46 lines and corners, and for both sides’ mobility. It learned them by playing itself.',
    'Once the end is in reach, a separate solver plays perfectly, and the evaluation shows the exact result.',
  ],
  hex: [
    'Levels 1 to 3 do not search. They take the cell that lies best on both sides’ shortest ways across.',
    'Levels 4 and 5 first look for connections that cannot be cut, which may prove a win or show where a stone must go.',
    'Then comes Monte Carlo tree search. They fill the board at random thousands of times, and give ever more of those trials to the moves that win most often.',
  ],
  breakthrough: [
    ALPHA_BETA,
    'Where it stops, it adds up weights for every 3 × 3 window of the board, which it learned by playing itself. It knows without search that a pawn which nothing can stop or outrun wins.',
  ],
  konane: [
    ALPHA_BETA,
    'Where it stops, a small neural net judges each quarter of the board by its lines and windows, or a smaller board by the jumps that each side has left. It learned by playing itself.',
  ],
};

export const GUESTS: Record<string, string> = {
  samuel:
    'Arthur Samuel’s program of 1959 was among the first to learn. It scores a position by piece advantage and 16 named terms, such as mobility and control of the centre. One copy, Alpha, plays another, Beta, and moves its weights so that its first impression comes nearer to what its look-ahead finds. When Alpha wins clearly, it becomes the new Beta.',
  chinook:
    'In 1994 Chinook became the first program to hold a world title against people. Its makers set its evaluation by hand, and gave it a deep search, an opening book, and databases of endgames worked out backwards from their ends. This one is built the same way, with smaller databases.',
  blondie24:
    'In 1999 Kumar Chellapilla and David Fogel evolved a neural net that was told only where the pieces stand. Thirty nets play each other, the better half survives, and each has a mutated child. Even the worth of a king is left to evolution.',
};
