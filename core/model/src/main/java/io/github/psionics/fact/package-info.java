/** The typed facts that an explanation is made of, each with its words and with what a player may know of it. */
package io.github.psionics.fact;
