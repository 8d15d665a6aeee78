package nonet.engine.puzzle;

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
}
