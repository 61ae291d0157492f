/** Fills the gaps in TeaVM's class library. Whole classes that it lacks are under {@code org.teavm.classlib}. */
@NullMarked
package io.github.psionics.js.teavm;

import org.jspecify.annotations.NullMarked;
