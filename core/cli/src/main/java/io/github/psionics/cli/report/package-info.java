/** Each kind of answer as readable text. */
@NullMarked
package io.github.psionics.cli.report;

import org.jspecify.annotations.NullMarked;
