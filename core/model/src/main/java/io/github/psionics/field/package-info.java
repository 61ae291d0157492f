/**
 * The typed descriptions of sheet fields, parameters and results. JSON, help, typo suggestions and a host's forms all
 * derive from them. <em>Plain data</em> here means {@code Long}, {@code Boolean}, {@code String}, null, and lists and
 * string-keyed maps of those.
 */
package io.github.psionics.field;
