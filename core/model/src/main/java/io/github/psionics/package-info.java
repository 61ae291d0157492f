/** Systems, scenes, actions and results: what every caller starts from. */
@NullMarked
package io.github.psionics;

import org.jspecify.annotations.NullMarked;
