//! The played lesson, and the tips of a first game.

english! {
    LESSON_STEP = "Step {0} of {1}";
    LESSON_THROW = "Throw the beans, and count the holes that show.";
    LESSON_ENTER = "Three holes: three squares. Tap your red stone to bring it in.";
    LESSON_END = "Your stone follows the dots, round the whole cross. Throw again.";
    LESSON_END_MOVE = "Four reaches the rounded end. Move there!";
    LESSON_TRIANGLE = "A rounded end gives you another throw.";
    LESSON_TRIANGLE_MOVE = "Oh no, a dark triangle. Move, and watch your beads.";
    LESSON_CAPTURE = "A triangle costs a bead. Now, Blue is in the centre…";
    LESSON_CAPTURE_MOVE = "Land on Blue in the centre to send that stone back.";
    LESSON_EXACT = "Later on… Your stone is two squares from home.";
    LESSON_EXACT_MISS = "Three is too many. The stone must wait.";
    LESSON_HOME = "Home needs an exact throw. Try for a 2.";
    LESSON_HOME_MOVE = "Exactly two! Take your stone home.";
    LESSON_DONE = "Now you know Patolli!";
    LESSON_DONE_MORE = "Bring all your stones home first, and don’t run out of beads. Five holes count 10. No holes costs a bead, into the pot.";
    TIP_BEANS = "Each hole that shows is one square. Your stones go clockwise round the cross.";
    TIP_DIE = "The die says how many squares. Your stones go clockwise round the cross.";
    HOW_GOAL = "The aim";
    HOW_THROW = "Throw";
    HOW_ENTER = "Bring a stone in";
    HOW_MOVE = "Go round the cross";
    HOW_CAPTURE = "Meeting a rival";
    HOW_ENDS = "Rounded ends";
    HOW_TRIANGLES = "Dark triangles";
    HOW_HOME = "Get home";
    HOW_BEADS = "Beads";
    HOW_LOT = "To begin, everyone throws once, and the highest starts.";
    HOW_ENTER_STEP = "The start square counts as the first square of that move.";
    HOW_CLOCKWISE = "Move one stone clockwise by the whole throw. It may pass any stone, but never land on your own. If you can move, you must.";
    HOW_EXACT = "Home needs an exact throw. A stone that gets there leaves the board.";
    HOW_OUT_RACE = "If you owe more beads than you have, you are out. If only one player is left, they win. The winner takes the pot.";
    HOW_OUT_BEADS = "If you lose your last bead, you are out.";
    HOW_OPPONENT = "Your opponent is the next player still in the game.";
}
