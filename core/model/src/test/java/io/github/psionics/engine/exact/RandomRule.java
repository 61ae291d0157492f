package io.github.psionics.engine.exact;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Verdict;
import io.github.psionics.toy.BruteForce;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A rule made of random instructions, which use every part of the table in any order. */
record RandomRule(List<Instruction> instructions) implements Rule<ToySheet> {
    static final int CROWD = 4;
    static final Quantity SEEN = new Quantity("seen", "A digest of every answer that the rule was given.");
    static final List<Quantity> SUMS = List.of(new Quantity("first", "A sum."), new Quantity("second", "Another sum."));

    private static final List<String> NAMES = List.of("c0", "c1", "c2", "c3", "kira");
    private static final List<Dice> DICE = List.of(
            Dice.die(2),
            Dice.die(3).plus(1),
            Dice.of(2, 2),
            Dice.die(4).eachLess(2),
            Dice.of(2, 3).keepLowest(1),
            Dice.NONE.plus(2),
            Dice.of(2, 3));
    private static final Formula COIN = Formula.of(Dice.die(2));

    enum Op {
        CHECK,
        ASK,
        CONTEST,
        AMOUNT,
        REROLL,
        REPEAT,
        CHOOSE,
        EACH,
        SUM,
        GET,
        REPORT,
        APPLY,
        EVERYONE,
        READ,
        WRITE,
        SKIP_IF_ODD
    }

    /** The numbers pick among whatever the operation offers. */
    record Instruction(Op op, int a, int b, int c) {
        /** Returns the most ways in which its dice can fall. */
        long ways() {
            return switch (op) {
                case CHECK -> throwsOf(pick(DICE, b)) * (a % 6 == 3 ? 2 : 1);
                case CONTEST, AMOUNT -> throwsOf(pick(DICE, b));
                case REROLL -> 2;
                case REPEAT -> 1L << (b % 4);
                case EACH -> 1L << members().size();
                default -> 1;
            };
        }

        List<String> members() {
            return IntStream.range(0, b % 5 == 0 ? 2 : 3 + b % 2)
                    .mapToObj(index -> pick(NAMES, c + index))
                    .toList();
        }

        private static long throwsOf(Dice dice) {
            return Math.round(Math.pow(dice.sides(), dice.count()));
        }
    }

    /** Returns rules that start with these operations, go on with any of the others, and stay small enough to replay. */
    static Arbitrary<RandomRule> any(long mostWays, List<Op> first, Op... rest) {
        Arbitrary<List<Instruction>> head = Combinators.combine(first.stream()
                        .map(op -> instruction(Arbitraries.just(op)))
                        .toList())
                .as(list -> list);
        return Combinators.combine(
                        head,
                        instruction(Arbitraries.of(rest)).list().ofMinSize(3).ofMaxSize(10))
                .as((start, more) -> {
                    List<Instruction> kept = new ArrayList<>();
                    long ways = 1;
                    for (Instruction next :
                            Stream.concat(start.stream(), more.stream()).toList()) {
                        if (ways * next.ways() <= mostWays) {
                            ways *= next.ways();
                            kept.add(next);
                        }
                    }
                    return new RandomRule(kept);
                });
    }

    private static Arbitrary<Instruction> instruction(Arbitrary<Op> op) {
        Arbitrary<Integer> number =
                Arbitraries.integers().between(0, 419).withDistribution(net.jqwik.api.RandomDistribution.uniform());
        return Combinators.combine(op, number, number, number)
                .as(Instruction::new)
                .withoutEdgeCases();
    }

    private static <T> T pick(List<T> all, int index) {
        return all.get(index % all.size());
    }

    @Override
    public Verdict resolve(Table<ToySheet> table, Action<ToySheet> action) {
        Run run = new Run(table);
        for (int next = 0; next < instructions.size(); next++) {
            Instruction instruction = instructions.get(next);
            run.follow(instruction);
            next += instruction.op == Op.SKIP_IF_ODD ? (int) (run.seen & 1) : 0;
        }
        table.report(SEEN, run.seen);
        return run.tallies.get(run.tallies.size() - 1).map(sum -> sum - 4).ifPositive(Outcome.SUCCESS, Outcome.FAILURE);
    }

    private static final class Run {
        private final Table<ToySheet> table;
        private final List<Roll> rolls = new ArrayList<>();
        private final List<Each<ToySheet, Integer>> groups = new ArrayList<>();
        private final List<Tally> tallies = new ArrayList<>();
        private long seen;

        Run(Table<ToySheet> table) {
            this.table = table;
            rolls.add(table.actor().check(Check.automatic(), Toy.AIM));
            groups.add(table.each(List.of(), member -> 0));
            tallies.add(() -> 5);
        }

        /** Favours the latest, and never takes the stand-in at the start if there is another. */
        private static <T> T recent(List<T> all, int index) {
            return all.get(all.size() - 1 - index % Math.max(1, all.size() - 1));
        }

        void follow(Instruction it) {
            Creature<ToySheet> who = table.creature(pick(NAMES, it.c));
            Roll roll = recent(rolls, it.c);
            Tally tally = recent(tallies, it.c);
            switch (it.op) {
                case CHECK -> rolls.add(table.actor().check(check(it), Toy.AIM));
                case ASK -> see(ask(roll, it.a, it.b % 6));
                case CONTEST ->
                    see(
                            it.a % 3 == 0
                                    ? roll.marginOver("foe", Formula.of(pick(DICE, it.b)), Toy.AIM)
                                    : bit(roll.holdsAgainst(
                                            "foe",
                                            Formula.of(pick(DICE, it.b)).plus("Luck", it.a % 4 - 1),
                                            tie(it.a),
                                            Toy.AIM)));
                case AMOUNT -> Toy.hurt(who, who.roll(pick(DICE, it.b), Toy.HURT));
                case REROLL -> see(who.rollUntil(3, face -> face != 2, BruteForce.REROLLED));
                case REPEAT ->
                    who.repeat(it.b % 4, creature -> {
                        Toy.hurt(creature, body(creature, it.a, roll, tally));
                        return creature.sheet().hp() > 4 + it.c % 6;
                    });
                case CHOOSE -> see(bit(who.accepts(Toy.PICK)));
                case EACH -> groups.add(table.each(it.members(), member -> body(member, it.a, roll, tally)));
                case SUM -> tallies.add(recent(groups, it.c).sum(amount(it, tally)));
                case GET -> see(tally.get());
                case REPORT -> table.report(pick(SUMS, it.a), tally);
                case APPLY ->
                    recent(groups, it.b)
                            .forEach((member, value) -> Toy.hurt(member, it.a % 3 == 0 ? tally.get() : value));
                case EVERYONE -> table.everyone(creature -> Toy.hurt(creature, 1));
                case READ -> see(who.sheet().hp());
                case WRITE -> who.set(ToySheet.BLANK.withHp(it.a % 9));
                case SKIP_IF_ODD -> {}
            }
        }

        private void see(long answer) {
            seen = seen * 31 + answer;
        }

        private static int bit(boolean answer) {
            return answer ? 1 : 0;
        }

        private static Tie tie(int number) {
            return pick(List.of(Tie.values()), number);
        }

        private static Check check(Instruction it) {
            Dice dice = pick(DICE, it.b);
            Formula formula = Formula.of(dice).plus("Luck", it.c % 3 - 1);
            return switch (it.a % 6) {
                case 0 -> Check.meet(formula, 1 + it.a % 5);
                case 1 -> Check.tiers(formula, List.of(2, 3, 5));
                case 2 -> Check.rollUnder(dice, Formula.fixed("Score", 1 + it.a % 5), tie(it.c));
                case 3 -> Check.opposed(formula, "foe", COIN.plus("Luck", 1), tie(it.c));
                case 4 -> Check.opposed(formula, tie(it.c));
                default -> new Check.Chance(1, dice.count() == 0 ? 1 : dice.sides());
            };
        }

        private static int ask(Roll roll, int question, int number) {
            return switch (question % 5) {
                case 0 -> bit(roll.passes());
                case 1 -> roll.tier();
                case 2 -> bit(roll.atLeast(number));
                case 3 -> bit(roll.isNatural(number));
                default -> roll.total();
            };
        }

        /** What one creature does apart from the others. It throws at most one coin. */
        private static int body(Creature<ToySheet> member, int which, Roll roll, Tally tally) {
            return switch (which % 7) {
                case 0 -> member.roll(Dice.die(2), Toy.HURT);
                case 1 ->
                    bit(roll.holdsAgainst(
                            member.name(), COIN.plus("Hp", member.sheet().hp() % 3), Tie.ACTOR, Toy.AIM));
                case 2 ->
                    bit(roll.passes())
                            + member.check(Check.meet(COIN, 2), Toy.AIM).tier();
                case 3 -> {
                    Toy.hurt(member, member.roll(Dice.die(2), Toy.HURT));
                    yield member.sheet().hp() % 4;
                }
                case 4 -> member.accepts(Toy.PICK) ? 3 : member.roll(Dice.die(2), Toy.HURT);
                case 5 -> roll.marginOver(member.name(), COIN, Toy.AIM);
                default -> (int) (tally.get() % 2) + member.roll(Dice.die(2), Toy.HURT);
            };
        }

        private ToLongFunction<Integer> amount(Instruction it, Tally earlier) {
            long before = seen % 3;
            return switch (it.a % 7) {
                case 0 -> value -> value;
                case 1 -> value -> 7 - 3L * value;
                case 2 -> value -> (long) value * value;
                case 3 -> value -> bit(value == it.b % 3);
                case 4 -> value -> before * value;
                case 5 -> value -> value * earlier.get();
                default -> value -> 2;
            };
        }
    }
}
