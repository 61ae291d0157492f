package io.github.psionics;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * The Immutables style of this library's wide values. The generated class is hidden, caches its hash, and carries no
 * annotation that would trouble a user's {@code -Werror} build. A default or derived value may read only those
 * that are declared before it.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.SOURCE)
@Value.Style(
        jdkOnly = true,
        // The safe way reads a volatile field in every getter, and rules call these on every roll.
        unsafeDefaultAndDerived = true,
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        builderVisibility = Value.Style.BuilderVisibility.PACKAGE,
        overshadowImplementation = true,
        allowedClasspathAnnotations = SuppressWarnings.class,
        defaults = @Value.Immutable(lazyhash = true))
public @interface ValueStyle {
    /**
     * The same style for a value whose lists a rule reads on every roll. They are those of {@code List.copyOf}, which the
     * JIT can inline; its maps keep no order.
     */
    @Target(ElementType.TYPE)
    @Retention(RetentionPolicy.SOURCE)
    @Value.Style(
            jdkOnly = true,
            jdk9Collections = true,
            unsafeDefaultAndDerived = true,
            visibility = Value.Style.ImplementationVisibility.PACKAGE,
            builderVisibility = Value.Style.BuilderVisibility.PACKAGE,
            overshadowImplementation = true,
            allowedClasspathAnnotations = SuppressWarnings.class)
    @interface ForRules {}
}
