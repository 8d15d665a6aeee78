package nonet.engine.game;

import nonet.engine.puzzle.Level;

/**
 * What is settled when a game begins.
 *
 * @param oneLife whether a wrong entry ends the game
 * @param countdownMinutes the time allowed, or 0 for no limit
 */
public record Rules(boolean oneLife, int countdownMinutes) {
    public static final Rules RELAXED = new Rules(false, 0);
    public static final int MAX_COUNTDOWN_MINUTES = 600;

    public Rules {
        if (countdownMinutes < 0 || countdownMinutes > MAX_COUNTDOWN_MINUTES) {
            throw new IllegalArgumentException("no countdown lasts " + countdownMinutes + " minutes");
        }
    }

    /** Tells whether generated puzzles of this level are played with one life, unless the player turns that off. */
    public static boolean hasOneLife(Level level) {
        return level != Level.EASY && level != Level.MEDIUM;
    }

    /** Returns the time allowed, or as long as the clock can count. */
    int limitMillis() {
        return countdownMinutes == 0 ? Integer.MAX_VALUE : countdownMinutes * 60_000;
    }
}
