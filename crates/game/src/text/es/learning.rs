//! The played lesson, and the tips of a first game.

translation! {
    LESSON_STEP = "Paso {0} de {1}";
    LESSON_THROW = "Tira los frijoles y cuenta las marcas que salen.";
    LESSON_ENTER = "Tres marcas: tres casillas. Toca tu ficha roja para que entre.";
    LESSON_END = "Tu ficha sigue los puntos y le da la vuelta a la cruz. Tira de nuevo.";
    LESSON_END_MOVE = "Con cuatro llegas a la punta. ¡Lleva ahí tu ficha!";
    LESSON_TRIANGLE = "La punta te da otra tirada.";
    LESSON_TRIANGLE_MOVE = "¡Uy, un triángulo! Avanza y mira tus cuentas, las bolitas verdes.";
    LESSON_CAPTURE = "El triángulo cuesta una cuenta. Ahora, Azul está en el centro…";
    LESSON_CAPTURE_MOVE = "Cae sobre Azul en el centro para comerte su ficha.";
    LESSON_EXACT = "Más tarde… Tu ficha está a dos casillas de la meta.";
    LESSON_EXACT_MISS = "Con tres te pasas. La ficha tiene que esperar.";
    LESSON_HOME = "A la meta se llega con tirada exacta. ¡A ver si sacas un 2!";
    LESSON_HOME_MOVE = "¡Justo dos! Lleva tu ficha a la meta.";
    LESSON_DONE = "¡Ya sabes jugar patolli!";
    LESSON_DONE_MORE = "Lleva todas tus fichas a la meta antes que nadie, sin quedarte sin cuentas. Cinco marcas valen 10. Si no sale ninguna, pones una cuenta en la olla.";
    TIP_BEANS = "Cada marca que sale es una casilla. Tus fichas recorren la cruz en el sentido de las manecillas del reloj.";
    TIP_DIE = "El dado dice cuántas casillas. Tus fichas recorren la cruz en el sentido de las manecillas del reloj.";
    HOW_GOAL = "El objetivo";
    HOW_THROW = "Tira";
    HOW_ENTER = "Mete una ficha";
    HOW_MOVE = "Recorre la cruz";
    HOW_CAPTURE = "Al encontrar a un rival";
    HOW_ENDS = "Las puntas";
    HOW_TRIANGLES = "Los triángulos";
    HOW_HOME = "Llega a la meta";
    HOW_BEADS = "Las cuentas";
    HOW_LOT = "Al principio, todos tiran una vez y empieza quien saque más.";
    HOW_ENTER_STEP = "Al entrar, empieza a contar desde tu casilla de entrada.";
    HOW_CLOCKWISE = "Avanza una sola ficha lo que diga la tirada, en el sentido de las manecillas del reloj. Puede saltar cualquier ficha, pero nunca caer sobre una tuya. Si puedes mover, tienes que hacerlo.";
    HOW_EXACT = "A la meta se llega con tirada exacta. La ficha que llega deja el tablero.";
    HOW_OUT_RACE = "Si debes más cuentas de las que tienes, quedas fuera. Si solo queda un jugador, gana. Quien gana se lleva la olla.";
    HOW_OUT_BEADS = "Si pierdes tu última cuenta, quedas fuera.";
    HOW_OPPONENT = "Tu rival es el siguiente jugador que siga en la partida.";
}
