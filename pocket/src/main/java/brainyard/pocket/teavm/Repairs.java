package brainyard.pocket.teavm;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Mends faults of TeaVM's class library, whose classes {@link StandIns} cannot replace. The parity test meets each. */
public final class Repairs implements TeaVMPlugin, ClassHolderTransformer {
    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        switch (type.getName()) {
            case "java.nio.charset.impl.UTF8Charset" -> {
                returnNew(
                        Utf8Encoder.class,
                        type.getMethod(new MethodDescriptor("newEncoder", CharsetEncoder.class)),
                        context);
                returnNew(
                        Utf8Decoder.class,
                        type.getMethod(new MethodDescriptor("newDecoder", CharsetDecoder.class)),
                        context);
            }
            // These cut a character to 16 bits before they look up its category, and so take 🦊 for a letter.
            case "java.util.regex.UnicodeCategory", "java.util.regex.UnicodeCategoryScope" ->
                dropCasts(type.getMethod(new MethodDescriptor("contains", int.class, boolean.class)));
            default -> {}
        }
    }

    private static void returnNew(Class<?> coder, MethodHolder method, ClassHolderTransformerContext context) {
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        body.construct(coder, body.var(0, Charset.class)).returnValue();
    }

    private static void dropCasts(MethodHolder method) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof CastIntegerInstruction cast) {
                    AssignInstruction whole = new AssignInstruction();
                    whole.setAssignee(cast.getValue());
                    whole.setReceiver(cast.getReceiver());
                    cast.replace(whole);
                }
            }
        }
    }
}
