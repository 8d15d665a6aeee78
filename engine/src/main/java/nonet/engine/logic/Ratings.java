package nonet.engine.logic;

/** Ratings in tenths that approximate the Sudoku Explainer scale. */
final class Ratings {
    private Ratings() {}

    static int ofStep(Technique technique, Pattern pattern, int length) {
        return technique.baseRating() + (pattern instanceof Pattern.Single ? length : 0);
    }
}
