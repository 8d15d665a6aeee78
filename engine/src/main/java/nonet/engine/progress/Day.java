package nonet.engine.progress;

/**
 * A date on the calendar, with no time or zone, so daylight saving cannot stretch it. It stands in for
 * {@code LocalDate}, which would add 5 KB to the page.
 *
 * @param number the days since January 1, 1970
 */
public record Day(int number) {
    /** Days from March 1 of year 0 to January 1, 1970. Years counted from March have their leap day last. */
    private static final int EPOCH = 719_468;

    /** Returns that date. Months and days past the end roll over, so month 13 is the next January. */
    public static Day of(int year, int month, int dayOfMonth) {
        int months = year * 12 + month - 3;
        return new Day(marchFirst(months / 12) + (153 * (months % 12) + 2) / 5 + dayOfMonth - 1);
    }

    /**
     * Reads a date such as {@code 2026-03-08}.
     *
     * @throws IllegalArgumentException if it is anything else
     */
    public static Day parse(String text) {
        if (text.length() == 10) {
            Day day = of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10));
            if (day.toString().equals(text)) {
                return day;
            }
        }
        throw new IllegalArgumentException("“" + text + "” is not a date");
    }

    public Day plus(int days) {
        return new Day(number + days);
    }

    public boolean isAfter(Day other) {
        return number > other.number;
    }

    public int year() {
        return marchYear() + (month() < 3 ? 1 : 0);
    }

    /** Returns the month, from 1 to 12. */
    public int month() {
        return ((5 * (number - marchFirst(marchYear())) + 2) / 153 + 2) % 12 + 1;
    }

    public int dayOfMonth() {
        return number - of(year(), month(), 1).number + 1;
    }

    /** Returns the day of the week, from 0 for Sunday to 6. */
    public int weekday() {
        return (number % 7 + 11) % 7;
    }

    @Override
    public String toString() {
        return year() + (month() < 10 ? "-0" : "-") + month() + (dayOfMonth() < 10 ? "-0" : "-") + dayOfMonth();
    }

    private int marchYear() {
        int year = (number + EPOCH) / 365;
        while (marchFirst(year) > number) {
            year--;
        }
        return year;
    }

    private static int marchFirst(int year) {
        return year * 365 + year / 4 - year / 100 + year / 400 - EPOCH;
    }

    private static int digits(String text, int from, int to) {
        int value = 0;
        for (int i = from; i < to; i++) {
            value = value * 10 + (text.charAt(i) & 15);
        }
        return value;
    }
}
