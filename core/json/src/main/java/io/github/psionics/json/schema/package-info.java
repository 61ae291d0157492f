/** The parts of the JSON Schema. */
@NullMarked
package io.github.psionics.json.schema;

import org.jspecify.annotations.NullMarked;
