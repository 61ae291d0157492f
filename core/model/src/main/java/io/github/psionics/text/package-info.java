/** Citations and explanations. All text is data: a key, an English template and arguments. */
@NullMarked
package io.github.psionics.text;

import org.jspecify.annotations.NullMarked;
