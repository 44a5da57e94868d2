package brainyard.web.services;

import brainyard.player.Decks;
import brainyard.player.Exports;
import brainyard.player.Histories;
import brainyard.player.Imports;
import brainyard.player.Players;
import brainyard.river.shelf.Shelf;
import brainyard.table.Tables;
import brainyard.web.game.Catalogue;
import brainyard.web.http.Addresses;
import java.time.Duration;
import java.time.InstantSource;

/** What routes are served from. */
public record Services(
        Catalogue catalogue,
        Tables tables,
        Players players,
        Histories histories,
        Imports imports,
        Exports exports,
        Decks decks,
        Shelf shelf,
        Addresses addresses,
        InstantSource clock,
        Duration heartbeat) {}
