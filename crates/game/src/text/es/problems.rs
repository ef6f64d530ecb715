//! What went wrong with a link, a file or storage.

translation! {
    LINK_TOO_LONG = "Este enlace mide más de 64 KB, así que no se leyó.";
    LINK_BAD_VALUE = "El enlace dice {0}={1}, y eso se ignoró. Se permite: {2}.";
    LINK_REPEATED = "El enlace le da a {0} dos valores distintos, así que ambos se ignoraron. Se permite: {1}.";
    LINK_EXTRA_SEATS = "El enlace tiene más lugares (seats) que sus {0} jugadores. Los que sobran se ignoraron.";
    LINK_EMPTY = "Ese texto no trae reglas ni partida de Patolli.";
    LINK_GAME_TOO_LONG = "Esta partida es demasiado larga para un enlace. Expórtala como archivo.";
    RECORD_TOO_BIG = "El archivo pesa más de 2 MB, así que no se leyó.";
    RECORD_TOO_LONG = "La partida tiene más de 100,000 turnos, que es el límite.";
    RECORD_NOT_JSON = "Esto no es una partida de Patolli: su JSON falla en la línea {0}, columna {1}.";
    RECORD_EMPTY = "El archivo está vacío.";
    RECORD_FIELD = "El campo “{0}” falta o está mal.";
    RECORD_NEWER = "Esto viene de un Patolli más nuevo (formato {0}). Actualiza el juego para abrirlo.";
    RECORD_RULE = "La regla “{0}” está mal. Se permite: {1}.";
    RECORD_UNREADABLE_TURN = "El turno {0} (“{1}”) no se puede leer.";
    RECORD_AFTER_END = "El turno {0} (“{1}”) viene después del final de la partida.";
    RECORD_NO_SUCH_FACE = "El turno {0} (“{1}”) es una tirada que no puede salir.";
    RECORD_MUST_MOVE = "El turno {0} (“{1}”) no mueve, aunque había jugada.";
    RECORD_ILLEGAL = "El turno {0} (“{1}”) no es una jugada válida.";
    FILE_UNREADABLE = "No se pudo leer el archivo.";
    GAME_NOT_FOUND = "Esa partida ya no está en este dispositivo.";
    CANNOT_SAVE = "No se puede guardar: el almacenamiento del navegador está bloqueado o lleno. Puedes jugar, pero la partida se perderá si la cierras.";
    STORED_DAMAGED = "Hay datos guardados ({0}) que están dañados y no se pudieron abrir. El original se apartó.";
    STORED_NEWER = "Hay datos guardados ({0}) de una versión más nueva de Patolli. El original se apartó.";
    OTHER_TAB = "La partida avanzó en otra pestaña. Esta ya muestra la misma posición.";
    NOT_LOADED = "No se pudo cargar esta parte. Revisa la conexión.";
    NO_WEIGHTS = "No se pudo cargar la compu difícil; por ahora juega una más sencilla.";
    BAD_ADDRESS = "La dirección debe empezar con https:// o http:// y tener 200 caracteres como máximo.";
}
