/** Runs in the build, on the JVM: puts the npm package and the page together from what TeaVM has compiled. */
@NullMarked
package io.github.psionics.js.build;

import org.jspecify.annotations.NullMarked;
