package nonet.web.present.parts;

import nonet.web.app.Screen;
import nonet.web.markup.Node;

/** Something that takes the pad's place while the board stays in view, as a hint does. */
public interface Panel extends Screen {
    Node render();

    /** Adds the panel's drawing to the board. */
    void decorate(BoardView board);

    @Override
    default Layer layer() {
        return Layer.PANEL;
    }
}
