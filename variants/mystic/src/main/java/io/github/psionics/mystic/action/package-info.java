/** What happens besides the use of an ability: training, a triggering event, letting go, and a new day. */
@NullMarked
package io.github.psionics.mystic.action;

import org.jspecify.annotations.NullMarked;
