/** What a variant's author writes with: rules as pure functions of a table and an action. */
@NullMarked
package io.github.psionics.rule;

import org.jspecify.annotations.NullMarked;
