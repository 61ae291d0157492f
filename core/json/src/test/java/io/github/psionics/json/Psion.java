package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/** A sheet with a field of every kind, in a system whose zap deals 1d4. */
record Psion(int hp, Profile profile, Effects effects) implements Sheet<Psion> {
    enum Mood {
        CALM,
        IRATE
    }

    record Profile(
            Mood mood,
            boolean veteran,
            Option<Integer> rank,
            List<String> known,
            Map<String, Integer> skills,
            String motto) {}

    static final Psion BLANK =
            new Psion(10, new Profile(Mood.CALM, false, Option.none(), List.of(), Map.of(), ""), Effects.NONE);

    private static final Citation CITED = new Source("psion", "Psions").heading("Zapping");
    // These tests read profiles and never set their parts.
    private static final Kind<Profile> PROFILE = Kind.struct(
            BLANK.profile,
            List.of(
                    Field.of("mood", "Its mood.", Kind.oneOf(Mood.class), Profile::mood, (same, never) -> same),
                    Field.of("veteran", "Whether it has fought.", Kind.flag(), Profile::veteran, (same, never) -> same),
                    Field.of("rank", "Its rank.", Kind.whole(1, 5).optional(), Profile::rank, (same, never) -> same),
                    Field.of("known", "Its powers.", Kind.text().list(), Profile::known, (same, never) -> same),
                    Field.of(
                            "skills",
                            "Its skills.",
                            Kind.text().mapTo(Kind.whole(0, 9)),
                            Profile::skills,
                            (same, never) -> same),
                    Field.of("motto", "What it says.", Kind.text(), Profile::motto, (same, never) -> same)));

    static final ActionType<Psion> ZAP = ActionType.<Psion>builder("zap", CITED, "Deals 1d4.")
            .addRequired(Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .rule(Psion::zap)
            .build();
    static final Rulebook<Psion> RULES = Rulebook.<Psion>builder()
            .id("psion")
            .summary("Psions.")
            .source(CITED.source())
            .blank(BLANK)
            .addSheetFields(Field.number("hp", "Hit points.", -99, 99, Psion::hp, Psion::withHp))
            .addSheetFields(Field.of("profile", "Who it is.", PROFILE, Psion::profile, Psion::withProfile))
            .addSheetFields(
                    Field.readOnly("down", "Whether it has no hit points.", Kind.flag(), sheet -> sheet.hp <= 0))
            .addOtherActions(ZAP)
            .build();
    static final Scene<Psion> DUEL = RULES.scene().with("kira", BLANK).with("guard", BLANK);

    private static Verdict zap(Table<Psion> table, Action<Psion> action) {
        int damage = table.actor().roll(Dice.die(4), CITED.text("damage", "the damage"));
        Psion target = table.target().sheet();
        table.target().set(target.withHp(target.hp - damage));
        table.report(Quantity.DAMAGE, damage);
        return Outcome.SUCCESS;
    }

    private Psion withHp(int points) {
        return new Psion(points, profile, effects);
    }

    Psion withProfile(Profile other) {
        return new Psion(hp, other, effects);
    }

    @Override
    public Psion withEffects(Effects others) {
        return new Psion(hp, profile, others);
    }
}
