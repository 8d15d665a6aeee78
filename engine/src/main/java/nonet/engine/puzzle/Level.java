package nonet.engine.puzzle;

import nonet.engine.logic.Tier;

/** How hard a puzzle is, by the hardest technique that it needs. */
public enum Level {
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    EXPERT("expert"),
    MASTER("master"),
    /** A rating for imported puzzles only; the generator does not make these. */
    EXTREME("extreme");

    private final String id;

    Level(String id) {
        this.id = id;
    }

    /**
     * Returns the level with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Level ofId(String id) {
        for (Level level : values()) {
            if (level.id.equals(id)) {
                return level;
            }
        }
        throw new IllegalArgumentException("there is no level “" + id + "”");
    }

    /** Returns the lower-case name used in saves, links and on the command line. */
    public String id() {
        return id;
    }

    /** Returns the stretch of the ladder that holds the hardest technique of such a puzzle. */
    public Tier tier() {
        // With a field in place of this switch, the page would have to download Tier.
        return switch (this) {
            case EASY -> Tier.EASY;
            case MEDIUM -> Tier.MEDIUM;
            case HARD -> Tier.HARD;
            case EXPERT -> Tier.EXPERT;
            case MASTER -> Tier.MASTER;
            case EXTREME -> Tier.EXTREME;
        };
    }

    static Level of(Tier tier) {
        return switch (tier) {
            case EASY -> EASY;
            case MEDIUM -> MEDIUM;
            case HARD -> HARD;
            case EXPERT -> EXPERT;
            case MASTER -> MASTER;
            case EXTREME -> EXTREME;
        };
    }
}
