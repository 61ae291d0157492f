/** Saved games as plain data, and the migration of older formats. */
@NullMarked
package io.github.psionics.json.save;

import org.jspecify.annotations.NullMarked;
