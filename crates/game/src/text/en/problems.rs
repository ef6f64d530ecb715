//! What went wrong with a link, a file or storage.

english! {
    LINK_TOO_LONG = "This link is longer than 64 KB, so it was not read.";
    LINK_BAD_VALUE = "The link says {0}={1}, which was ignored. Allowed: {2}.";
    LINK_REPEATED = "The link gives {0} two different values, so both were ignored. Allowed: {1}.";
    LINK_EXTRA_SEATS = "The link has more seats than its {0} players. The extra seats were ignored.";
    LINK_EMPTY = "That text holds no Patolli rules or game.";
    LINK_GAME_TOO_LONG = "This game is too long for a link. Export it as a file.";
    RECORD_TOO_BIG = "The file is larger than 2 MB, so it was not read.";
    RECORD_TOO_LONG = "The game has more than 100,000 turns, which is the limit.";
    RECORD_NOT_JSON = "This is not a Patolli game: its JSON breaks at line {0}, column {1}.";
    RECORD_EMPTY = "The file is empty.";
    RECORD_FIELD = "The field “{0}” is missing or wrong.";
    RECORD_NEWER = "This comes from a newer Patolli (format {0}). Update the game to open it.";
    RECORD_RULE = "The rule “{0}” is wrong. Allowed: {1}.";
    RECORD_UNREADABLE_TURN = "Turn {0} (“{1}”) cannot be read.";
    RECORD_AFTER_END = "Turn {0} (“{1}”) comes after the end of the game.";
    RECORD_NO_SUCH_FACE = "Turn {0} (“{1}”) is a throw that these dice cannot give.";
    RECORD_MUST_MOVE = "Turn {0} (“{1}”) makes no move, though there was one.";
    RECORD_ILLEGAL = "Turn {0} (“{1}”) is not a legal move.";
    FILE_UNREADABLE = "The file could not be read.";
    GAME_NOT_FOUND = "That game is no longer on this device.";
    CANNOT_SAVE = "Cannot save: this browser’s storage is blocked or full. You can still play, but the game will be lost if you close it.";
    STORED_DAMAGED = "Saved data ({0}) is damaged and could not be opened. The original has been set aside.";
    STORED_NEWER = "Saved data ({0}) comes from a newer version of Patolli. The original has been set aside.";
    OTHER_TAB = "The game moved on in another tab. This tab now shows the same position.";
    NOT_LOADED = "This part could not be loaded. Check the connection.";
    NO_WEIGHTS = "The Hard computer could not be loaded, so a simpler one plays for now.";
    BAD_ADDRESS = "The address must start with https:// or http:// and be at most 200 characters long.";
}
