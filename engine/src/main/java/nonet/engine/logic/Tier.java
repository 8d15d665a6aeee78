package nonet.engine.logic;

/** A stretch of the ladder. A puzzle's level is the tier of the hardest technique that it needs. */
public enum Tier {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    MASTER,
    EXTREME;

    /** Returns the hardest technique of this tier. */
    public Technique ceiling() {
        Technique ceiling = Technique.HIDDEN_SINGLE;
        for (Technique technique : Technique.values()) {
            if (technique.tier() == this) {
                ceiling = technique;
            }
        }
        return ceiling;
    }
}
