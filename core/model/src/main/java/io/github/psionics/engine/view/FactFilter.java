package io.github.psionics.engine.view;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.engine.built.ImmutableCheckJudged;
import io.github.psionics.engine.built.ImmutableEffectChanged;
import io.github.psionics.engine.built.ImmutableNote;
import io.github.psionics.play.Fact;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.FactWords;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The players of some creatures, as they stand towards one action. All that decides which facts they may know is here.
 *
 * @param creatures the names of their creatures, as the scene spells them
 * @param usesPower whether one of those is the actor, of an action of the system's own
 * @param witnesses whether they know that the action was taken
 * @param alerted whether they know at least that something is being done to them
 * @param secretAction whether the action is a secret one
 */
record FactFilter(Set<String> creatures, boolean usesPower, boolean witnesses, boolean alerted, boolean secretAction) {
    private static final Clause UNSEEN_ROLL =
            Source.LIBRARY.heading("Explanations").host("roll.hidden", "{0} rolls for {1}.");

    /** Returns the steps that they may know, each in a fact that holds nothing more. */
    Explanation seen(Explanation whole) {
        List<Fact> seen = new ArrayList<>();
        whole.facts().forEach(fact -> seen(fact).forEach(seen::add));
        return new Explanation(seen);
    }

    private Option<Fact> seen(Fact fact) {
        if (fact instanceof Fact.RollMade roll) {
            return seenRoll(roll);
        } else if (fact instanceof Fact.CheckJudged check) {
            return seenCheck(check);
        } else if (fact instanceof Fact.ContestDecided contest) {
            return seenContest(contest);
        } else if (fact instanceof Fact.EffectChanged change) {
            return seenEffect(change);
        } else if (fact instanceof Fact.ChoiceMade choice) {
            // No one can see an offer being declined, and it would tell what the creature could have done.
            return owns(choice.who()) || !choice.answer().equals("no")
                    ? wholeOrOutward(choice, choice.question())
                    : Option.none();
        } else if (fact instanceof Fact.Note note) {
            return wholeOrOutward(note, note.message());
        }
        // A rule reads a ruling only in the case that it governs, so the reading itself would tell of that case.
        return fact instanceof Fact.CostPaid ? wholeOrOutward(fact) : Option.none();
    }

    private Option<Fact> seenRoll(Fact.RollMade roll) {
        // A fixed number is no roll of this creature's, and is often another's total or level.
        if (roll.roll().faces().isEmpty()) {
            return Option.none();
        }
        if (mayKnow(roll.who(), roll.rule()) && roll.rule().hidesModifiers()) {
            Message rolled = UNSEEN_ROLL.with(roll.who(), roll.rule().with(roll.who()));
            return Option.some(retold(roll, roll.rule(), rolled));
        }
        return wholeOrOutward(roll);
    }

    /** The number that a check needs often comes from the other side's sheet, so only an open check shows it. */
    private Option<Fact> seenCheck(Fact.CheckJudged check) {
        boolean open = check.rule().audience() == Clause.Audience.EVERYONE
                && !check.rule().hidesModifiers();
        return Option.when(
                mayKnow(check.who(), check.rule()),
                () -> open ? check : passOrFail(check.who(), check.passed(), check.rule()));
    }

    private Option<Fact> seenContest(Fact.ContestDecided contest) {
        boolean rolled = mayKnow(contest.who(), contest.purpose());
        if (secretAction) {
            // That the target resisted at all would tell that it is alive, awake or there.
            return Option.when(rolled, () -> passOrFail(contest.who(), contest.held(), contest.purpose()));
        }
        Clause rule = rolled ? contest.purpose() : contest.rule();
        return Option.when(
                rolled || mayKnow(contest.opponent(), rule),
                () -> retold(contest, rule, FactWords.contest(contest, "")));
    }

    private static Fact passOrFail(String who, boolean passed, Clause purpose) {
        return ImmutableCheckJudged.of(Line.Topic.VERDICT, who, purpose, Option.none(), passed, 0);
    }

    private static Fact retold(Fact fact, Clause rule, Message sentence) {
        return ImmutableNote.of(fact.topic(), fact.who(), rule, sentence);
    }

    private Option<Fact> seenEffect(Fact.EffectChanged change) {
        String who = change.who();
        if (change.rule().audience() == Clause.Audience.EVERYONE && !owns(who)) {
            Effect kindAlone = change.effect().kind().lasting(Duration.untilUsed());
            // Others see only the kind: its end whatever caused that, but no end while another of that kind stands.
            boolean seen = change.began() ? witnesses : !change.othersRemain();
            return Option.when(
                    seen,
                    ImmutableEffectChanged.of(
                            change.topic(), who, change.rule(), kindAlone, change.began(), false, true));
        }
        // An actor may know an effect that it lays, but not one that it happens to end.
        return change.began() ? wholeOrOutward(change) : Option.when(owns(who) && mayKnow(who, change.rule()), change);
    }

    private Option<Fact> wholeOrOutward(Fact fact) {
        return wholeOrOutward(fact, fact.rule().with(fact.who()));
    }

    /** Returns a fact whole if they may know it. If they only see it, its clause's outward form retells what was said. */
    private Option<Fact> wholeOrOutward(Fact fact, Message said) {
        if (mayKnow(fact.who(), fact.rule())) {
            return Option.some(fact);
        }
        return fact.rule()
                .outwardForm()
                .filter(outward -> sees(fact.who()))
                .map(outward -> retold(fact, outward, inOutwardForm(said, outward)));
    }

    /** Drops the arguments that the outward form does not use, since a client gets the arguments too. */
    private static Message inOutwardForm(Message said, Clause outward) {
        return outward.with(IntStream.range(0, said.arguments().size())
                .mapToObj(index -> outward.english().contains("{" + index + "}")
                        ? said.arguments().get(index)
                        : "")
                .toArray());
    }

    /** Tells whether they may know all that a clause says of this creature. */
    boolean mayKnow(String who, Clause clause) {
        return switch (clause.audience()) {
            case GM -> false;
            case OWNER -> alerted && owns(who);
            case ACTOR -> usesPower || (alerted && owns(who));
            case EVERYONE -> sees(who);
        };
    }

    /** What belongs to no creature is everyone's. */
    private boolean owns(String who) {
        return who.isEmpty() ? witnesses : creatures.contains(who);
    }

    private boolean sees(String who) {
        return witnesses || owns(who);
    }
}
