//! Hints, the review, and the fact beside each result.

translation! {
    HINT = "Pista";
    HINT_IS = "Pista: la {0} {1}.";
    HINT_ONLY = "Solo hay una jugada.";
    HINT_WINS = "gana";
    HINT_CAPTURES = "come una ficha, que tendrá que volver a empezar";
    HINT_HOME = "aprovecha la tirada exacta para llegar a la meta";
    HINT_AGAIN = "llega a una punta y da otra tirada";
    HINT_AVOIDS_TOLL = "evita el triángulo: te {0|queda una cuenta|quedan # cuentas}";
    HINT_AVOIDS_TOLL_BROKE = "evita el triángulo: no tienes cuentas para pagar";
    HINT_PAYS = "te hace pagar, pero deja tus fichas en el mejor lugar";
    HINT_ESCAPES = "pone una ficha fuera del alcance de un rival";
    HINT_SAFE = "se queda fuera del alcance de un rival";
    HINT_FEWER_TOLLS = "hace menos probable un triángulo en tu próxima tirada";
    HINT_MORE_ENDS = "da la mejor oportunidad de caer luego en una punta";
    HINT_EASIER_HOME = "hace más fácil sacar el número exacto para la meta";
    HINT_ENTERS = "mete otra ficha, para tener más opciones después";
    HINT_BEST = "deja tus fichas en el mejor lugar para las próximas tiradas";
    REVIEW = "Análisis";
    REVIEWING = "Estudiando la partida…";
    CHANCES = "Probabilidad de ganar de cada jugador";
    CHANCE_NOW = "{0} {1}%";
    LUCK_AND_SKILL = "Suerte y habilidad";
    LUCK_AND_SKILL_HELP = "Cuántos puntos subió o bajó la probabilidad de ganar por las tiradas (suerte) y por jugar mejor o peor que los demás (habilidad).";
    LUCK = "Suerte";
    SKILL = "Habilidad";
    GIVEN_AWAY = "Por errores";
    COSTLIEST = "Las jugadas más costosas";
    NO_MISTAKES = "Ninguna jugada llegó a costar un punto.";
    MISTAKE = "Tirada {0}: {1} perdió {2|un punto|# puntos}";
    BETTER = "{0} jugó la {1}. Era mejor la {2}: {3}.";
    TALLY = "¿Son justas las tiradas?";
    TALLY_HELP = "Cuántas veces salió cada tirada y, entre paréntesis, cuántas se esperaban.";
    DID_YOU_KNOW = "¿Sabías que…?";
    FACT_MAT = "Los más aficionados andaban con su petate enrollado, buscando con quién jugar. (Diego Durán, siglo XVI)";
    FACT_RUBBER = "La X se pintaba sobre el petate con hule líquido. (Diego Durán, siglo XVI)";
    FACT_TEN = "Solo un cronista explica el puntaje: cinco marcas valían diez. (Diego Durán, siglo XVI)";
    FACT_ON_END = "Un frijol que caía parado lo ganaba todo. (Bernardino de Sahagún, siglo XVI)";
    FACT_FOUR = "Un fraile describió el juego con cuatro frijoles grandes, no cinco. (Bernardino de Sahagún, siglo XVI)";
    FACT_XPUJIL = "Cerca de Xpujil, Campeche, se hallaron nueve tableros grabados en un piso; se cree que tienen más de mil años. (INAH, 2024)";
    FACT_NAME = "En náhuatl, patolli es el nombre del juego y también de sus frijoles. (Online Nahuatl Dictionary)";
    FACE = "Tirada";
}
