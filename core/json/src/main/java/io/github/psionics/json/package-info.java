/** Scenarios, saved games and answers: the one document that the command line, hosts and other languages share. */
package io.github.psionics.json;
