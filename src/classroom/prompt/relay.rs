//! A session's console at a prompt, which hands every output to the face.

use std::cell::Cell;
use std::rc::Rc;

use crate::base::limits::Stop;
use crate::classroom::face::{Event, Face};
use crate::script::console::Screens;
use crate::script::{Console, Output};

pub struct Relay {
    pub face: Rc<dyn Face>,
    /// Set while it is a lesson that runs, and not the user's code.
    pub is_reading: Cell<bool>,
}

impl Console for Relay {
    fn show(&self, output: Output) -> Result<(), Stop> {
        self.face.receive(if self.is_reading.get() { Event::Reading(output) } else { Event::Result(output) })
    }

    fn screens(&self) -> Option<&dyn Screens> {
        self.face.screens()
    }
}
