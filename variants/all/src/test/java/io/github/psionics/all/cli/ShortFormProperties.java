package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ShortFormProperties {
    private static final List<String> SOUND = List.of(
            "odds saga lightning actor.psicraft=1 target.dex=14 reactions=rebuke --of damage>=3,outcome --budget 20000",
            "replay saga stun actor=kira target=guard guard.suite=crush,stun then end-turn --dice 4,5,3,6",
            "roll saga enter actor=ally sheet.hp=3 then slam actor=ally targets=a,b --seed 1 --viewer a --markdown",
            "dispute saga lightning --totals 9,9,9 --claim damage=9 --ruling half-rounding=up --budget 20000",
            "odds saga slam targets=2 --vary target.con=3..4 --vary action=slam,stun --csv --budget 20000",
            "roll palladium-redo cast spell=push actor.ki=9 actor.spells.push.level=d6 --seed 1 --json",
            "odds mystic use ability=telepathy --repeat 2 --until actor.lock!=none --budget 20000",
            "options saga actor=kira kira.suite=surge targets=2",
            "play saga surge maxTier=10 --seed 1 --of tier");
    private static final List<String> SCRAPS = List.of(
            "",
            " ",
            ".",
            "..",
            "=",
            ",",
            ":",
            "-",
            "--",
            "%",
            "%s",
            "\\",
            "$1",
            "\0",
            "\n",
            "\u0130",
            "\u2212",
            "\ud800",
            "then",
            "actor",
            "actor.",
            "target",
            "targets=",
            "settings.",
            "do=",
            "none",
            "0",
            "-1",
            "1.5",
            "99999999999999999999");

    record Damage(int word, int place, int cut, String scrap, boolean alone) {
        void to(List<String> words) {
            int index = word % words.size();
            String old = words.get(index);
            int start = place % (old.length() + 1);
            if (alone) {
                words.add(index, scrap);
            } else {
                words.set(index, old.substring(0, start) + scrap + old.substring(Math.min(old.length(), start + cut)));
            }
        }
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of(SOUND);
    }

    @Provide
    Arbitrary<List<Damage>> damages() {
        Arbitrary<Integer> place = Arbitraries.of(IntStream.range(0, 60).boxed().toList());
        return Combinators.combine(
                        place,
                        place,
                        Arbitraries.of(0, 1, 3, 99),
                        Arbitraries.of(SCRAPS),
                        Arbitraries.of(false, false, true))
                .as(Damage::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(2);
    }

    @Property(seed = "1")
    void theLinesAreSoundToBeginWith(@ForAll("lines") String line) {
        assertThat(Run.of(line).answer()).isNotBlank();
    }

    @Property(seed = "20270102", tries = 2_000)
    void damageGivesAnAnswerOrAClearError(@ForAll("lines") String line, @ForAll("damages") List<Damage> damages) {
        List<String> words = new ArrayList<>(Run.words(line));
        damages.forEach(damage -> damage.to(words));
        Run run = Run.of(words, "");
        assertThat(run.status() == 0 ? run.out() : run.complaint())
                .as("%s", words)
                .isNotBlank()
                .doesNotContain("\0", "null");
    }
}
