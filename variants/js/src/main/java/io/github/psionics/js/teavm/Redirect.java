package io.github.psionics.js.teavm;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Runs in the compiler, and turns each call that a stand-in {@link Replaces} into a call of it. */
public final class Redirect implements TeaVMPlugin, ClassHolderTransformer {
    private final Map<MethodReference, Method> standIns = new HashMap<>();

    @Override
    public void install(TeaVMHost host) {
        for (Method standIn : Stream.of(JdkStandIns.class, JacksonStandIns.class)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .toList()) {
            Replaces mark = standIn.getAnnotation(Replaces.class);
            if (mark != null) {
                List<Class<?>> signature = new ArrayList<>(List.of(standIn.getParameterTypes()));
                signature.add(standIn.getReturnType());
                standIns.put(
                        new MethodReference(mark.value(), standIn.getName(), signature.toArray(Class<?>[]::new)),
                        standIn);
            }
        }
        host.add(this);
        host.add(new Lighten());
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(JdkStandIns.class.getName())) {
            return;
        }
        forEachInstruction(type, instruction -> {
            if (instruction instanceof InvokeInstruction call) {
                redirect(call, type.getName());
            }
        });
    }

    static void forEachInstruction(ClassHolder type, Consumer<Instruction> change) {
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                method.getProgram().getBasicBlocks().forEach(block -> block.forEach(change));
            }
        }
    }

    private void redirect(InvokeInstruction call, String caller) {
        MethodReference old = call.getMethod();
        List<ValueType> types = new ArrayList<>(List.of(old.getSignature()));
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            types.add(0, ValueType.object(old.getClassName()));
            arguments.add(0, call.getInstance());
        }
        ValueType[] signature = types.toArray(ValueType[]::new);
        Method standIn = standIns.get(new MethodReference(old.getClassName(), old.getName(), signature));
        if (standIn != null
                && caller.startsWith(standIn.getAnnotation(Replaces.class).callsIn())) {
            call.setInstance(null);
            call.setType(InvocationType.SPECIAL);
            call.setArguments(arguments.toArray(Variable[]::new));
            call.setMethod(new MethodReference(standIn.getDeclaringClass().getName(), old.getName(), signature));
        }
    }
}
