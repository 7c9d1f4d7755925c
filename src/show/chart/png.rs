//! A chart as PNG. Its font is built in, so that it looks the same everywhere.

use std::collections::BTreeSet;

use tiny_skia::{FillRule, LineJoin, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::Chart;
use super::scene::{Anchor, Label, Paint, Pixel, Shape};
use crate::show::palette::Rgb;

/// Sharp enough for print.
const ZOOM: f32 = 2.0;

struct Painter {
    pixmap: Pixmap,
    font: Face<'static>,
    lacking: BTreeSet<char>,
}

impl Chart {
    /// Gives also the characters that the font lacks.
    pub fn to_png(&self) -> (Vec<u8>, BTreeSet<char>) {
        let scene = self.scene();
        let [width, height] = [scene.width, scene.height].map(|side| (side as f32 * ZOOM) as u32);
        let mut painter = Painter {
            pixmap: Pixmap::new(width, height).expect("a scene has a size"),
            font: Face::parse(epaint_default_fonts::UBUNTU_LIGHT, 0).expect("the font is built in"),
            lacking: BTreeSet::new(),
        };
        painter.draw(&Shape::Blocks {
            corners: vec![((0.0, 0.0), (scene.width, scene.height))],
            paint: Paint::Paper,
        });
        scene.shapes.iter().for_each(|shape| painter.draw(shape));
        let mut bytes = Vec::new();
        let mut encoder = ::png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(::png::ColorType::Rgba);
        crate::show::image::finish_png(encoder, painter.pixmap.data());
        (bytes, painter.lacking)
    }
}

fn brush(paint: Paint) -> tiny_skia::Paint<'static> {
    let (Rgb(red, green, blue), mut brush) = (paint.color(), tiny_skia::Paint::default());
    brush.set_color_rgba8(red, green, blue, u8::MAX);
    brush
}

fn through(points: impl Iterator<Item = Pixel>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, (x, y)) in points.enumerate() {
        if index == 0 { path.move_to(x as f32, y as f32) } else { path.line_to(x as f32, y as f32) }
    }
    path
}

impl Painter {
    fn draw(&mut self, shape: &Shape) {
        let zoom = Transform::from_scale(ZOOM, ZOOM);
        match shape {
            Shape::Strokes { lines, paint, width, dashes } => {
                let dash = StrokeDash::new(dashes.to_vec(), 0.0);
                let stroke =
                    Stroke { width: *width as f32, line_join: LineJoin::Round, dash, ..Stroke::default() };
                for line in lines {
                    // One path that crosses itself often is far slower than its parts. Dashes need it whole.
                    let length = if dashes.is_empty() { 16 } else { line.len() };
                    for start in (0..line.len()).step_by(length) {
                        if let Some(path) = through(line[start..].iter().take(length + 2).copied()).finish() {
                            self.pixmap.stroke_path(&path, &brush(*paint), &stroke, zoom, None);
                        }
                    }
                }
            }
            Shape::Blocks { corners, paint } => {
                let brush = tiny_skia::Paint { anti_alias: false, ..brush(*paint) };
                for &((left, top), (right, bottom)) in corners {
                    let [left, top, right, bottom] =
                        [left, top, right, bottom].map(|side| (side as f32 * ZOOM).round());
                    if let Some(block) =
                        Rect::from_ltrb(left, top, right, bottom).filter(|_| left < right && top < bottom)
                    {
                        self.pixmap.fill_rect(block, &brush, Transform::identity(), None);
                    }
                }
            }
            Shape::Markers { places, outline, radius, paint } => {
                let marker = through(outline.iter().map(|(x, y)| (x * radius, y * radius))).finish();
                let Some(marker) = marker.or_else(|| PathBuilder::from_circle(0.0, 0.0, *radius as f32))
                else {
                    return;
                };
                for &(x, y) in places {
                    let there = zoom.pre_translate(x as f32, y as f32);
                    self.pixmap.fill_path(&marker, &brush(*paint), FillRule::Winding, there, None);
                }
            }
            Shape::Label(label) => self.write(label, zoom),
        }
    }

    fn write(&mut self, label: &Label, zoom: Transform) {
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for character in label.words.chars() {
            let glyph = self.font.glyph_index(character).unwrap_or_else(|| {
                self.lacking.insert(character);
                ttf_parser::GlyphId(0)
            });
            self.font.outline_glyph(glyph, &mut pen);
            pen.left += f32::from(self.font.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let units = f32::from(self.font.units_per_em());
        let before = match label.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => pen.left / 2.0,
            Anchor::End => pen.left,
        };
        let scale = label.size() as f32 / units;
        let there = zoom.pre_translate(label.at.0 as f32, label.at.1 as f32).pre_rotate(-label.turn as f32);
        let there = there.pre_scale(scale, -scale).pre_translate(-before, 0.0);
        let Some(path) = pen.path.finish() else { return };
        // The font is a light one, and an outline gives it the usual weight, or bold.
        let weight = Stroke { width: units * if label.is_title { 0.06 } else { 0.02 }, ..Stroke::default() };
        self.pixmap.fill_path(&path, &brush(label.paint), FillRule::Winding, there, None);
        self.pixmap.stroke_path(&path, &brush(label.paint), &weight, there, None);
    }
}

/// Puts letters side by side in one path.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
