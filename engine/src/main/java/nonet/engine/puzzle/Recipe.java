package nonet.engine.puzzle;

/**
 * What the generator aims for.
 *
 * @param fewest the fewest givens allowed
 * @param most the most givens allowed
 * @param padding how many more than the fewest it may aim for, so that the counts spread over the range
 * @param stream which of a seed's random sequences it draws from, so that no two recipes share a solution
 */
record Recipe(Level level, int fewest, int most, int padding, int stream) {
    static final Recipe DAILY = new Recipe(Level.MEDIUM, 32, 36, 4, 0);

    static Recipe of(Level level) {
        return switch (level) {
            case EASY -> new Recipe(level, 38, 44, 6, 1);
            case MEDIUM -> new Recipe(level, 32, 36, 4, 2);
            case HARD -> new Recipe(level, 27, 31, 0, 3);
            case EXPERT -> new Recipe(level, 22, 32, 0, 4);
            case MASTER -> new Recipe(level, 22, 32, 0, 5);
            case EXTREME -> throw new IllegalArgumentException("extreme is a rating for imports, and is not generated");
        };
    }
}
