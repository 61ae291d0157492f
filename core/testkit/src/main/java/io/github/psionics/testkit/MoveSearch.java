package io.github.psionics.testkit;

import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A seeded search for all that a system can do. A move is a find if it says something that no earlier one did, and
 * later games set out from finds, so the search reaches what only a long run of right steps leads to.
 */
final class MoveSearch<S extends Sheet<S>> {
    private static final int FEWEST_GAMES = 400;
    private static final int MOST_GAMES = 10_000;
    private static final int ORDINARY_MOVES = 200;
    private static final int ROLLS_PER_RULING = 4;

    final List<Move<S>> finds = new ArrayList<>();
    final List<Move<S>> ordinary = new ArrayList<>();
    final Set<String> clashes = new TreeSet<>();
    final Set<String> unreached = new TreeSet<>();
    final Set<String> idleRulings = new TreeSet<>();
    final UnpaidCosts unpaidCosts = new UnpaidCosts();

    private final RandomPlay<S> play;
    private final Set<String> said = new HashSet<>();
    private final Map<String, String> templates = new HashMap<>();

    MoveSearch(Generators<S> generators) {
        Rulebook<S> rules = generators.rules();
        play = new RandomPlay<>(rules, generators.hints(), 0);
        rules.readings().forEach(reading -> note(reading.with()));
        for (ActionType<S> action : rules.ownActions()) {
            action.readings().forEach(reading -> note(reading.with()));
            unreached.add(action.id());
        }
        unreached.addAll(rules.reactionIds());
        rules.powers().forEach(power -> power.readings().forEach(reading -> note(reading.with())));
        for (Ruling<?> ruling : rules.rulings()) {
            ruling.values().stream().skip(1).forEach(value -> idleRulings.add(setting(ruling, value)));
        }
        for (int game = 0; game < (unreached.isEmpty() && idleRulings.isEmpty() ? FEWEST_GAMES : MOST_GAMES); game++) {
            play.game(start()).forEach(this::observe);
        }
    }

    private Scene<S> start() {
        if (finds.isEmpty() || play.data().oneIn(2)) {
            return play.scene();
        }
        Move<S> find = play.data().pick(finds);
        return play.data().oneIn(4) ? find.scene() : find.roll().scene();
    }

    private void observe(Move<S> move) {
        Result<S> result = move.roll();
        String action = move.action().type().id();
        boolean isNew = said.add(action + " " + result.outcome());
        for (Line line : result.explain().lines()) {
            for (String key : note(line.message())) {
                isNew |= said.add(action + " " + key);
            }
        }
        if (isNew) {
            finds.add(move);
        } else if (ordinary.size() < ORDINARY_MOVES && result.refusal().isEmpty()) {
            ordinary.add(move);
        }
        unpaidCosts.observe(result);
        if (result.refusal().isEmpty()) {
            unreached.remove(action);
        }
        for (Tape.Entry entry : result.tape().entries()) {
            if (entry instanceof Tape.Answered offer
                    && move.rules().reactionIds().contains(offer.choice())) {
                unreached.remove(offer.choice());
            }
        }
        result.consulted().forEach(ruling -> vary(move, ruling));
    }

    /** Returns the keys of a message and of those inside it, and remembers their templates. */
    private List<String> note(Object part) {
        List<String> keys = new ArrayList<>();
        if (part instanceof Message message) {
            String known = templates.computeIfAbsent(message.key(), key -> message.english());
            if (!known.equals(message.english())) {
                clashes.add(message.key() + " is both \"" + known + "\" and \"" + message.english() + "\"");
            }
            keys.add(message.key());
            keys.addAll(note(message.arguments()));
        } else if (part instanceof List<?> parts) {
            parts.forEach(each -> keys.addAll(note(each)));
        }
        return keys;
    }

    private <E> void vary(Move<S> move, Ruling<E> ruling) {
        for (E value : ruling.values()) {
            String setting = setting(ruling, value);
            for (int attempt = 0; attempt < ROLLS_PER_RULING && idleRulings.contains(setting); attempt++) {
                Option<List<Object>> changed = gistUnder(move.again(attempt), ruling.to(value));
                Option<List<Object>> usual = gistUnder(move.again(attempt), ruling.to(ruling.standard()));
                if (changed.isDefined() && usual.isDefined() && !changed.equals(usual)) {
                    idleRulings.remove(setting);
                }
            }
        }
    }

    private Option<List<Object>> gistUnder(Move<S> move, Rulings rulings) {
        Move<S> ruled = move.in(move.scene().withRulings(rulings));
        return ruled.guarded(() -> RandomPlay.wellFormed(() -> PlayLaws.gist(ruled.roll())));
    }

    private static String setting(Ruling<?> ruling, Object value) {
        return ruling.id() + "=" + Names.of(value);
    }
}
