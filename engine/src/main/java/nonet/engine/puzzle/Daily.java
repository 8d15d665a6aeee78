package nonet.engine.puzzle;

/** The puzzle of the day: one medium puzzle for each calendar date, the same for everyone and in every release. */
public final class Daily {
    private Daily() {}

    /**
     * Returns the puzzle of a date. Months and days count from 1.
     *
     * @throws IllegalArgumentException if there is no such date in the years 1 to 9999
     */
    public static Puzzle puzzle(int year, int month, int day) {
        if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > daysIn(year, month)) {
            throw new IllegalArgumentException("there is no date " + year + "-" + month + "-" + day);
        }
        return new Generator(Recipe.DAILY, year * 10_000 + month * 100 + day).puzzle();
    }

    private static int daysIn(int year, int month) {
        boolean leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        return switch (month) {
            case 2 -> leap ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }
}
