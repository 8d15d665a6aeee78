package nonet.web.worker.coach;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.coach.Deduction;
import nonet.engine.coach.Disproof;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Unit;
import nonet.engine.logic.Candidate;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;

/**
 * Turns the engine's reasoning into words and drawings. Each method takes the digits of the board that the drawings
 * will lie over, and draws whatever the reasoning sees differently.
 */
public final class Explanations {
    private Explanations() {}

    /** Returns a frame that names the technique and says where to look, without the conclusion. */
    public static Frame pointer(Deduction deduction) {
        return script(deduction, deduction.position().grid())
                .pointer(Techniques.gist(deduction.step().technique()));
    }

    /** Explains one step. The last frame has its conclusion. */
    public static List<Frame> of(Deduction deduction, Grid board) {
        Script script = script(deduction, board);
        script.conclude(deduction.step());
        return script.frames;
    }

    /** Explains why a digit is wrong. */
    public static List<Frame> of(Disproof disproof, Grid board) {
        Cell cell = disproof.wrong().cell();
        int digit = disproof.wrong().digit();
        Picture picture = new Picture().fault(CellSet.of(cell));
        List<Frame> frames = new ArrayList<>();
        String text;
        if (disproof instanceof Disproof.Clash clash) {
            picture.unit(clash.unit()).circle(clash.other());
            text = Sentences.fill(
                    "{0^} already has {1a}, at {2}. So {3} cannot be {1} too.",
                    clash.unit(), digit, clash.other(), cell);
        } else if (disproof instanceof Disproof.Forced forced) {
            addAll(forced.deductions(), board, frames);
            // These digits are not true, so no page may read as if they were.
            for (int i = 0; i < frames.size(); i++) {
                Frame frame = frames.get(i);
                frames.set(
                        i, new Frame(Sentences.fill("If {0} were {1}…", cell, digit), frame.text(), frame.drawing()));
            }
            frames.add(deadEnd(forced, board));
            text = Sentences.fill(
                    "The {0} in {1} looks possible. But suppose it stays, and see what it forces.", digit, cell);
        } else if (disproof instanceof Disproof.Deduced deduced) {
            List<Deduction> deductions = deduced.deductions();
            addAll(deductions.subList(0, deductions.size() - 1), board, frames);
            frames.addAll(refutation(deductions.get(deductions.size() - 1), disproof.wrong(), board));
            text = Sentences.fill(
                    "The {0} in {1} looks possible. But take it out, and see what the other digits prove.",
                    digit, cell);
        } else {
            text = Sentences.fill(
                    "There is no short reason. A search of every way to fill the grid finds none with {0} in {1}.",
                    digit, cell);
        }
        frames.add(0, new Frame(Sentences.fill("Why not {0}?", digit), text, picture.draw()));
        return frames;
    }

    private static void addAll(List<Deduction> deductions, Grid board, List<Frame> frames) {
        for (Deduction deduction : deductions) {
            frames.addAll(of(deduction, board));
        }
    }

    private static Frame deadEnd(Disproof.Forced forced, Grid board) {
        Script script = new Script("A dead end", forced.end(), board);
        Cell cell = forced.deadEnd().cell();
        Unit unit = forced.deadEnd().unit();
        if (cell != null) {
            script.picture.fault(CellSet.of(cell));
            SingleScripts.otherDigits(script, cell);
            script.say("No digit is left.");
        } else if (unit != null) {
            script.picture.unit(unit);
            SingleScripts.otherPlaces(script, unit, forced.deadEnd().digit());
            script.say("No place is left.");
        }
        script.picture.fault(CellSet.of(forced.wrong().cell()));
        script.show("So {0}.", Sentences.ruledOut(List.of(forced.wrong())));
        return script.frames.get(0);
    }

    /** Explains the step that rules the wrong digit out. One that does so by placing a digit has to say how. */
    private static List<Frame> refutation(Deduction last, Candidate wrong, Grid board) {
        List<Frame> frames = of(last, board);
        for (Candidate placed : last.step().placements()) {
            Frame end = frames.remove(frames.size() - 1);
            String template = placed.cell().equals(wrong.cell())
                    ? "{0} It cannot be {1}."
                    : "{0} Now {2} has its {1}, so {3} cannot be {1}.";
            Unit unit = Sentences.sharedUnit(CellSet.of(placed.cell()).with(wrong.cell()));
            String text = Sentences.fill(template, end.text(), wrong.digit(), unit, wrong.cell());
            frames.add(new Frame(end.title(), text, end.drawing()));
        }
        return frames;
    }

    /** Writes all but the conclusion. */
    private static Script script(Deduction deduction, Grid board) {
        Step step = deduction.step();
        Pattern pattern = step.pattern();
        Script script = new Script(Techniques.name(step.technique()), deduction.position(), board);
        if (pattern instanceof Pattern.Single single) {
            SingleScripts.single(script, single);
        } else if (pattern instanceof Pattern.Intersection meeting) {
            ShapeScripts.intersection(script, meeting);
        } else if (pattern instanceof Pattern.Subset subset) {
            ShapeScripts.subset(script, subset);
        } else if (pattern instanceof Pattern.Fish fish) {
            ShapeScripts.fish(script, fish);
        } else if (pattern instanceof Pattern.Wing wing) {
            ShapeScripts.wing(script, wing);
        } else if (pattern instanceof Pattern.Coloring coloring) {
            ChainScripts.coloring(script, coloring, step.eliminations());
        } else if (pattern instanceof Pattern.Chain chain) {
            ChainScripts.chain(script, chain, step.eliminations());
        } else if (pattern instanceof Pattern.Rectangle rectangle) {
            UniquenessScripts.rectangle(
                    script, rectangle, step.eliminations().get(0).cell());
        } else if (pattern instanceof Pattern.Bug bug) {
            UniquenessScripts.bug(script, bug);
        } else if (pattern instanceof Pattern.AlmostLockedSets sets) {
            SetScripts.almostLocked(script, sets, step.eliminations());
        } else if (pattern instanceof Pattern.SueDeCoq sue) {
            SetScripts.sueDeCoq(script, sue);
        } else if (pattern instanceof Pattern.Forcing forcing) {
            ForcingScripts.forcing(script, forcing);
        } else if (pattern instanceof Pattern.Contradiction contradiction) {
            ForcingScripts.contradiction(script, contradiction);
        } else {
            ForcingScripts.trial(script, (Pattern.Trial) pattern);
        }
        return script;
    }
}
