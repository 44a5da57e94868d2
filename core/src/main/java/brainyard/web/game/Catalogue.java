package brainyard.web.game;

import static java.util.Objects.requireNonNull;

import brainyard.game.Game;
import brainyard.game.Refusal;
import brainyard.game.Result;
import brainyard.player.SheetRows;
import brainyard.progress.History;
import brainyard.table.NewTable;
import brainyard.text.ErrorText;
import com.google.gson.JsonObject;
import gg.jte.html.HtmlContent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The games on offer, in the order of the home page. */
public record Catalogue(List<GamePages<?, ?>> pages) {
    public GamePages<?, ?> named(String id) {
        return find(id).orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, ErrorText.noSuchGame()));
    }

    private Optional<GamePages<?, ?>> find(String id) {
        return pages.stream().filter(game -> game.id().equals(id)).findFirst();
    }

    public List<Game<?, ?, ?, ?>> games() {
        return pages.stream().<Game<?, ?, ?, ?>>map(GamePages::game).toList();
    }

    public Map<String, Class<? extends Result>> resultTypes() {
        return byId(page -> page.game().resultType());
    }

    public Map<String, UnaryOperator<JsonObject>> upgrades() {
        return byId(page -> page::upgradeFirstFormat);
    }

    public Map<String, SheetRows<?>> sheetRows() {
        return byId(GamePages::sheetRows);
    }

    public Map<String, Record> totals(History history) {
        return byId(game -> game.totals(history));
    }

    private <T> Map<String, T> byId(Function<GamePages<?, ?>, T> part) {
        Map<String, T> parts = new TreeMap<>();
        pages.forEach(game -> parts.put(game.id(), part.apply(game)));
        return parts;
    }

    /** Every game's panels of a player's progress page. */
    public Map<GamePages.Panel, List<HtmlContent>> panels(PlayerProgress page) {
        Map<GamePages.Panel, List<HtmlContent>> panels = new EnumMap<>(GamePages.Panel.class);
        Stream.of(GamePages.Panel.values()).forEach(place -> panels.put(place, new ArrayList<>()));
        pages.forEach(game -> game.progress(page)
                .forEach((place, panel) -> requireNonNull(panels.get(place)).add(panel)));
        return panels;
    }

    /** Refuses a request that sets one of its game's private options. */
    public NewTable requirePublic(NewTable wanted) {
        for (String option : find(wanted.game()).map(GamePages::privateOptions).orElse(List.of())) {
            Refusal.require(!wanted.options().has(option), ErrorText.unknownField("options." + option));
        }
        return wanted;
    }
}
