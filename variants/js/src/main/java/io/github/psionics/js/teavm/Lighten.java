package io.github.psionics.js.teavm;

import io.github.psionics.text.Message;
import io.github.psionics.text.Wording;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;
import org.teavm.parsing.ClassRefsRenamer;

/** Runs in the compiler, and takes out work that JavaScript has no use for. */
final class Lighten implements ClassHolderTransformer {
    private static final Set<String> SENTENCE_MAKERS = Set.of(Wording.class.getName(), Message.class.getName());

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (SENTENCE_MAKERS.contains(type.getName())) {
            useJoinedText(type);
        }
        type.getMethods().forEach(method -> method.getModifiers().remove(ElementModifier.SYNCHRONIZED));
        ClassReaderSource classes = context.getHierarchy().getClassSource();
        Redirect.forEachInstruction(type, instruction -> lighten(instruction, classes));
    }

    private static void useJoinedText(ClassHolder type) {
        ClassRefsRenamer renamer = new ClassRefsRenamer(
                new ReferenceCache(),
                name -> name.equals(StringBuilder.class.getName()) ? JoinedText.class.getName() : name);
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            type.removeMethod(method);
            type.addMethod(renamer.rename(method));
        }
    }

    private static void lighten(Instruction instruction, ClassReaderSource classes) {
        if (instruction instanceof MonitorEnterInstruction || instruction instanceof MonitorExitInstruction) {
            // There is one thread, and any lock at all would give every object a field for its monitor.
            instruction.replace(new EmptyInstruction());
        } else if (instruction instanceof CastInstruction cast
                && cast.getTargetType() instanceof ValueType.Object target
                && isInterface(classes.get(target.getClassName()))) {
            // Checking for an interface is slow, and a wrong object still fails at the first call on it.
            cast.setWeak(true);
        }
    }

    private static boolean isInterface(@Nullable ClassReader type) {
        return type != null && type.hasModifier(ElementModifier.INTERFACE);
    }
}
