/** The Saga system: its sheet, fields and rulings, and what a power is made of. */
@NullMarked
package io.github.psionics.saga;

import org.jspecify.annotations.NullMarked;
