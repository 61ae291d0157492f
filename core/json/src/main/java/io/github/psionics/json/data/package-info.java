/** Plain data: reading JSON, the members of an object, and the keys of a scenario. */
@NullMarked
package io.github.psionics.json.data;

import org.jspecify.annotations.NullMarked;
