package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.cli.shortform.Assignment;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.shortform.CommaList;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.shortform.Sentence;
import io.github.psionics.cli.shortform.ShortForm;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What the words and options of a command ask: a system or a file, the short form's phrases, and the rulings. */
final class Question<S extends Sheet<S>> {
    private final Invocation call;
    private final ScenarioReader file;
    private final Option<ScenarioFile> source;
    private final boolean fromFile;
    private final Rulebook<S> system;
    private final Rulings rulings;
    private final Sentence sentence;
    private final Set<String> warnedOf = new HashSet<>();

    private Question(Invocation call, Option<ScenarioFile> source, Rulebook<S> system) {
        List<String> words = call.words();
        this.call = call;
        this.source = source;
        this.file = source.map(ScenarioFile::reader).getOrElse(() -> new ScenarioReader(Map.of()));
        this.fromFile = source.isDefined();
        this.system = system;
        this.rulings = HouseRules.read(call, system).rulings();
        if (call.command().needsAFight() && !file.has(Key.FIGHT) && !Sentence.namesSides(words)) {
            throw new BadInputException((fromFile ? "the file has no \"fight\", so " : "")
                    + "name the sides with \"vs\" between them, as in: " + Sentence.EXAMPLE);
        }
        this.sentence = Sentence.parse(words.subList(1, words.size()), system);
    }

    static Question<?> of(Invocation call) {
        String known = String.join(", ", call.systems().ids());
        call.requireWords(1, Integer.MAX_VALUE, "name a scenario file or a system: " + known);
        String first = call.words().get(0);
        boolean fromFile = !Names.has(first, call.systems().ids())
                && (first.matches("-|[^=]*[./\\\\][^=]*") || Files.isRegularFile(UserFiles.path(first)));
        Option<ScenarioFile> source = Option.when(fromFile, () -> ScenarioFile.read(first, call));
        Rulebook<?> system = fromFile
                ? source.get().reader().system(call.systems())
                : call.systems().get(first);
        return new Question<>(call, source, system);
    }

    Option<ScenarioFile> source() {
        return source;
    }

    /** Tells whether play starts from anything but a file's game as it stands. */
    boolean setsTheGame() {
        boolean sameRulings =
                file.written(Key.RULINGS).entrySet().containsAll(rulings.write().entrySet());
        return !fromFile
                || !sameRulings
                || !sentence.sides().isEmpty()
                || !sentence.sheetWords().isEmpty();
    }

    CommaList lists() {
        return CommaList.of(file.written(Key.CREATURES).keySet(), sentence);
    }

    Rulebook<S> system() {
        return system;
    }

    /** Tells whether the file or an option gives this key. */
    boolean gives(CommandOption option) {
        return call.has(option) || option.key().exists(file::has);
    }

    /** Returns the scenario at some point of each axis, after a last change by the command. */
    ParsedScenario<S> parse(Ask ask, List<Axis.Point> points, Consumer<Scenario.Builder<S>> change) {
        Scenario.Builder<S> builder = Scenario.builder(ask, system.scene());
        file.fill(builder, ask);
        applyOptions(builder);
        change.accept(builder);
        Sentence said = sentence;
        Rulings chosen = rulings;
        // The action comes first, since it decides which step takes another axis's word.
        List<Axis.Point> actions = Data.where(points, point -> point.axis().isAction());
        for (Axis.Point point : Data.joined(actions, Data.where(points, other -> !actions.contains(other)))) {
            Assignment word = point.word();
            if (setsARuling(word)) {
                chosen = chosen.and(Rulings.read(Map.of(word.key(), word.typed()), system));
            } else if (word.sets(Key.REPEAT.id())) {
                Members.at(Key.REPEAT, () -> ScenarioReader.set(builder, Key.REPEAT, word.typed()));
            } else {
                said = said.varied(point, system);
            }
        }
        boolean fileHasSteps = file.has(Key.STEPS) || file.has(Key.PAUSED) || file.has(Key.FIGHT);
        boolean hasSteps = fileHasSteps || said.namesAnAction() || !said.sides().isEmpty();
        if (!hasSteps && ask != Ask.OPTIONS && !(fromFile && gives(CommandOption.OF))) {
            throw new BadInputException("name an action; 'psionics rules " + system.id() + "' lists them");
        }
        ParsedScenario<S> parsed = new ShortForm<>(file, system, said, !fromFile).parse(builder, ask, chosen);
        // Of several actions that are compared, only some may have a use for a creature.
        for (String name : actions.isEmpty() ? Data.where(parsed.bystanders(), warnedOf::add) : List.<String>of()) {
            call.terminal().warn("note: no step names the new creature " + Names.quote(name));
        }
        return fromFile || call.has(CommandOption.AS_GIVEN) ? parsed : parsed.withPowersKnown();
    }

    /** Where a parameter has a ruling's name, as Palladium's boost does, the value tells which of them is meant. */
    private boolean setsARuling(Assignment word) {
        boolean isAParameter = system.actions().stream().anyMatch(action -> word.setsAnyOf(action.params()));
        return Names.find(word.key(), system.rulings())
                .exists(ruling -> !isAParameter || Names.has(word.value(), ruling.values()));
    }

    private void applyOptions(Scenario.Builder<S> builder) {
        if (call.has(CommandOption.DICE) || call.has(CommandOption.TOTALS)) {
            builder.dice(List.of()).totals(List.of());
        }
        for (CommandOption option : call.options().keySet()) {
            for (Key key : option.key()) {
                Members.at(key, () -> ScenarioReader.set(builder, key, option.value(call.all(option), lists())));
            }
        }
    }
}
