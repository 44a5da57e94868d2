package brainyard.order;

import static java.util.Comparator.comparingLong;

import brainyard.order.Records.Column;
import brainyard.order.Records.Field;
import brainyard.text.Message;
import brainyard.text.OrderText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a sheet or a Markdown table. Any other text is a sheet without a header, and keeps its separators. */
record CsvLines(String text, Records records) {
    List<Line> read() {
        String separator = Stream.of("\t", ";", "|", ",")
                .max(comparingLong(mark -> Stream.of(text.split("\n"))
                        .filter(line -> line.contains(mark))
                        .count()))
                .orElseThrow();
        CSVFormat.Builder format =
                CSVFormat.EXCEL.builder().setDelimiter(separator).setLenientEof(false);
        try {
            return read(format.get(), separator);
        } catch (UncheckedIOException unclosedQuote) {
            return read(format.setQuote(null).get(), separator);
        }
    }

    private List<Line> read(CSVFormat format, String separator) {
        List<Line> lines = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            List<String> header = List.of();
            Message place = line(1);
            for (CSVRecord row : parser) {
                if (isHeader(row)) {
                    header = row.toList();
                    lines.add(new Line(place, "header", records.tokeniser().tokensOf(String.join(separator, header))));
                } else {
                    lines.addAll(records.linesOf(place, fields(header, row), separator));
                }
                place = line(parser.getCurrentLineNumber() + 1);
            }
            return lines;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Numbered as an editor would, with no separator of thousands. */
    private static Message line(long number) {
        return OrderText.line(String.valueOf(number));
    }

    private boolean isHeader(CSVRecord row) {
        return row.size() > 1
                && row.stream()
                        .map(heading -> Field.of(heading, "").column())
                        .anyMatch(column -> column != Column.UNNAMED && column != Column.OTHER)
                && row.stream().noneMatch(records::isData);
    }

    /** A row that runs past the header is out of step with it. */
    private static List<Field> fields(List<String> header, CSVRecord row) {
        int named = row.stream().skip(header.size()).allMatch(String::isBlank) ? header.size() : 0;
        return IntStream.range(0, row.size())
                .mapToObj(index -> Field.of(index < named ? header.get(index) : "", row.get(index)))
                .toList();
    }
}
