package io.github.psionics.cli.shortform;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Kind;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Ask;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Builds one scenario from the short form's phrases, over what a file says or over an empty scene. */
public final class ShortForm<S extends Sheet<S>> {
    private static final String SETTINGS = Key.SETTINGS.id();

    private final ScenarioReader file;
    private final List<Phrase> phrases;
    private final CommaList lists;
    private final Option<FightWords<S>> fightWords;
    private final List<Assignment> settings;
    private final SavedGame<S> game;
    private final Rulebook<S> rules;
    private final Roles roles;
    private final Set<String> given = new HashSet<>();
    private final List<Assignment> byName = new ArrayList<>();
    private final List<String> bystanders = new ArrayList<>();

    /** With {@code open}, any name makes a creature. */
    public ShortForm(ScenarioReader file, Rulebook<S> system, Sentence sentence, boolean open) {
        this.file = file;
        this.phrases = new ArrayList<>(sentence.phrases());
        List<String> names = Data.each(sentence.words(), Assignment::value);
        names.addAll(file.written(Key.CREATURES).keySet());
        boolean isACreature = Names.has(SETTINGS, names);
        this.settings = Data.where(sentence.sheetWords(), word -> !isACreature && Named.same(word.head(), SETTINGS));
        settings.forEach(word -> once(word.key(), word));
        List<Assignment> inside = Data.each(settings, word -> word.inside(word.head()));
        this.game = file.game(system, Assignment.over(file.written(Key.SETTINGS), inside));
        this.rules = game.scene().rulebook();
        this.roles = new Roles(game.scene().names(), open);
        Phrase opening = phrases.get(0);
        List<Assignment> loose = opening.action().isEmpty() ? opening.words() : List.of();
        boolean fights = !sentence.sides().isEmpty() || game.fight().isDefined();
        this.fightWords = Option.when(fights, () -> new FightWords<>(sentence.sides(), loose, game, roles));
        if (fights && !loose.isEmpty()) {
            phrases.set(0, opening.saying(fightWords.get().unread()));
        }
        this.lists = CommaList.of(game.scene().names(), new Sentence(sentence.sides(), phrases));
    }

    /** Adds the game and the steps to a builder that has the rest of the question, and builds it. */
    public ParsedScenario<S> parse(Scenario.Builder<S> builder, Ask ask, Rulings rulings) {
        StepWords<S> steps = new StepWords<>(rules, roles, lists);
        Option<String> advised = ask == Ask.ADVISE ? takeActor() : Option.none();
        if (ask == Ask.OPTIONS) {
            readOptions(builder, steps);
        } else {
            readSteps(builder, steps);
        }
        // What is said of one creature by name outranks what is said of all the targets.
        byName.forEach(this::setByName);
        Map<String, ?> written = file.written(Key.CREATURES);
        Map<String, Map<String, ?>> described = new LinkedHashMap<>();
        Map<String, S> sheets = new LinkedHashMap<>();
        Kind<S> kind = rules.sheetKind();
        roles.sheets().forEach((name, words) -> {
            String original = fightWords.map(fight -> fight.originalOf(name)).getOrElse(name);
            Option<Object> inFile = Names.find(original, written.keySet()).map(written::get);
            Map<String, ?> sheet = Assignment.over(Plain.object(inFile.getOrElse(Map.of())), words);
            described.put(name, sheet);
            if (!words.isEmpty() || !game.scene().has(name)) {
                sheets.put(name, Members.at("creatures." + name, () -> kind.read(sheet, rules)));
            }
        });
        Scene<S> scene = game.scene().with(sheets).withRulings(rulings);
        Option<Fight<S>> fight = fightWords.map(words -> words.fight(scene));
        if (ask == Ask.ADVISE && fight.isDefined()) {
            builder.actor(advised.getOrElse(() -> nextToAct(fight.get(), scene)));
        }
        Scenario<S> scenario =
                builder.game(game.withScene(scene).withFight(fight)).build();
        bystanders.removeIf(name -> isAskedAbout(name, scenario));
        bystanders.forEach(this::requireNoTypo);
        return new ParsedScenario<>(scenario, scene, described, roles.sheets(), bystanders);
    }

    /** Returns whom a fight that is under way would ask next, or else the first of the first side. */
    private static <S extends Sheet<S>> String nextToAct(Fight<S> fight, Scene<S> scene) {
        List<String> everyone = Data.flattened(fight.sides().values());
        for (FightProgress progress : scene.fight()) {
            Plan<S> nextRound =
                    fight.playedBy(everyone).forRounds(progress.round() + 1).plan();
            if (scene.play(nextRound, DiceSource.pausing(), Policy.pausing())
                    instanceof Progress.Awaiting<S> awaiting) {
                return awaiting.request().who();
            }
        }
        return everyone.stream().findFirst().orElse("");
    }

    private Option<String> takeActor() {
        Phrase opening = phrases.get(0);
        List<Assignment> typed = Data.where(opening.words(), word -> word.sets(Phrase.ACTOR));
        phrases.set(0, opening.saying(Data.where(opening.words(), word -> !typed.contains(word))));
        return typed.isEmpty() ? writtenActor() : Option.some(typed.get(0).value());
    }

    private Option<String> writtenActor() {
        return Option.ofOptional(file.writtenNames(Key.ACTOR).stream().findFirst());
    }

    private static boolean isAskedAbout(String name, Scenario<?> scenario) {
        List<List<String>> listed = List.of(scenario.viewer().orElse(List.of()), scenario.byHand(), scenario.allies());
        List<String> measured = Data.flattened(List.of(scenario.of(), scenario.until(), scenario.claim()));
        return Names.has(name, Data.flattened(listed))
                || measured.stream().anyMatch(text -> (" " + Names.fold(text)).contains(" " + Names.fold(name) + "."));
    }

    /** Names that differ only in their digits, such as g1 and g2, are how people number creatures. */
    private void requireNoTypo(String name) {
        Set<String> known = new LinkedHashSet<>(roles.sheets().keySet());
        known.addAll(List.of(Phrase.ACTOR, Roles.TARGET));
        Predicate<String> isNumbered = other -> Named.same(other.replaceAll("\\d", ""), name.replaceAll("\\d", ""));
        List<String> others = Data.where(known, other -> !bystanders.contains(other) && !isNumbered.test(other));
        if (name.length() > 2 && !Names.nearest(name, others).isEmpty()) {
            throw new BadInputException(Names.unknown("creature", name, others).problem()
                    + " To add a creature of that name, use the step enter");
        }
    }

    /** Typed steps replace a file's, unless {@code then} comes first; words before that change the file's steps. */
    private void readSteps(Scenario.Builder<S> builder, StepWords<S> words) {
        List<Phrase> typed = new ArrayList<>(phrases);
        List<Action<S>> steps = new ArrayList<>();
        Phrase loose = typed.get(0).action().isEmpty() ? typed.remove(0) : Phrase.of(List.of());
        if (typed.size() == phrases.size()) {
            builder.stepChoices(Map.of());
        } else if (fightWords.isDefined()
                && !file.has(Key.STEPS)
                && !loose.parameters().isEmpty()) {
            throw fightWords.get().unknown(loose.parameters().get(0));
        } else {
            steps.addAll(words.changed(file.writtenSteps(), loose.parameters()));
        }
        int written = steps.size();
        int once = 0;
        for (Phrase phrase : typed) {
            once = phrase.startsPasses() ? steps.size() : once;
            steps.add(Members.at("steps[" + steps.size() + "]", () -> words.action(phrase)));
        }
        setByRole(loose, "", List.of());
        for (int index = 0; index < typed.size(); index++) {
            Action<S> step = steps.get(written + index);
            setByRole(typed.get(index), step.actor(), step.targets());
        }
        if (once > 0 && written > 0) {
            throw new BadInputException("\"then repeat\" cannot follow a file's steps; list those under \"first\"");
        }
        builder.first(Data.joined(file.first(rules), steps.subList(0, once))).steps(steps.subList(once, steps.size()));
    }

    private void readOptions(Scenario.Builder<S> builder, StepWords<S> words) {
        if (phrases.stream().anyMatch(phrase -> phrase.action().isDefined())) {
            throw new BadInputException("options lists every action, so name none");
        }
        Option<String> named = writtenActor();
        Option<List<String>> aimed = Option.when(file.has(Key.TARGETS), file.writtenNames(Key.TARGETS));
        List<String> allies = file.writtenNames(Key.ALLIES);
        for (Assignment word : phrases.get(0).parameters()) {
            String role =
                    Names.pick("word", word.key(), List.of(Phrase.ACTOR, Roles.TARGET, Roles.TARGETS, Key.ALLIES.id()));
            if (role.equals(Phrase.ACTOR)) {
                named = Option.some(word.value());
            } else if (role.equals(Key.ALLIES.id())) {
                allies = words.creatures(word);
            } else {
                aimed = Option.some(words.targets(word));
            }
        }
        String actor = named.getOrElse(roles::actor);
        roles.acts(actor);
        List<String> targets = aimed.getOrElse(() -> roles.usualTargetsOf(actor));
        roles.aimedAt(targets);
        allies.forEach(roles::appears);
        builder.actor(actor).targets(targets).allies(allies);
        setByRole(phrases.get(0), actor, targets);
    }

    private void setByRole(Phrase phrase, String actor, List<String> targets) {
        for (Assignment word : phrase.sheetWords()) {
            List<String> players =
                    roles.owner(word).isDefined() ? List.of() : roles.playing(word.head(), actor, targets);
            if (!players.isEmpty()) {
                once(players + word.inside(word.head()).key(), word);
                players.forEach(name -> roles.sheet(name).add(word.inside(word.head())));
            } else if (!settings.contains(word)) {
                byName.add(word);
            }
        }
    }

    private void setByName(Assignment word) {
        once(word.key(), word);
        Option<String> owner = roles.owner(word);
        if (owner.isEmpty() && fightWords.isDefined() && !roles.isNamedByAStep(word.head())) {
            List<String> known = fightWords.get().groupNames();
            known.addAll(roles.sheets().keySet());
            throw Names.unknown("creature or side", word.head(), known);
        }
        String name = owner.getOrElse(word.head());
        if (owner.isEmpty() && !roles.isNamedByAStep(name)) {
            bystanders.add(name);
        }
        roles.sheet(name).add(word.inside(name));
    }

    private void once(String place, Assignment word) {
        if (!given.add(Names.fold(place))) {
            throw Plain.twice(word.key());
        }
    }
}
