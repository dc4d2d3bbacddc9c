//! The flags that say which cards a verb is about.

use anyhow::{Result, ensure};
use deck_core::{Deck, Pack, Rules};

use super::cards;
use crate::{
    input::{InputFlags, LayoutFlags, Source},
    output::FormatFlag,
};

#[derive(clap::Args)]
pub struct DeckFlags {
    /// Cards such as AS, 10H or Q♣, and J for a joker
    #[arg(value_name = "CARD", conflicts_with = "input")]
    pub cards: Vec<String>,
    #[command(flatten)]
    pub file: InputFlags,
    #[command(flatten)]
    layout: LayoutFlags,
    /// In a table, the column of cards, by its heading or its number from 1 [default: all]
    #[arg(long, value_name = "COLUMN", conflicts_with = "cards", help_heading = "Input")]
    card_column: Option<String>,
    /// The kind of pack: standard, piquet (7 to A) or euchre (9 to A) [default: standard]
    #[arg(long, value_name = "KIND")]
    deck: Option<Pack>,
    /// How many packs [default: 1]
    #[arg(long, value_name = "K")]
    packs: Option<usize>,
    /// How many jokers in all [default: 2 for each standard pack]
    #[arg(long, value_name = "N")]
    jokers: Option<usize>,
    /// What neighbours may not share: any of suit, rank and sequence, or none
    #[arg(long, value_name = "LIST", default_value_t)]
    pub rules: Rules,
    #[command(flatten)]
    pub output: FormatFlag,
}

impl DeckFlags {
    pub fn packs(&self) -> Result<Deck> {
        let deck = Deck::new(self.deck.unwrap_or_default(), self.packs.unwrap_or(1), self.jokers)?;
        ensure!(!deck.is_empty(), "--packs 0 leaves no cards");
        Ok(deck)
    }

    pub fn given_or_packs(&self) -> Result<Deck> {
        let Some(source) = self.file.given(&self.cards)? else {
            self.file.mention_unread_pipe();
            return self.packs();
        };
        let chose_packs = self.deck.is_some() || self.packs.is_some() || self.jokers.is_some();
        ensure!(!chose_packs, "give either the cards, or --deck, --packs and --jokers");
        self.read(&source)
    }

    pub fn read(&self, source: &Source) -> Result<Deck> {
        source.read(|log| cards::read(source, &self.layout, self.card_column.as_deref(), log))
    }
}
