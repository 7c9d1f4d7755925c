//! Follows a page's instructions as far as they place letters. Their names are the PDF standard's.

use std::collections::BTreeMap;
use std::rc::Rc;

use hayro_syntax::content::UntypedIter;
use hayro_syntax::object::{Dict, Name, Object};
use hayro_syntax::page::{Page, Resources};
use tiny_skia::Transform;

use super::font::Font;
use super::layout::Letter;

/// Instructions, letters, and bytes of the forms that are drawn.
const MOST_WORK: usize = 3_000_000;
const DEEPEST_FORM: usize = 8;

#[derive(Clone, Default)]
struct State {
    to_page: Transform,
    font: Option<Rc<Font>>,
    size: f32,
    letter_spacing: f32,
    word_spacing: f32,
    stretch: f32,
    leading: f32,
    line_start: Transform,
    pen: Transform,
}

#[derive(Default)]
pub struct Painter {
    pub has_pictures: bool,
    letters: Vec<Letter>,
    /// By the text that defines each.
    fonts: BTreeMap<Vec<u8>, Rc<Font>>,
    work: usize,
}

fn transform([sx, ky, kx, sy, tx, ty]: [f32; 6]) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

impl State {
    fn start_line(&mut self, start: Transform) {
        (self.line_start, self.pen) = (start, start);
    }

    fn next_line(&mut self, right: f32, up: f32) {
        self.start_line(self.line_start.pre_translate(right, up));
    }

    fn advance(&mut self, distance: f32) {
        self.pen = self.pen.pre_translate(distance * self.stretch, 0.0);
    }
}

impl Painter {
    /// With y going down. There are none once the document has taken too much work.
    pub fn letters_of(&mut self, page: &Page) -> Option<Vec<Letter>> {
        let to_page = transform(page.initial_transform(true).as_coeffs().map(|number| number as f32));
        self.follow(
            page.operations(),
            page.resources(),
            State { to_page, stretch: 1.0, ..State::default() },
            0,
        )?;
        Some(std::mem::take(&mut self.letters))
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work;
        (self.work <= MOST_WORK).then_some(())
    }

    fn follow(
        &mut self,
        mut steps: UntypedIter,
        resources: &Resources,
        mut state: State,
        depth: usize,
    ) -> Option<()> {
        let mut saved = Vec::new();
        while let Some(step) = steps.next() {
            self.spend(1)?;
            let numbers: Vec<f32> = step
                .operands()
                .filter_map(
                    |operand| if let Object::Number(number) = operand { Some(number.as_f32()) } else { None },
                )
                .collect();
            match (&**step.operator, &numbers[..], step.operands().next()) {
                (b"q", ..) if saved.len() < 1000 => saved.push(state.clone()),
                (b"Q", ..) => state = saved.pop().unwrap_or(state),
                (b"cm", ..) if let Ok(matrix) = numbers[..].try_into() => {
                    state.to_page = state.to_page.pre_concat(transform(matrix))
                }
                (b"BT", ..) => state.start_line(Transform::identity()),
                (b"Tm", ..) if let Ok(matrix) = numbers[..].try_into() => state.start_line(transform(matrix)),
                (b"Td", &[right, up], _) => state.next_line(right, up),
                (b"TD", &[right, up], _) => {
                    state.leading = -up;
                    state.next_line(right, up);
                }
                (b"Tc", &[spacing], _) => state.letter_spacing = spacing,
                (b"Tw", &[spacing], _) => state.word_spacing = spacing,
                (b"Tz", &[percent], _) => state.stretch = percent / 100.0,
                (b"TL", &[leading], _) => state.leading = leading,
                (b"Tf", &[size], Some(Object::Name(name))) => {
                    (state.font, state.size) = (resources.get_font(name).map(|font| self.font(&font)), size)
                }
                (b"T*" | b"'" | b"\"", ..) => {
                    if let [word_spacing, letter_spacing] = numbers[..] {
                        (state.word_spacing, state.letter_spacing) = (word_spacing, letter_spacing);
                    }
                    state.next_line(0.0, -state.leading);
                    if let Some(text @ Object::String(_)) = step.operands().last() {
                        self.paint(text, &mut state)?;
                    }
                }
                (b"Tj", _, Some(text)) => self.paint(text, &mut state)?,
                (b"TJ", _, Some(Object::Array(pieces))) => {
                    pieces.iter::<Object>().try_for_each(|piece| self.paint(&piece, &mut state))?
                }
                (b"BI", ..) => self.has_pictures = true,
                (b"Do", _, Some(Object::Name(name))) if depth < DEEPEST_FORM => {
                    self.draw(name, resources, state.clone(), depth)?
                }
                _ => {}
            }
        }
        Some(())
    }

    fn font(&mut self, font: &Dict) -> Rc<Font> {
        Rc::clone(self.fonts.entry(font.data().to_vec()).or_insert_with(|| Rc::new(Font::read(font))))
    }

    /// A picture, or a form with instructions of its own.
    fn draw(&mut self, name: &Name, resources: &Resources, mut state: State, depth: usize) -> Option<()> {
        let Some(object) = resources.get_x_object(name) else { return Some(()) };
        if object.dict().get::<Name>("Subtype").is_some_and(|kind| kind.as_str() == "Image") {
            self.has_pictures = true;
            return Some(());
        }
        state.to_page =
            state.to_page.pre_concat(object.dict().get("Matrix").map(transform).unwrap_or_default());
        let (own, steps) =
            (object.dict().get("Resources").map(Resources::new), object.decoded().unwrap_or_default());
        self.spend(steps.len() / 8)?;
        self.follow(UntypedIter::new(&steps), own.as_ref().unwrap_or(resources), state, depth + 1)
    }

    /// A string, or a number that moves the pen back.
    fn paint(&mut self, piece: &Object, state: &mut State) -> Option<()> {
        match (piece, state.font.clone()) {
            (Object::Number(back), _) => state.advance(-back.as_f32() / 1000.0 * state.size),
            (Object::String(codes), Some(font)) => {
                self.spend(4 * codes.as_bytes().len())?;
                for bytes in codes.as_bytes().chunks(font.code_bytes) {
                    let code = bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
                    let (at, width) = (state.to_page.pre_concat(state.pen), font.width(code) * state.size);
                    self.letters.push(Letter {
                        text: font.text(code),
                        x: at.tx,
                        y: at.ty,
                        width: (width * state.stretch * at.sx).abs(),
                        size: (state.size * at.sy).abs(),
                    });
                    let word_spacing = if bytes == b" " { state.word_spacing } else { 0.0 };
                    state.advance(width + state.letter_spacing + word_spacing);
                }
            }
            _ => {}
        }
        Some(())
    }
}
