package nonet.engine.coach.practice;

/**
 * How one sitting's practice of one topic went.
 *
 * @param topic a technique's id, or the name of another lesson
 * @param clean the positions solved at the first try and with no clue
 * @param missed the other positions that were tried
 * @param stamp the second of the latest answer, counted from 2020
 */
public record Tally(String topic, int clean, int missed, int stamp) {}
