package brainyard.codegen.messages;

/** What a message does with an argument, which decides the type of the parameter that takes it. */
enum Parameter {
    NUMBER("Number"),
    ANYTHING("Object");

    final String javaType;

    Parameter(String javaType) {
        this.javaType = javaType;
    }

    Parameter stricter(Parameter other) {
        return this == NUMBER ? this : other;
    }
}
