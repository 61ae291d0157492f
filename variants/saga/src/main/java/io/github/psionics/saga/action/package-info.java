/** What a creature can do besides using a power: maintain, release, stand up and learn. */
@NullMarked
package io.github.psionics.saga.action;

import org.jspecify.annotations.NullMarked;
