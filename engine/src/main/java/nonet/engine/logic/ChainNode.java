package nonet.engine.logic;

import nonet.engine.grid.CellSet;

/**
 * The claim that a digit goes in one of some cells. That is one cell, or for a group, two or three cells that share a
 * box and a line.
 */
public record ChainNode(int digit, CellSet cells) {
    public boolean isGroup() {
        return cells.size() > 1;
    }
}
