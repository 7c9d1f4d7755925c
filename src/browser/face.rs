//! Hands the events of the prompt and the course to the page.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::film::FilmName;
use super::message::{Message, Start};
use super::playground::Playground;
use super::shown::Shown;
use crate::base::files;
use crate::base::limits::Stop;
use crate::classroom::entry::Offer;
use crate::classroom::face::{Event, Face, Notice};
use crate::classroom::lesson::Verdict;
use crate::script::console::{ScreenError, Screens};
use crate::script::{Console, Output};
use crate::show::animation::Animation;
use crate::world::duel::{Duel, Game, Level};
use crate::world::grid::Grid;
use crate::world::layer::Team;

/// A loop that prints for ever must not bury the page, or its Stop button.
const MOST_OUTPUTS: usize = 2000;
const MOST_FILMS: usize = 100;
/// The cells of older ones can no longer be asked about.
const FILMS_KEPT: usize = 300;

#[derive(Default)]
pub struct PageFace {
    request: Cell<u32>,
    outputs: Cell<usize>,
    films_made: Cell<usize>,
    pub films: RefCell<BTreeMap<FilmName, Animation>>,
    pub playground: RefCell<Option<Playground>>,
    pub game: RefCell<Option<Game>>,
}

impl PageFace {
    pub fn begin(&self, request: u32) {
        self.request.set(request);
        self.outputs.set(0);
        self.films_made.set(0);
    }

    fn shown(&self, output: Output) -> Result<Shown, Stop> {
        let is_picture = matches!(
            output,
            Output::Animation(_) | Output::Grid { .. } | Output::Chart(_) | Output::Saved(_)
        );
        let index = self.films_made.replace(self.films_made.get() + usize::from(is_picture));
        Shown::of(output, |animation| {
            let (name, mut films) = ((self.request.get(), index), self.films.borrow_mut());
            films.insert(name, animation.clone());
            if films.len() > FILMS_KEPT {
                films.pop_first();
            }
            name
        })
    }

    fn result(&self, output: Output) -> Result<Option<Message>, Stop> {
        if self.films_made.get() >= MOST_FILMS {
            self.outputs.set(self.outputs.get().max(MOST_OUTPUTS));
        }
        let earlier = self.outputs.replace(self.outputs.get().saturating_add(1));
        Ok(match earlier {
            ..MOST_OUTPUTS => Some(Message::Result { shown: self.shown(output)? }),
            MOST_OUTPUTS => note("That is as much as one run can show. To keep all of it, use write_file."),
            _ => None,
        })
    }
}

fn note(text: impl Into<String>) -> Option<Message> {
    Some(Message::Note { text: text.into() })
}

fn start(offer: Offer) -> Start {
    let selected = offer.placeholder().unwrap_or(offer.cursor..offer.cursor);
    let selection = [selected.start, selected.end].map(|at| offer.text[..at].encode_utf16().count());
    Start { text: offer.text, selection }
}

impl Face for PageFace {
    fn receive(&self, event: Event) -> Result<(), Stop> {
        let message = match event {
            Event::Result(output) => self.result(output)?,
            Event::Reading(output) => Some(Message::Reading { shown: self.shown(output)? }),
            Event::Failed(diagnostic) => Some(Message::Result { shown: Shown::diagnostic(diagnostic) }),
            Event::Definitions { variables, functions } => {
                Some(Message::Result { shown: Shown::text(&[variables, functions].concat().join("\n")) })
            }
            Event::NewStep => Some(Message::NewStep),
            Event::Reminder(_) => None,
            Event::Verdict(_, Verdict::Pass) => {
                Some(Message::Verdict { is_passed: true, feedback: Vec::new() })
            }
            Event::Verdict(_, Verdict::Fail(feedback)) => Some(Message::Verdict {
                is_passed: false,
                feedback: feedback.into_iter().map(|output| self.shown(output)).collect::<Result<_, _>>()?,
            }),
            Event::Advice(advice, offer) => Some(Message::Advice { advice, offer: offer.map(start) }),
            Event::Notice(Notice::Saved { path, .. }) => {
                note(format!("Saved as {}. It is under Files.", files::shown(&path)))
            }
            Event::Notice(Notice::Kept(kept)) => note(kept.to_string()),
            Event::Notice(Notice::Unsaved) => {
                note("Your notes are not saved. :save FILE keeps them. To go on anyway, do that again.")
            }
            Event::Notice(Notice::Forgotten) => note("All variables and functions are forgotten."),
            Event::Notice(Notice::CellsLeft(0)) => note("That was the last cell."),
            Event::Notice(Notice::CellsLeft(_)) => note("Run :next for the next cell."),
            Event::Notice(Notice::CellChanged(_) | Notice::CellDropped(_) | Notice::TakenBack(_)) => {
                note("Done. Notebooks, at the top of the page, shows cells and lets you edit them.")
            }
            // The others are about typing at a terminal.
            Event::Notice(_) => None,
        };
        message.inspect(Message::send);
        Ok(())
    }

    fn is_attended(&self) -> bool {
        true
    }

    fn takes_offers(&self) -> bool {
        true
    }

    fn screens(&self) -> Option<&dyn Screens> {
        Some(self)
    }
}

/// For a notebook, which has no prompt between it and the face.
impl Console for PageFace {
    fn show(&self, output: Output) -> Result<(), Stop> {
        match output {
            Output::Diagnostic(error) if error.is_error => self.receive(Event::Failed(error)),
            output => self.receive(Event::Result(output)),
        }
    }

    fn screens(&self) -> Option<&dyn Screens> {
        Some(self)
    }
}

/// A worker cannot wait for the user. So the screen opens when the run ends, and the script goes on
/// with what it gave.
impl Screens for PageFace {
    fn watch(&self, grid: Grid) -> Result<Grid, ScreenError> {
        self.playground.replace(Some(Playground::new(grid.clone())));
        Message::Playground.send();
        Ok(grid)
    }

    fn play(&self, duel: Duel, computer: (Team, Level)) -> Result<Duel, ScreenError> {
        self.game.replace(Some(Game::new(duel.clone(), Some(computer))));
        Message::Duel.send();
        Ok(duel)
    }
}
