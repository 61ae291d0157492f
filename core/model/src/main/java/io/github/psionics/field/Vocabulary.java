package io.github.psionics.field;

import java.util.List;

/** The names that plain data may use. Every rulebook is one, so pass the rules in use wherever one is asked for. */
public interface Vocabulary {
    List<String> powerIds();

    /** Returns every field of a sheet. */
    List<? extends Field<?, ?>> fields();

    /** Returns the kind of a whole sheet. */
    Kind<?> sheetKind();
}
