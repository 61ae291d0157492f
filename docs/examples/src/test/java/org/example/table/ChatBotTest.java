package org.example.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.SavedGame;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.Rebuke;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ChatBotTest {
    private static final SagaSheet PSION =
            SagaSheet.of(Traits.builder().psicraft(1).build()).knowing(Lightning.POWER, Rebuke.POWER, Metamorph.POWER);
    private static final Scene<SagaSheet> SCENE =
            Saga.standard().scene().with("kira", PSION).with("adept", PSION).with("guard", SagaSheet.BLANK);

    private ChatBot<SagaSheet> bot = new ChatBot<>(
            Saga.standard(),
            new ChatBot.Saved(
                    SavedGame.of(SCENE).withGenerator(SeededDice.of(3)).toJson(),
                    Map.of("ann", "kira", "bo", "adept")));

    private static Map<String, String> byUser(List<ChatBot.Post> posts) {
        return posts.stream().collect(Collectors.toMap(ChatBot.Post::user, ChatBot.Post::markdown));
    }

    @Test
    void aRestartAtTheRebukePromptPlaysOnWithTypedDice() {
        assertThat(byUser(bot.act("ann", "lightning", Map.of("actor", "kira", "target", "adept")))
                        .get("ann"))
                .endsWith("kira is to roll 2d6 for the Psicraft check.");
        Map<String, String> offered = byUser(bot.reply("ann", "1 2"));
        bot = new ChatBot<>(Saga.standard(), bot.save());

        assertThat(offered.get("bo"))
                .isEqualTo("**kira: lightning at adept: not finished**\nDoes adept rebuke lightning? (yes, no)");
        assertThat(offered.get("ann")).endsWith("Dice: kira 4 for the Psicraft check.\nWaiting for adept.");
        assertThat(byUser(bot.reply("ann", "no"))).isEqualTo(Map.of("ann", "**You cannot do that now.**"));
        bot.reply("bo", "yes");
        assertThat(byUser(bot.reply("bo", "7 1")))
                .containsOnlyKeys("bo")
                .allSatisfy((user, text) -> assertThat(text).contains("a d6 has no face 7"));
        bot.reply("bo", "total 11");
        bot.reply("bo", "yes");
        bot.reply("ann", "no");
        bot.reply("ann", "1 1");
        Map<String, String> reflected = byUser(bot.reply("ann", "6 6 6"));

        assertThat(reflected.get("gm"))
                .startsWith("**kira: lightning at adept: failure**")
                .contains("kira 4 for", "adept 12 for", "adept uses rebuke; kira loses 18 hp (now 2)");
        assertThat(reflected.get("ann")).contains("kira loses 18 hp (now 2)").doesNotContain("adept 12");
        assertThat(reflected.get("bo")).contains("adept 12 for").doesNotContain("kira 4", "now 2");
    }

    @Test
    void aSecretPowerReachesOnlyItsPlayerAndTheGm() {
        assertThat(byUser(bot.act("ann", "metamorph", Map.of("actor", "kira", "mimics", "guard"))))
                .containsOnlyKeys("gm", "ann");
        assertThat(byUser(bot.reply("ann", "roll"))).containsOnlyKeys("gm", "ann");
    }

    @Test
    void aPlayerFollowsARenamedCreatureAndUndoTakesItBack() {
        bot.act("gm", "harm", Map.of("target", "kira", "amount", "2d6+1d4+1"));
        bot.reply("ann", "6 5 4");
        bot.act("gm", "rename", Map.of("target", "kira", "name", "@everyone"));

        assertThat(byUser(bot.show("ann", "@everyone")).get("ann")).startsWith("**\\@\u2060everyone, hp 4**");
        bot.undo("gm");
        assertThat(byUser(bot.show("ann", "kira")).get("ann")).startsWith("**kira, hp 4**");
        bot.undo("gm");
        assertThat(byUser(bot.show("gm", "kira")).get("gm")).startsWith("**kira, hp 20**");
    }

    @Test
    void aPlayerCannotTakeTheGmsStepsOrSeeAnothersSheet() {
        ChatBot.Saved before = bot.save();

        assertThat(List.of(
                        bot.act("ann", "mend", Map.of("actor", "kira", "target", "kira", "amount", "9")),
                        bot.act("ann", "lightning", Map.of("actor", "adept", "target", "guard")),
                        bot.show("ann", "adept"),
                        bot.undo("ann")))
                .containsOnly(List.of(new ChatBot.Post("ann", "**You cannot do that now.**")));
        assertThat(bot.save()).isEqualTo(before);
    }
}
