/** What using powers does to a psion: readiness, costs, Burn Out, Strain and recovery. Not exported. */
@NullMarked
package io.github.psionics.saga.psion;

import org.jspecify.annotations.NullMarked;
