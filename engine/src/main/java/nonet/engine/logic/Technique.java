package nonet.engine.logic;

/** Every way of making progress, in ladder order: easiest first. This only names them; {@link Ladder} finds them. */
public enum Technique {
    HIDDEN_SINGLE("hidden-single", Tier.EASY, 10),
    NAKED_SINGLE("naked-single", Tier.EASY, 23),

    POINTING("pointing", Tier.MEDIUM, 26),
    CLAIMING("claiming", Tier.MEDIUM, 28),
    NAKED_PAIR("naked-pair", Tier.MEDIUM, 30),
    HIDDEN_PAIR("hidden-pair", Tier.MEDIUM, 34),
    NAKED_TRIPLE("naked-triple", Tier.MEDIUM, 36),
    HIDDEN_TRIPLE("hidden-triple", Tier.MEDIUM, 40),

    X_WING("x-wing", Tier.HARD, 32),

    SWORDFISH("swordfish", Tier.EXPERT, 38),
    SKYSCRAPER("skyscraper", Tier.EXPERT, 40),
    TWO_STRING_KITE("two-string-kite", Tier.EXPERT, 41),
    XY_WING("xy-wing", Tier.EXPERT, 42),
    EMPTY_RECTANGLE("empty-rectangle", Tier.EXPERT, 43),
    FINNED_X_WING("finned-x-wing", Tier.EXPERT, 43),
    XYZ_WING("xyz-wing", Tier.EXPERT, 44),
    UNIQUE_RECTANGLE("unique-rectangle", Tier.EXPERT, 45),
    NAKED_QUAD("naked-quad", Tier.EXPERT, 50),
    JELLYFISH("jellyfish", Tier.EXPERT, 52),
    HIDDEN_QUAD("hidden-quad", Tier.EXPERT, 54),
    W_WING("w-wing", Tier.EXPERT, 62),
    SIMPLE_COLORING("simple-coloring", Tier.EXPERT, 54),
    FINNED_SWORDFISH("finned-swordfish", Tier.EXPERT, 54),
    BUG_PLUS_ONE("bug-plus-one", Tier.EXPERT, 56),
    HIDDEN_RECTANGLE("hidden-rectangle", Tier.EXPERT, 62),
    FINNED_JELLYFISH("finned-jellyfish", Tier.EXPERT, 58),

    X_CHAIN("x-chain", Tier.MASTER, 65),
    XY_CHAIN("xy-chain", Tier.MASTER, 65),
    ALTERNATING_CHAIN("alternating-chain", Tier.MASTER, 70),
    GROUPED_CHAIN("grouped-chain", Tier.MASTER, 78),
    SUE_DE_COQ("sue-de-coq", Tier.MASTER, 78),
    ALS_XZ("als-xz", Tier.MASTER, 80),
    ALS_XY_WING("als-xy-wing", Tier.MASTER, 81),

    CONTRADICTION_FORCING_CHAIN("contradiction-forcing-chain", Tier.EXTREME, 75),
    CELL_FORCING_CHAIN("cell-forcing-chain", Tier.EXTREME, 80),
    UNIT_FORCING_CHAIN("unit-forcing-chain", Tier.EXTREME, 80),
    DYNAMIC_FORCING_CHAIN("dynamic-forcing-chain", Tier.EXTREME, 85),
    TRIAL("trial", Tier.EXTREME, 105);

    private final String id;
    private final Tier tier;
    private final int baseRating;

    Technique(String id, Tier tier, int baseRating) {
        this.id = id;
        this.tier = tier;
        this.baseRating = baseRating;
    }

    /**
     * Returns the technique with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Technique ofId(String id) {
        for (Technique technique : values()) {
            if (technique.id.equals(id)) {
                return technique;
            }
        }
        throw new IllegalArgumentException("there is no technique “" + id + "”");
    }

    /** Returns the lower-case name used in saves, links and on the command line. */
    public String id() {
        return id;
    }

    public Tier tier() {
        return tier;
    }

    /** Tells whether the technique is sound only in a puzzle that has exactly one solution. */
    public boolean assumesUniqueness() {
        return this == UNIQUE_RECTANGLE || this == HIDDEN_RECTANGLE || this == BUG_PLUS_ONE;
    }

    public boolean isHarderThan(Technique other) {
        return compareTo(other) > 0;
    }

    /** Returns the rating, in tenths, of this technique's plainest form. */
    int baseRating() {
        return baseRating;
    }
}
