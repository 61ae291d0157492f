/** What a variant's author writes with: rules as pure functions of a table and an action. */
package io.github.psionics.rule;
