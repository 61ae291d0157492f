/** What powers leave behind, and for how long. */
package io.github.psionics.effect;
