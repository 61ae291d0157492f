package io.github.psionics.dice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.BadInputException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.commons.numbers.fraction.BigFraction;

class DiceProperties {
    /** Dice described apart from the class under test. */
    record Pool(int count, int sides, int kept, boolean highest, int less, int constant) {
        Dice dice() {
            Dice all = Dice.of(count, sides).plus(constant).eachLess(less);
            return kept == 0 ? all : highest ? all.keepHighest(kept) : all.keepLowest(kept);
        }

        long total(List<Integer> faces) {
            return constant
                    + faces.stream()
                            .sorted(highest ? Comparator.<Integer>reverseOrder() : Comparator.<Integer>naturalOrder())
                            .limit(kept == 0 ? count : kept)
                            .mapToLong(face -> Math.max(0, face - less))
                            .sum();
        }
    }

    private static Arbitrary<Pool> pools(int mostDice, int mostSides) {
        return Arbitraries.integers()
                .between(0, mostDice)
                .flatMap(count -> Combinators.combine(
                                Arbitraries.integers().between(1, mostSides),
                                Arbitraries.integers().between(0, count),
                                Arbitraries.of(true, false),
                                Arbitraries.of(0, 0, 1, 2, 7),
                                Arbitraries.integers().between(-3, 3))
                        .as((sides, kept, highest, less, constant) ->
                                new Pool(count, sides, kept, highest, less, constant)));
    }

    @Provide
    Arbitrary<Pool> small() {
        return pools(4, 6);
    }

    @Provide
    Arbitrary<Pool> large() {
        return Arbitraries.oneOf(pools(9, 8), pools(60, 1000));
    }

    @Property(seed = "31", tries = 300)
    void waysAreThoseOfEveryThrow(@ForAll("small") Pool pool) {
        Dice dice = pool.dice();
        int all = (int) Math.pow(pool.sides, pool.count);
        TreeMap<Long, BigFraction> chances = new TreeMap<>();
        for (int index = 0; index < all; index++) {
            List<Integer> faces = IntStream.iterate(index, rest -> rest / pool.sides)
                    .limit(pool.count)
                    .mapToObj(rest -> rest % pool.sides + 1)
                    .toList();
            chances.merge(pool.total(faces), BigFraction.of(1, all), BigFraction::add);
        }

        assertThat(dice.distribution().chances()).isEqualTo(chances);
        assertThat(dice.ways().stream().reduce(BigInteger.ZERO, BigInteger::add))
                .isEqualTo(all);
        assertThat(dice.minNatural() + pool.constant)
                .isEqualTo(chances.firstKey().intValue());
        assertThat(dice.maxNatural() + pool.constant)
                .isEqualTo(chances.lastKey().intValue());
    }

    @Property(seed = "32", tries = 40)
    void largeSumsAreThoseOfConvolution(
            @ForAll @IntRange(min = 1, max = 50) int count, @ForAll @IntRange(min = 1, max = 12) int sides) {
        List<BigInteger> fewer = Dice.of(count - 1, sides).ways();
        BigInteger[] convolved = new BigInteger[fewer.size() + sides - 1];
        Arrays.setAll(
                convolved,
                sum -> fewer.subList(Math.max(0, sum - sides + 1), Math.min(fewer.size(), sum + 1)).stream()
                        .reduce(BigInteger.ZERO, BigInteger::add));

        assertThat(Dice.of(count, sides).ways()).containsExactly(convolved);
    }

    @Property(seed = "33", tries = 500)
    void aTotalUsesTheGeneratorExactlyAsItsFacesDo(@ForAll("large") Pool pool, @ForAll long seed) {
        SeededDice forTotal = SeededDice.of(seed);
        SeededDice forFaces = SeededDice.of(seed);
        List<Integer> faces = pool.dice().rollFaces(forFaces);

        assertThat(faces).hasSize(pool.count).allMatch(face -> face >= 1 && face <= pool.sides);
        assertThat(pool.dice().roll(forTotal))
                .isEqualTo(pool.total(faces))
                .isEqualTo(pool.dice().natural(faces) + pool.constant);
        assertThat(forTotal.position()).isEqualTo(forFaces.position());
    }

    @Property(seed = "34", tries = 300)
    void notationReadsBack(@ForAll("large") Pool pool) {
        assertThat(Dice.parse(pool.dice().toString())).isEqualTo(pool.dice()).hasSameHashCodeAs(pool.dice());
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                "",
                "d",
                "D",
                "2",
                "6",
                "0",
                "%",
                "+",
                "-",
                "\u2212",
                " ",
                "kh",
                "kl",
                "less",
                "2147483648",
                "99999999999999999999",
                ".",
                "\u0663",
                "\n");
    }

    @Property(seed = "35", tries = 2000)
    void damagedNotationIsReadOrClearlyRejected(
            @ForAll("large") Pool pool,
            @ForAll @Size(min = 1, max = 3) List<@net.jqwik.api.From("scraps") String> scraps,
            @ForAll @IntRange(max = 30) int place) {
        String text = pool.dice().toString();
        int cut = place % text.length();
        Dice dice;
        try {
            dice = Dice.parse(text.substring(0, cut) + String.join("", scraps) + text.substring(cut + place % 2));
        } catch (BadInputException error) {
            assertThat(error.problem())
                    .containsAnyOf(
                            "is not dice notation", "the limit is", "cannot keep", "cannot drop", "at least 1 side");
            return;
        }
        assertThat(dice.rollNatural(SeededDice.of(place))).isBetween(dice.minNatural(), dice.maxNatural());
    }

    @Property(seed = "36", tries = 200)
    void severalTermsAreTheirSum(
            @ForAll("small") Pool first, @ForAll("small") Pool second, @ForAll boolean less, @ForAll long seed) {
        Dice dice = less ? first.dice().minus(second.dice()) : first.dice().plus(second.dice());
        long sign = less ? -1 : 1;
        TreeMap<Long, BigFraction> chances = new TreeMap<>();
        first.dice()
                .distribution()
                .chances()
                .forEach((one, chance) -> second.dice()
                        .distribution()
                        .chances()
                        .forEach((other, also) ->
                                chances.merge(one + sign * other, chance.multiply(also), BigFraction::add)));
        List<Integer> faces = dice.after(0).rollFaces(SeededDice.of(seed));

        assertThat(dice.distribution().chances()).isEqualTo(chances);
        assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
        assertThat(dice.roll(SeededDice.of(seed)))
                .isEqualTo(first.total(faces.subList(0, first.count))
                        + sign * second.total(faces.subList(first.count, faces.size())));
    }

    @Property(seed = "37", tries = 100)
    void anyTotalOfMixedDiceHasFaces(@ForAll @IntRange(min = -5, max = 14) int total) {
        Dice dice = Dice.parse("2d6-2d4+1d4");
        List<Integer> faces = dice.facesAddingUpTo(total);

        assertThat(dice.natural(faces)).isEqualTo(total);
        assertThat(IntStream.range(0, 5)).allMatch(die -> faces.get(die) >= 1 && faces.get(die) <= dice.sidesOf(die));
    }
}
