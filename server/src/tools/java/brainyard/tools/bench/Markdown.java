package brainyard.tools.bench;

import java.util.List;

/** Prints a table whose first column names its rows, and whose other columns hold figures. */
final class Markdown {
    private Markdown() {}

    static void header(String subject, List<String> columns) {
        System.out.println();
        row(subject, columns);
        System.out.println("|---|" + "--:|".repeat(columns.size()));
    }

    static void row(String name, List<String> cells) {
        System.out.println("| " + name + " | " + String.join(" | ", cells) + " |");
    }
}
