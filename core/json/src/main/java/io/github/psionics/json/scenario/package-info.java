/** Reading a scenario, checking its names, and the one runner that answers it. */
@NullMarked
package io.github.psionics.json.scenario;

import org.jspecify.annotations.NullMarked;
