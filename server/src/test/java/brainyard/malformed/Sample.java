package brainyard.malformed;

import brainyard.support.TestServer;
import java.util.List;
import java.util.regex.Pattern;

/** A valid request. Each {@code $blank} in it stands for something that {@link Owner} makes. */
public record Sample(String method, String address, String body) {
    static final Pattern BLANK = Pattern.compile("\\$(\\w+)");

    private static final String ALL = """
            GET /
            GET /health
            GET /assets/$asset
            POST /api/tables {'game': 'river', 'players': ['A', 'B'], 'seating': 'shared', \
            'options': {'limit': 20, 'puzzle': $puzzle}}
            POST /api/tables {'game': 'guess', 'players': ['A'], 'seating': 'separate', 'capacity': 3, 'options': \
            {'piles': 2, 'positions': 6, 'cut': 'fair', 'studySeconds': 30, 'rankOnly': [0], 'training': false}}
            GET /api/tables/$rowing
            GET /api/tables/$rowing/events
            POST /api/tables/$rowing/moves {'seat': 0, 'n': 1, 'move': {'type': 'cross', 'aboard': ['farmer', 'goose']}}
            POST /api/tables/$guessing/moves {'seat': 0, 'n': 3, 'move': {'type': 'guess', 'card': 'QH'}}
            POST /api/tables/$invitation/seats {'name': 'Cy', 'options': ['rankOnly']}
            GET /api/tables/$finished/seats/$zero
            POST /api/tables/$lobby/close
            POST /api/tables/$duel/end
            POST /api/tables/$studying/advance?step=study
            DELETE /api/tables/$lobby/seats/$one
            POST /api/tables/$finished/rematch
            GET /api/players
            POST /api/players {'name': 'Ben'}
            POST /api/players/import $export
            PATCH /api/players/$player {'name': 'Anna'}
            DELETE /api/players/$player
            POST /api/players/$player/link
            DELETE /api/players/$linked/devices/this
            DELETE /api/players/$linked/devices/others
            GET /api/players/$veteran/progress
            GET /api/players/$veteran/export.json
            GET /api/players/$veteran/export.csv
            GET /api/puzzles
            GET /api/puzzles/new?level=easy
            GET /api/puzzles/daily/$date
            POST /api/puzzles/solution {'cast': [{'id': 'a', 'rows': true, 'weight': 2, 'cost': 2, 'figure': 'cat'}, \
            {'id': 'b'}], 'boat': {'seats': 2, 'maxWeight': 5}, 'rules': [{'type': 'outnumbers', 'who': ['a'], 'whom': ['b']}]}
            POST /api/decks/preview 4C 2H 7D 10S
            POST /api/decks {'player': 'Ana', 'name': 'Mine', 'order': '4C 2H 7D 10S'}
            GET /api/decks
            GET /api/decks/$deck
            PATCH /api/decks/$deck {'name': 'Ours', 'notes': {'2': 'A swan'}}
            DELETE /api/decks/$deck
            GET /api/decks/$drilling/drill
            POST /api/decks/$deck/drill {'type': 'lesson', 'position': 1}
            POST /api/decks/$deck/drill {'type': 'practice', 'asks': ['card', 'after'], 'from': 1, 'to': 4, 'seconds': 60}
            POST /api/decks/$drilling/drill/moves {'n': 1, 'move': {'type': 'answer', 'answer': 'QH'}}
            GET /t/$guessing
            GET /t/$rowing/screen
            GET /t/$finished/review?run=0
            GET /t/$finished/replay?run=0
            POST /t/$rowing/moves {'seat': 0, 'n': 1, 'move': {'type': 'cross', 'aboard': ['farmer']}}
            POST /t/$lobby/directions {'type': 'drop', 'seat': 1}
            POST /t/$invitation/join name=Ana&known.$player=Ana&option=rankOnly
            GET /t/$rowing/news
            POST /t/$finished/rematch
            GET /join?code=$lobby
            GET /play/$guess
            POST /play/$river where=here&seats=2&name0=Ana&name1=Ben&options.limit=20
            POST /play/$guess where=friend&seats=1&name0=Ana&options.piles=2&options.positions=6&options.cut=fair\
            &options.studySeconds=30&seats.rankOnly=0
            POST /train player=$player&level=2
            GET /farm-walk
            GET /progress
            GET /players/new
            POST /players/new name=Ben
            POST /players/import?name=Ben $export
            GET /players/$veteran?like=$pastGuess&all=1
            GET /players/$veteran/games?page=1
            GET /players/$veteran/games/$pastGuess
            GET /players/$veteran/games/$pastRiver/review?run=0
            GET /players/$veteran/games/$pastRiver/replay?run=0
            GET /players/$player/settings
            POST /players/$player/settings name=Anna
            POST /players/$player/pick picked=true
            POST /players/$player/face face=3
            POST /players/$player/link
            POST /players/$player/delete
            POST /players/$linked/remove-here
            POST /players/$linked/remove-elsewhere
            GET /link/$secret
            POST /link/$secret name=Anna
            POST /link/$secret merge=yes
            GET /puzzles
            POST /puzzles/soloist player=$player
            GET /puzzles/campaign/$entry
            GET /daily
            GET /daily/$date
            GET /puzzles/shared/$word
            POST /puzzles/play source=shared/$word&where=here&seats=2&player=$player&player=2
            POST /puzzles/play source=daily/$date&table=$finished
            GET /puzzles/maker?from=$word
            POST /puzzles/maker title=Mine&figure=FARMER&weight=1&cost=1&figure=FOX&weight=1&cost=1&figure=GOOSE&weight=1\
            &cost=1&rows=0&seats=2&maxWeight=5&member=0&member=1&member=2&clause=0&rule=harms&who0=1&whom0=2&unless0=0
            POST /puzzles/maker member=0&figure=FARMER&weight=1&cost=1&rows=0&seats=2&add=FOX&addRule=outnumbers&remove=0&removeRule=0
            GET /decks
            GET /decks/new?from=mine&order=4C+2H+7D+10S&player=$player
            POST /decks/new name=Mine&player=Ana&order=4C+2H+7D+10S&reversed=on&keep=10S+7D+2H+4C
            GET /decks/$deck
            POST /decks/$deck/name name=Ours
            POST /decks/$deck/delete
            GET /decks/$deck/lessons/$one
            POST /decks/$deck/lessons/$one note1=A+swan&turn=2
            POST /decks/$deck/lessons/$one note1=A+swan&test=1
            POST /decks/$due/review
            POST /decks/$deck/practice ask=card&ask=before&from=1&to=4&seconds=60
            GET /decks/$drilling/drill
            GET /decks/$drilling/drill/screen
            POST /decks/$drilling/drill/moves {'n': 1, 'move': {'type': 'answer', 'answer': 'QH'}}
            """;

    public static List<Sample> all() {
        return ALL.lines().map(Sample::parse).toList();
    }

    public static Sample parse(String line) {
        String[] parts = line.split(" ", 3);
        return new Sample(parts[0], parts[1], parts.length > 2 ? parts[2].replace('\'', '"') : "");
    }

    /** The method and the path, with a star for each parameter. */
    public String route() {
        return method + " " + BLANK.matcher(address.split("\\?", 2)[0]).replaceAll("*");
    }

    /** The request as a new device sends it, about things of its own. */
    public Call prepare(TestServer server) {
        Owner owner = new Owner(server);
        String filled = owner.fill(body);
        return new Call(
                method, owner.fill(address), owner.cookie(), filled.startsWith("{") ? Call.JSON : Call.FORM, filled);
    }

    @Override
    public String toString() {
        return method + " " + address;
    }
}
