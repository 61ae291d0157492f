package io.github.psionics.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.ListResourceBundle;
import org.junit.jupiter.api.Test;

class DescriptionsTest {
    private final Descriptions about = Descriptions.of(Toy.RULES);

    @Test
    void eachDescriptionHasAKeyOfItsOwn() {
        List<Message> expected = List.of(
                Message.of("toy.about.action.zap", "On 7 or more, 1d4 damage, which a ward halves."),
                Message.of("toy.about.cost.zap", "nothing"),
                Message.of("toy.about.param.zap.bonus", "What is added to the aim."),
                Message.of("toy.about.field.hp", "Hit points."),
                Message.of("toy.about.question.half", "How is half rounded?"),
                Message.of("toy.about.reason.half", "It is usual."));

        assertThat(List.of(
                        about.summary(Toy.ZAP),
                        about.cost(Toy.ZAP),
                        about.meaning(Toy.ZAP, Toy.BONUS),
                        about.meaning(ToySheet.HP),
                        about.question(Toy.HALF),
                        about.reason(Toy.HALF)))
                .isEqualTo(expected);
        assertThat(about.all()).containsAll(expected);
        assertThat(about.all().stream().map(Message::key))
                .doesNotHaveDuplicates()
                .contains("toy.about.param.harm.amount", "toy.about.field.effects");
    }

    @Test
    void aBundleReplacesOnlyTheDescriptionsThatItHas() {
        Wording french = Wording.from(new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"toy.about.field.hp", "Points de vie."}};
            }
        });
        assertThat(french.of(about.meaning(ToySheet.HP))).isEqualTo("Points de vie.");
        assertThat(french.of(about.meaning(ToySheet.FOCUS))).isEqualTo("Points to spend.");
    }
}
