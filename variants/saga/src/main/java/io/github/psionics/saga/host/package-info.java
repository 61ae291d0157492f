/** What the host's steps and older saved games mean for a Saga sheet. Not exported. */
@NullMarked
package io.github.psionics.saga.host;

import org.jspecify.annotations.NullMarked;
