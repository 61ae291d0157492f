package io.github.psionics.field;

import io.github.psionics.Rulebook;
import java.util.List;

/** The names that plain data may use. Every rulebook is one, so pass the rules in use wherever one is asked for. */
public sealed interface Vocabulary permits Rulebook {
    List<String> powerIds();

    /** Returns every field of a sheet. */
    List<? extends Field<?, ?>> fields();

    /** Returns the kind of a whole sheet. */
    Kind<?> sheetKind();
}
