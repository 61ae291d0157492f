package org.example.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.SavedGame;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Progress.Awaiting;
import io.github.psionics.play.SheetWords;
import io.github.psionics.text.Markdown;
import io.github.psionics.text.Message;
import io.github.psionics.text.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The back end of a chat bot, for any system. Each player rolls its creature's dice, and the GM plays everyone else. */
final class ChatBot<S extends Sheet<S>> {
    static final String GM = "gm";
    private static final Message NOT_NOW = Message.of("bot.not-now", "You cannot do that now.");

    /** One chat message, for one user's eyes. */
    record Post(String user, String markdown) {}

    /** All that the bot has to store: the game, which holds the secret seed, and each player's creature. */
    record Saved(String game, Map<String, String> creatures) {}

    private final Deque<Saved> history = new ArrayDeque<>();
    private final Map<String, String> creatures;
    private final SeededDice dice;
    private Progress<S> play;

    ChatBot(Rulebook<S> rules, Saved saved) {
        SavedGame<S> game = SavedGame.read(saved.game(), rules);
        creatures = new TreeMap<>(saved.creatures());
        dice = game.generator().getOrElse(SeededDice::unpredictable);
        play = game.resume(diceSource(), Policy.pausing());
    }

    Saved save() {
        return new Saved(SavedGame.of(play).withGenerator(dice).toJson(), Map.copyOf(creatures));
    }

    /** Takes a command such as {@code /harm target:guard amount:2d6+1d4}. The host's steps are the GM's alone. */
    List<Post> act(String user, String name, Map<String, String> options) {
        return privately(user, () -> {
            Rulebook<S> rules = play.scene().rulebook();
            Action<S> action = rules.parseAction(name, options);
            boolean allowed = user.equals(GM)
                    || (plays(user, action.actor()) && rules.ownActions().contains(action.type()));
            if (!allowed || play instanceof Awaiting) {
                return List.of(post(user, List.of(NOT_NOW)));
            }
            Saved before = save();
            List<Post> posts = goOn(play.scene().begin(action, diceSource()));
            history.push(before);
            return posts;
        });
    }

    /** Takes the reply to a prompt: an option, faces such as {@code 4 5}, {@code total 9}, or {@code roll}. */
    List<Post> reply(String user, String text) {
        return play instanceof Awaiting<S> waiting
                        && plays(user, waiting.request().who())
                ? privately(user, () -> goOn(waiting.reply(text, dice)))
                : List.of(post(user, List.of(NOT_NOW)));
    }

    /** Takes back the last action. The dice go on, so that no one can replay a roll that they have seen. */
    List<Post> undo(String user) {
        if (!user.equals(GM) || history.isEmpty()) {
            return List.of(post(user, List.of(NOT_NOW)));
        }
        Saved before = history.pop();
        creatures.putAll(before.creatures());
        play = SavedGame.read(before.game(), play.scene().rulebook()).resume();
        return List.of(post(GM, List.of(Message.of("bot.undone", "The last action is taken back."))));
    }

    List<Post> show(String user, String creature) {
        return privately(
                user,
                () -> List.of(post(
                        user,
                        user.equals(GM)
                                ? SheetWords.of(play.scene(), creature).lines()
                                : plays(user, creature)
                                        ? SheetWords.forItsPlayer(play.scene(), creature)
                                                .lines()
                                        : List.of(NOT_NOW))));
    }

    private List<Post> goOn(Progress<S> next) {
        play = next;
        List<Post> posts = new ArrayList<>(List.of(post(GM, next.viewForGm().brief())));
        creatures.forEach((user, creature) -> {
            PlayerView view = next.viewFor(creature);
            if (!view.isEmpty()) {
                posts.add(post(user, view.brief()));
            }
        });
        next.results().forEach(result -> creatures.replaceAll((user, creature) -> result.nameAfter(creature)));
        return posts;
    }

    private boolean plays(String user, String creature) {
        return user.equals(GM) || (creatures.containsKey(user) && Named.same(creatures.get(user), creature));
    }

    private DiceSource diceSource() {
        return DiceSource.pausing().onlyFor(creatures.values(), DiceSource.random(dice));
    }

    /** Bad input changes nothing, and only the user who gave it hears why. */
    private static List<Post> privately(String user, Supplier<List<Post>> command) {
        try {
            return command.get();
        } catch (BadInputException error) {
            return List.of(post(user, List.of(Message.of("bot.error", "{0}", error.getMessage()))));
        }
    }

    private static Post post(String user, List<Message> lines) {
        return new Post(user, Markdown.chat(lines, Wording.english()));
    }
}
