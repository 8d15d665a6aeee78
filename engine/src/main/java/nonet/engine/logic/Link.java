package nonet.engine.logic;

import nonet.engine.grid.Unit;
import org.jspecify.annotations.Nullable;

/**
 * One inference of a chain. Strong: if {@code from} is false then {@code to} is true, because nothing else is left.
 * Weak: if {@code from} is true then {@code to} is false.
 *
 * @param unit where the link holds between two places of one digit, or null if it joins two digits of one cell
 */
public record Link(
        ChainNode from,
        ChainNode to,
        boolean strong,
        @Nullable Unit unit) {}
