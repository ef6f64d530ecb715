//! Hints, the review, and the fact beside each result.

english! {
    HINT = "Hint";
    HINT_IS = "Hint: move {0} {1}.";
    HINT_ONLY = "There is only one move.";
    HINT_WINS = "wins";
    HINT_CAPTURES = "captures, so that stone must start again";
    HINT_HOME = "takes a stone home while the throw is exact";
    HINT_AGAIN = "reaches a rounded end for another throw";
    HINT_AVOIDS_TOLL = "keeps off the triangle: you have {0|one bead|# beads} left";
    HINT_AVOIDS_TOLL_BROKE = "keeps off the triangle: you have no bead to pay with";
    HINT_PAYS = "costs beads, but leaves your stones best placed";
    HINT_ESCAPES = "moves a stone out of a rival’s reach";
    HINT_SAFE = "stays out of a rival’s reach";
    HINT_FEWER_TOLLS = "makes a triangle least likely on your next throw";
    HINT_MORE_ENDS = "gives the best chance of a rounded end next throw";
    HINT_EASIER_HOME = "leaves likelier throws for getting home";
    HINT_ENTERS = "brings in another stone, for more choice later";
    HINT_BEST = "leaves your stones best placed for the coming throws";
    REVIEW = "Review";
    REVIEWING = "Studying the game…";
    CHANCES = "Each side’s chance of winning";
    CHANCE_NOW = "{0} {1}%";
    LUCK_AND_SKILL = "Luck and skill";
    LUCK_AND_SKILL_HELP = "In points of winning chance: what the throws gave, and what each side’s moves gained on the others’.";
    LUCK = "Luck";
    SKILL = "Skill";
    GIVEN_AWAY = "Lost by mistakes";
    COSTLIEST = "The costliest moves";
    NO_MISTAKES = "No move cost as much as a point.";
    MISTAKE = "Throw {0}: {1} lost {2|one point|# points}";
    BETTER = "{0} played {1}. {2} was better: it {3}.";
    TALLY = "Are the throws fair?";
    TALLY_HELP = "How often each throw came up, and in brackets how often the odds expect it.";
    DID_YOU_KNOW = "Did you know?";
    FACT_MAT = "Keen players walked about with their mat rolled up, looking for a match. (Diego Durán, 16th century)";
    FACT_RUBBER = "The X was drawn on the mat in liquid rubber. (Diego Durán, 16th century)";
    FACT_TEN = "Only one chronicler gives the scoring: five holes counted ten. (Diego Durán, 16th century)";
    FACT_ON_END = "A bean that landed standing on end won everything. (Bernardino de Sahagún, 16th century)";
    FACT_FOUR = "One friar saw the game played with four large beans, not five. (Bernardino de Sahagún, 16th century)";
    FACT_XPUJIL = "Nine boards, thought to be over a thousand years old, were found cut into a floor near Xpujil, Campeche. (INAH, 2024)";
    FACT_NAME = "In Nahuatl, patolli names both the game and its bean dice. (Online Nahuatl Dictionary)";
    FACE = "Throw";
}
