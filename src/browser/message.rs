//! What the page is told while a request is being carried out.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::shown::Shown;
use crate::classroom::face::Advice;

#[wasm_bindgen(js_namespace = lifeHost)]
extern "C" {
    fn send(message: &str);
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message {
    Result {
        shown: Shown,
    },
    Reading {
        shown: Shown,
    },
    Note {
        text: String,
    },
    NewStep,
    /// A script has asked for that screen.
    Playground,
    Duel,
    Verdict {
        is_passed: bool,
        feedback: Vec<Shown>,
    },
    Advice {
        advice: Advice,
        offer: Option<Start>,
    },
    Gauge {
        share: f64,
    },
    /// A student's script is running, or with no turn has ended.
    Script {
        turn: Option<usize>,
    },
    Panic {
        cause: String,
    },
}

/// What an editor starts with.
#[derive(Serialize)]
pub struct Start {
    pub text: String,
    /// What is selected, in UTF-16 units.
    pub selection: [usize; 2],
}

impl Message {
    pub fn send(&self) {
        send(&serde_json::to_string(self).expect("a message is plain data"));
    }
}
