package io.github.psionics.cli.shortform;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.fight.Fight;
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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Builds one scenario from the short form's phrases, over what a file says or over an empty scene. */
public final class ShortForm<S extends Sheet<S>> {
    private static final String SETTINGS = Key.SETTINGS.id();

    private final ScenarioReader file;
    private final List<Phrase> phrases;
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
        boolean namesACreature =
                Names.find(SETTINGS, file.written(Key.CREATURES).keySet()).isDefined()
                        || phrases.stream()
                                .flatMap(phrase -> phrase.words().stream())
                                .anyMatch(word -> Names.fold(word.value()).equals(SETTINGS));
        this.settings = phrases.stream()
                .flatMap(phrase -> phrase.sheetWords().stream())
                .filter(word -> !namesACreature && Names.fold(word.head()).equals(SETTINGS))
                .toList();
        settings.forEach(word -> once(word.key(), word));
        this.game = file.game(
                system,
                Assignment.over(
                        file.written(Key.SETTINGS),
                        settings.stream().map(word -> word.inside(word.head())).toList()));
        this.rules = game.scene().rulebook();
        this.roles = new Roles(game.scene().names(), open);
        Phrase opening = phrases.get(0);
        this.fightWords = Option.when(
                !sentence.sides().isEmpty() || game.fight().isDefined(),
                () -> new FightWords<>(
                        sentence.sides(), opening.action().isEmpty() ? opening.words() : List.of(), game, roles));
        fightWords
                .filter(fight -> opening.action().isEmpty())
                .forEach(fight -> phrases.set(0, opening.saying(fight.unread())));
    }

    /** Adds the game and the steps to a builder that has the rest of the question, and builds it. */
    public ParsedScenario<S> parse(Scenario.Builder<S> builder, Ask ask, Rulings rulings) {
        StepWords<S> steps =
                new StepWords<>(rules, roles, CommaList.of(game.scene().names(), phrases));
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
        roles.sheets().forEach((name, words) -> {
            described.put(
                    name,
                    Assignment.over(
                            Names.find(
                                            fightWords
                                                    .map(fight -> fight.originalOf(name))
                                                    .getOrElse(name),
                                            written.keySet())
                                    .<Map<String, ?>>map(key -> Plain.object(written.get(key)))
                                    .getOrElse(Map.of()),
                            words));
            if (!words.isEmpty() || !game.scene().has(name)) {
                sheets.put(
                        name,
                        Members.at("creatures." + name, () -> rules.sheetKind().read(described.get(name), rules)));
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
        List<String> everyone =
                fight.sides().values().stream().flatMap(List::stream).toList();
        return scene.fight().isDefined()
                        && scene.play(
                                        fight.playedBy(everyone)
                                                .forRounds(scene.fight().get().round() + 1)
                                                .plan(),
                                        DiceSource.pausing(),
                                        Policy.pausing())
                                instanceof Progress.Awaiting<S> awaiting
                ? awaiting.request().who()
                : everyone.stream().findFirst().orElse("");
    }

    private Option<String> takeActor() {
        Phrase opening = phrases.get(0);
        phrases.set(
                0,
                opening.saying(opening.words().stream()
                        .filter(word -> !word.sets(Phrase.ACTOR))
                        .toList()));
        return Option.ofOptional(Stream.concat(
                        opening.words().stream()
                                .filter(word -> word.sets(Phrase.ACTOR))
                                .map(Assignment::value),
                        file.writtenNames(Key.ACTOR).stream())
                .findFirst());
    }

    private static boolean isAskedAbout(String name, Scenario<?> scenario) {
        Stream<String> listed = Stream.of(scenario.viewer().orElse(List.of()), scenario.byHand(), scenario.allies())
                .flatMap(List::stream);
        Stream<String> measured =
                Stream.of(scenario.of(), scenario.until(), scenario.claim()).flatMap(List::stream);
        String folded = Names.fold(name);
        return listed.map(Names::fold).anyMatch(folded::equals)
                || measured.anyMatch(text -> (" " + Names.fold(text)).contains(" " + folded + "."));
    }

    /** Names that differ only in their digits, such as g1 and g2, are how people number creatures. */
    private void requireNoTypo(String name) {
        List<String> others = Stream.concat(roles.sheets().keySet().stream(), Stream.of(Phrase.ACTOR, Roles.TARGET))
                .filter(other -> !bystanders.contains(other)
                        && !Names.fold(other)
                                .replaceAll("\\d", "")
                                .equals(Names.fold(name).replaceAll("\\d", "")))
                .distinct()
                .toList();
        if (name.length() > 2 && !Names.nearest(name, others).isEmpty()) {
            throw new BadInputException(Names.unknown("creature", name, others).problem()
                    + " To add a creature of that name, use the step enter");
        }
    }

    /** Typed steps replace a file's, unless {@code then} comes first; words before that change the file's steps. */
    private void readSteps(Scenario.Builder<S> builder, StepWords<S> words) {
        List<Action<S>> steps = new ArrayList<>();
        if (phrases.get(0).action().isEmpty()) {
            for (Assignment word : fightWords.isDefined() && !file.has(Key.STEPS)
                    ? phrases.get(0).parameters()
                    : List.<Assignment>of()) {
                throw fightWords.get().unknown(word.key());
            }
            steps.addAll(words.changed(file.writtenSteps(), phrases.get(0).parameters()));
        } else {
            builder.stepChoices(Map.of());
        }
        int next = steps.size();
        for (Phrase phrase : phrases) {
            phrase.action()
                    .forEach(typed -> steps.add(Members.at("steps[" + steps.size() + "]", () -> words.action(phrase))));
        }
        int once = 0;
        for (Phrase phrase : phrases) {
            once = phrase.startsPasses() ? next : once;
            Action<S> step = phrase.action().isDefined() ? steps.get(next++) : null;
            setByRole(phrase, step == null ? "" : step.actor(), step == null ? List.of() : step.targets());
        }
        if (once > 0
                && !file.writtenSteps().isEmpty()
                && phrases.get(0).action().isEmpty()) {
            throw new BadInputException("\"then repeat\" cannot follow a file's steps; list those under \"first\"");
        }
        builder.first(Data.joined(file.first(rules), steps.subList(0, once))).steps(steps.subList(once, steps.size()));
    }

    private void readOptions(Scenario.Builder<S> builder, StepWords<S> words) {
        if (phrases.stream().anyMatch(phrase -> phrase.action().isDefined())) {
            throw new BadInputException("options lists every action, so name none");
        }
        Option<String> named =
                Option.ofOptional(file.writtenNames(Key.ACTOR).stream().findFirst());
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
            throw Names.unknown(
                    "creature or side",
                    word.head(),
                    Data.joined(
                            fightWords.get().groupNames(),
                            List.copyOf(roles.sheets().keySet())));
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
