/** The Saga system: its sheet, its suite of powers, and the rules that every power shares. */
package io.github.psionics.saga;
