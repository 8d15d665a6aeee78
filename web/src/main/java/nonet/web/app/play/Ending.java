package nonet.web.app.play;

import nonet.web.app.Screen;

/** Tells how a game ended. It can be put aside to see the board. */
public record Ending(Play play) implements Screen {
    @Override
    public Layer layer() {
        return Layer.SHEET;
    }
}
