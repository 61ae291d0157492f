/**
 * Fields of sheets and parameters of actions. Each is declared once with its name, meaning and range, and can be read
 * from and written as plain data: maps, lists, strings, whole numbers, booleans and null.
 */
@NullMarked
package io.github.psionics.field;

import org.jspecify.annotations.NullMarked;
