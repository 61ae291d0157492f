/** The Order of Guardians: a Laserblade and five powers that need END and no PSI. */
package io.github.psionics.hyperlite.guardian;
