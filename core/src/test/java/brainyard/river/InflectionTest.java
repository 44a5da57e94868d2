package brainyard.river;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Puzzles;
import brainyard.text.Language;
import brainyard.text.MessageFiles;
import brainyard.text.Wording;
import brainyard.web.river.RiverWords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The catalogue alone can give a language its cases and genders. This one is made up. */
class InflectionTest {
    /** Objects end in -m and guards in -s. Articles and verbs end in -o for a male, -a for a female and -i for several. */
    private static final String LANGUAGE = """
  common.verbatim = {text}
  common.list-and = {earlier} e {last}
  common.list-or = {earlier} u {last}
  figure.fox.one = {form, select, gender {m} acc {vulpom} gen {vulpos} other {vulpo}}
  figure.goose.one = {form, select, gender {f} acc {ansam} gen {ansas} other {ansa}}
  figure.cabbage.one = {form, select, gender {m} acc {kolom} gen {kolos} other {kolo}}
  figure.girl.one = {form, select, gender {f} acc {pelam} gen {pelas} other {pela}}
  figure.wolf.one = {form, select, gender {m} acc {lupom} gen {lupos} other {lupo}}
  figure.wolf.many = {form, select, acc {lupim} other {lupi}}
  figure.sheep.one = {form, select, gender {f} acc {ovam} gen {ovas} other {ova}}
  figure.sheep.many = {form, select, acc {ovim} other {ovi}}
  figure.the = {form, select, gender {{noun}} other {{noun_gender, select, f {la} other {lo}} {noun}}}
  figure.any = {form, select, gender {{noun}} other {{noun_gender, select, f {una} other {uno}} {noun}}}
  figure.all = li {nouns}
  figure.numbered = {form, select, gender {{noun}} other {{noun} {number}}}
  river.danger.harms = {place, select, boat {En navo} other {En ripa}} {who} \\
    {harm, select, eat {manj} other {kac}}{whoCount, plural, =1 {{who_gender, select, f {a} other {o}}} other {i}} {whom_acc}.
  river.rule.harms-unless = {Who} {harm, select, eat {manj} other {kac}}{who_gender, select, f {a} other {o}} {whom_acc} sin {guards_gen}.
  river.rule.outnumbers = {Who} ne super{whoCount, plural, =1 {o} other {i}} {whom_acc}.
  """;

    private static final Puzzle PUZZLE = Puzzles.read("""
  {"cast": [{"id": "girl", "rows": true}, {"id": "fox", "rows": true}, {"id": "goose", "rows": true}, {"id": "cabbage"},
            {"id": "wolf1"}, {"id": "wolf2"}, {"id": "sheep1"}, {"id": "sheep2"}],
   "boat": {"seats": 3},
   "rules": [{"type": "harms", "who": ["fox", "wolf2"], "whom": ["goose"], "unless": ["girl"]},
             {"type": "harms", "who": ["goose"], "whom": ["cabbage"], "unless": ["girl", "fox"]},
             {"type": "harms", "who": ["fox"], "whom": ["sheep1", "sheep2"], "unless": ["goose"]},
             {"type": "outnumbers", "who": ["wolf1", "wolf2"], "whom": ["sheep1", "sheep2"]}]}""");

    @TempDir
    Path folder;

    private List<String> translated(Stream<? extends Wording> sentences) throws IOException {
        Language language = MessageFiles.compile("eo", LANGUAGE, folder);
        return sentences.map(sentence -> sentence.in(language)).toList();
    }

    private static Wording reasonAgainst(String load) {
        River river = new River(PUZZLE);
        return Crossing.judge(river, Position.START, river.group(List.of(load.split(" ", -1))))
                .reason(PUZZLE)
                .orElseThrow();
    }

    @Test
    void aDangerAgreesWithItsAttackersAndPutsItsVictimsInTheirCase() throws IOException {
        assertThat(translated(Stream.of("girl", "girl fox", "girl fox wolf2").map(InflectionTest::reasonAgainst)))
                .containsExactly(
                        "En ripa lo vulpo e lupo 2 manji la ansam.",
                        "En ripa lupo 2 manjo la ansam.",
                        "En ripa la ansa manja lo kolom.");
    }

    @Test
    void aRulePutsItsVictimsAndGuardsInTheirCases() throws IOException {
        assertThat(translated(PUZZLE.allRules().stream().skip(1).map(rule -> RiverWords.rule(PUZZLE, rule))))
                .containsExactly(
                        "La ansa manja lo kolom sin la pelas u lo vulpos.",
                        "Lo vulpo manjo una ovam sin la ansas.",
                        "Li lupi ne superi li ovim.");
    }
}
