/** The Order of Guardians: a Laserblade and five powers that need END and no PSI. */
@NullMarked
package io.github.psionics.hyperlite.guardian;

import org.jspecify.annotations.NullMarked;
