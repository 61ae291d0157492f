/** Quick Powers: six powers rolled at random, paid for in END and improved by training. */
@NullMarked
package io.github.psionics.hyperlite.quick;

import org.jspecify.annotations.NullMarked;
