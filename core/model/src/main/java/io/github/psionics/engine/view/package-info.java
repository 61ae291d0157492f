/** Short accounts of a step, and what each player may know of it. */
@NullMarked
package io.github.psionics.engine.view;

import org.jspecify.annotations.NullMarked;
