package brainyard.web.services;

import brainyard.player.Decks;
import brainyard.player.Exports;
import brainyard.player.Histories;
import brainyard.player.Imports;
import brainyard.player.Players;
import brainyard.river.shelf.Shelf;
import brainyard.table.Tables;
import brainyard.table.WaitingTables;
import brainyard.web.game.Catalogue;
import brainyard.work.Turns;
import java.time.Clock;

/** What routes are served from. */
public record Services(
        Catalogue catalogue,
        Tables tables,
        WaitingTables waiting,
        Players players,
        Histories histories,
        Imports imports,
        Exports exports,
        Decks decks,
        Shelf shelf,
        Turns turns,
        Clock clock) {}
