/** Quick Powers: six powers rolled at random, paid for in END and improved by training. */
package io.github.psionics.hyperlite.quick;
