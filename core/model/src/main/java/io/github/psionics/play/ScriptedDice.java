package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.dice.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Dice that have already fallen, given out in order; when they run out, play pauses. It serves one play. */
public final class ScriptedDice implements DiceSource {
    private final List<Integer> numbers;
    private final boolean totals;
    private int used;

    private ScriptedDice(List<Integer> numbers, boolean totals) {
        this.numbers = List.copyOf(numbers);
        this.totals = totals;
    }

    public static ScriptedDice faces(int... faces) {
        return faces(Arrays.stream(faces).boxed().toList());
    }

    public static ScriptedDice faces(List<Integer> faces) {
        return new ScriptedDice(faces, false);
    }

    /** Returns the source of rolls whose faces add up to these totals, modifiers left out. */
    public static ScriptedDice totals(List<Integer> totals) {
        return new ScriptedDice(totals, true);
    }

    @Override
    public Thrown roll(Request.ForDice request) {
        if (used == numbers.size()) {
            return Thrown.NOTHING;
        }
        if (totals) {
            return new Thrown(facesAddingUpTo(numbers.get(used++), request), Method.TOTAL);
        }
        Dice dice = request.missing();
        List<Integer> faces = new ArrayList<>();
        while (faces.size() < dice.count() && used < numbers.size()) {
            faces.add(dice.faceShowing(faces.size(), numbers.get(used++)));
        }
        return new Thrown(faces, Method.BY_HAND);
    }

    private static List<Integer> facesAddingUpTo(int given, Request.ForDice request) {
        Dice dice = request.missing();
        int total = dice.count() == 1 ? dice.faceShowing(0, given) : given;
        if (!request.dice().isPlainSum()) {
            throw new BadInputException("a total is not enough where each face matters: " + request.prompt());
        }
        if (total < dice.minNatural() || total > dice.maxNatural()) {
            throw new BadInputException(
                    dice + " cannot add up to " + total + " (leave modifiers out): " + request.prompt());
        }
        return dice.facesAddingUpTo(total);
    }

    /** Returns the faces, or totals, that nothing has asked for yet. */
    public List<Integer> unused() {
        return numbers.subList(used, numbers.size());
    }

    /**
     * Checks that every number was used.
     *
     * @throws BadInputException if any is left over
     */
    public void requireAllUsed() {
        if (used < numbers.size()) {
            List<Integer> shown = unused().subList(0, Math.min(unused().size(), 20));
            throw new BadInputException((totals ? "totals" : "dice") + " left over: the rules used " + used + " of the "
                    + numbers.size() + " given, and nothing asks for " + shown);
        }
    }
}
