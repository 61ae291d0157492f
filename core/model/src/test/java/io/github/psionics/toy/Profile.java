package io.github.psionics.toy;

import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/** The part of a toy sheet that has one field of every kind. */
public record Profile(
        Mood mood,
        boolean veteran,
        Option<Integer> rank,
        List<String> known,
        Map<String, Integer> skills,
        String motto) {
    public enum Mood {
        CALM,
        IRATE,
        WORN_OUT
    }

    public static final Profile BLANK = new Profile(Mood.CALM, false, Option.none(), List.of(), Map.of(), "");

    public static final Kind<Profile> KIND = Kind.struct(
            BLANK,
            List.of(
                    Field.of(
                            "mood",
                            "Its mood.",
                            Kind.oneOf(Mood.class),
                            Profile::mood,
                            (p, mood) -> new Profile(mood, p.veteran, p.rank, p.known, p.skills, p.motto)),
                    Field.of(
                            "veteran",
                            "Whether it has fought.",
                            Kind.flag(),
                            Profile::veteran,
                            (p, veteran) -> new Profile(p.mood, veteran, p.rank, p.known, p.skills, p.motto)),
                    Field.of(
                            "rank",
                            "Its rank.",
                            Kind.whole(1, 5).optional(),
                            Profile::rank,
                            (p, rank) -> new Profile(p.mood, p.veteran, rank, p.known, p.skills, p.motto)),
                    Field.of(
                            "known",
                            "Its powers.",
                            Kind.power().list(),
                            Profile::known,
                            (p, known) -> new Profile(p.mood, p.veteran, p.rank, known, p.skills, p.motto)),
                    Field.of(
                            "skills",
                            "Its skills.",
                            Kind.text().mapTo(Kind.whole(0, 9)),
                            Profile::skills,
                            (p, skills) -> new Profile(p.mood, p.veteran, p.rank, p.known, skills, p.motto)),
                    Field.of(
                            "motto",
                            "What it says.",
                            Kind.text(),
                            Profile::motto,
                            (p, motto) -> new Profile(p.mood, p.veteran, p.rank, p.known, p.skills, motto))));
}
