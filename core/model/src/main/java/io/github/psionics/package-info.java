/** Systems, scenes, actions and results: what every caller starts from. */
package io.github.psionics;
