/** The 22 powers, one to a file. */
package io.github.psionics.saga.power;
