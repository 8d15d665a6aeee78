package nonet.engine.save;

import nonet.engine.game.Game;
import nonet.engine.progress.Source;

/**
 * A game with what storage needs to know about it.
 *
 * @param key names this attempt, in every tab and on every device; its result takes the same key
 * @param stamp rises with each save, and is never less than the second of saving, counted from 2020
 */
public record SavedGame(String key, int stamp, Source source, Game game) {
    public static final Codec<SavedGame> CODEC = new GameCodec();

    public SavedGame with(Game next) {
        return new SavedGame(key, stamp, source, next);
    }
}
