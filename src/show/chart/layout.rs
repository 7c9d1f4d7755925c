//! Lays a chart out as a scene.

use textwrap::core::display_width;

use super::axis::{Axis, Extent};
use super::heat::{self, Heat};
use super::scene::{Anchor, Label, Paint, Pixel, Scene, Shape};
use super::trace::{Place, Trace, UNJOINED};
use super::{Bars, Chart, Content, Scale, Series};
use crate::base::text::shortened;
use crate::show::palette::hex;

const WIDTH: f64 = 720.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 350.0;
const LINE_HEIGHT: f64 = 20.0;
const LONGEST_NAME: usize = 22;
const HEAT_LEVELS: usize = 48;

/// Okabe and Ito's colours, which colour-blind readers can tell apart, and dashes and markers for print.
const COLORS: [u32; 6] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9];
const DASHES: [&[f32]; 6] = [&[], &[7.0, 3.0], &[2.0, 3.0], &[9.0, 3.0, 2.0, 3.0], &[4.0, 4.0], &[12.0, 4.0]];
const OUTLINES: [&[Pixel]; 5] = [
    &[],
    &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    &[(0.0, -1.3), (1.2, 0.9), (-1.2, 0.9)],
    &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)],
    &[(0.0, 1.3), (1.2, -0.9), (-1.2, -0.9)],
];

fn paint_of(series: usize) -> Paint {
    Paint::Fixed(hex(COLORS[series % COLORS.len()]))
}

type Ticks = Vec<(f64, String)>;

fn width_of(ticks: &Ticks) -> f64 {
    ticks.iter().map(|(_, label)| display_width(label)).max().unwrap_or(0) as f64 * Label::LETTER
}

/// In the middle of each slot, leaving some out if there are more than `most`.
fn ticks_for(names: &[String], most: usize) -> Ticks {
    let tick = |(index, name): (usize, &String)| {
        ((index as f64 + 0.5) / names.len() as f64, shortened(name, LONGEST_NAME))
    };
    names.iter().enumerate().step_by(names.len().div_ceil(most)).map(tick).collect()
}

struct Layout<'a> {
    chart: &'a Chart,
    left: f64,
    right: f64,
    /// The baseline of the last text under the chart.
    foot: f64,
    shapes: Vec<Shape>,
}

impl Chart {
    pub(super) fn scene(&self) -> Scene {
        let mut layout =
            Layout { chart: self, left: 0.0, right: WIDTH - 30.0, foot: BOTTOM, shapes: Vec::new() };
        let remark = match &self.content {
            Content::Lines(series) => layout.traces(series, true),
            Content::Dots(series) => layout.traces(series, false),
            Content::Bars(bars) => layout.bars(bars),
            Content::Heat(heat) => layout.heat(heat),
        };
        layout
            .label(Label { is_title: true, ..Label::new(&self.title, (WIDTH / 2.0, 26.0), Anchor::Middle) });
        layout.legend();
        if let Some(remark) = remark.or_else(|| self.remark_on_limits()) {
            layout.foot += LINE_HEIGHT;
            layout.label(Label::new(&remark, (layout.left, layout.foot), Anchor::Start));
        }
        Scene {
            width: WIDTH,
            height: (layout.foot + 14.0).ceil(),
            description: self.description(),
            shapes: layout.shapes,
        }
    }
}

impl Layout<'_> {
    fn pixel(&self, (x, y): Place) -> Pixel {
        (self.left + x * (self.right - self.left), BOTTOM - y.clamp(0.0, 1.0) * (BOTTOM - TOP))
    }

    fn label(&mut self, label: Label) {
        self.shapes.extend((!label.words.is_empty()).then_some(Shape::Label(label)));
    }

    fn rules(&mut self, lines: impl IntoIterator<Item = [Place; 2]>, paint: Paint) {
        let lines = lines.into_iter().map(|ends| ends.map(|end| self.pixel(end)).to_vec()).collect();
        self.shapes.push(Shape::Strokes { lines, paint, width: 1.0, dashes: &[] });
    }

    /// Labels both axes, which settles where the chart's left side is.
    fn frame(&mut self, x_ticks: &Ticks, y_ticks: &Ticks) {
        self.left = (width_of(y_ticks) + 38.0).max(64.0);
        for (at, label) in y_ticks {
            self.label(Label::new(label, (self.left - 8.0, self.pixel((0.0, *at)).1 + 4.0), Anchor::End));
        }
        let room = x_ticks.windows(2).map(|pair| pair[1].0 - pair[0].0).fold(1.0, f64::min)
            * (self.right - self.left);
        let is_slanted = width_of(x_ticks) + 4.0 > room;
        for (at, words) in x_ticks {
            let x = self.pixel((*at, 0.0)).0;
            self.label(match is_slanted {
                true => Label { turn: 50.0, ..Label::new(words, (x + 4.0, BOTTOM + 12.0), Anchor::End) },
                false => Label::new(words, (x, BOTTOM + 19.0), Anchor::Middle),
            });
        }
        self.foot += 19.0 + if is_slanted { width_of(x_ticks) * 0.7 } else { 0.0 };
        if !self.chart.x.label.is_empty() {
            self.foot += 23.0;
            self.label(Label::new(
                &self.chart.x.label,
                (self.pixel((0.5, 0.0)).0, self.foot),
                Anchor::Middle,
            ));
        }
        self.label(Label {
            turn: 90.0,
            ..Label::new(&self.chart.y.label, (18.0, (TOP + BOTTOM) / 2.0), Anchor::Middle)
        });
    }

    fn grid(&mut self, x_ticks: &[(f64, String)], y_ticks: &Ticks) {
        self.rules(x_ticks.iter().map(|&(x, _)| [(x, 0.0), (x, 1.0)]), Paint::Lines);
        self.rules(y_ticks.iter().map(|&(y, _)| [(0.0, y), (1.0, y)]), Paint::Lines);
        self.rules([[(0.0, 1.0), (0.0, 0.0)], [(0.0, 0.0), (1.0, 0.0)]], Paint::Fixed(hex(0x7a8491)));
    }

    /// An end that is cut off by the axis gets no cap.
    fn error_bars(&mut self, bars: &[(f64, f64, f64)], paint: Paint) {
        let mut lines = Vec::new();
        for &(x, low, high) in bars {
            lines.push(vec![self.pixel((x, low)), self.pixel((x, high))]);
            let ends = [low, high].into_iter().filter(|end| (0.0..=1.0).contains(end));
            lines.extend(ends.map(|end| self.pixel((x, end))).map(|(x, y)| vec![(x - 4.0, y), (x + 4.0, y)]));
        }
        self.shapes.push(Shape::Strokes { lines, paint, width: 1.3, dashes: &[] });
    }

    fn line(&mut self, series: usize, lines: Vec<Vec<Pixel>>) {
        // Dashes would only blur a line that has a corner in every pixel.
        let is_busy = lines.iter().map(Vec::len).sum::<usize>() > 1500;
        let (width, dashes) = if is_busy { (1.0, DASHES[0]) } else { (2.0, DASHES[series % DASHES.len()]) };
        self.shapes.push(Shape::Strokes { lines, paint: paint_of(series), width, dashes });
    }

    fn markers(&mut self, series: usize, places: Vec<Pixel>) {
        let radius = match places.len() {
            ..200 => 3.3,
            200..2000 => 2.3,
            _ => 1.3,
        };
        self.shapes.push(Shape::Markers {
            places,
            outline: OUTLINES[series % OUTLINES.len()],
            radius,
            paint: paint_of(series),
        });
    }

    /// Like the next two, it gives anything that has to be said under the chart.
    fn traces(&mut self, all: &[Series], is_line: bool) -> Option<String> {
        let (x_axis, y_axis) = (self.chart.x_axis(8), self.chart.y_axis(6));
        self.frame(&x_axis.ticks(), &y_axis.ticks());
        self.grid(&x_axis.ticks(), &y_axis.ticks());
        let mut remark = None;
        for (index, series) in all.iter().enumerate() {
            let trace = Trace::new(series, is_line, x_axis, y_axis);
            let pixels =
                |places: &Vec<Place>| places.iter().map(|&place| self.pixel(place)).collect::<Vec<_>>();
            let (lines, dots) = (trace.lines.iter().map(pixels).collect(), pixels(&trace.dots));
            self.error_bars(&trace.error_bars, paint_of(index));
            self.line(index, lines);
            self.markers(index, dots);
            remark = remark.or(trace.is_unjoined.then(|| UNJOINED.into()));
        }
        remark
    }

    fn bars(&mut self, Bars { names, edges, series: all }: &Bars) -> Option<String> {
        let (y_axis, slots) = (self.chart.y_axis(6), names.len() as f64);
        // Where each slot starts, and the share of it that is left clear.
        let (starts, gap, x_ticks): (Vec<f64>, f64, Ticks) = match edges {
            Some(edges) => {
                let scale =
                    Scale { min: edges.first().copied(), max: edges.last().copied(), ..self.chart.x.clone() };
                let are_whole = edges.iter().all(|edge| (edge.abs() + 0.5).fract() == 0.0);
                let axis =
                    Axis::around(Extent { are_whole, ..Extent::of(edges.iter().copied()) }, &scale, 11);
                (edges.iter().map(|&edge| axis.fraction(edge)).collect(), 0.04, axis.ticks())
            }
            None => ((0..=names.len()).map(|slot| slot as f64 / slots).collect(), 0.25, ticks_for(names, 36)),
        };
        self.frame(&x_ticks, &y_axis.ticks());
        self.grid(&[], &y_axis.ticks());
        for (index, series) in all.iter().enumerate() {
            let (mut corners, mut errors) = (Vec::new(), Vec::new());
            for (slot, value, error) in series.with_errors() {
                let (start, room) =
                    (starts[slot as usize], starts[slot as usize + 1] - starts[slot as usize]);
                let width = room * (1.0 - gap) / all.len() as f64;
                let left = start + room * gap / 2.0 + width * index as f64;
                let (foot, head) = (y_axis.fraction(0.0), y_axis.fraction(value));
                corners
                    .push((self.pixel((left, foot.max(head))), self.pixel((left + width, foot.min(head)))));
                let [low, high] = [value - error, value + error].map(|end| y_axis.fraction(end));
                errors.extend((error > 0.0).then_some((left + width / 2.0, low, high)));
            }
            self.shapes.push(Shape::Blocks { corners, paint: paint_of(index) });
            self.error_bars(&errors, Paint::Ink);
        }
        None
    }

    fn heat(&mut self, whole: &Heat) -> Option<String> {
        let ((heat, remark), axis) = (whole.within(100, 160), whole.axis());
        let (rows, cols) = (heat.rows.len() as f64, heat.column_names.len() as f64);
        self.right = WIDTH - 70.0 - width_of(&axis.ticks());
        let from_top =
            ticks_for(&heat.row_names, 18).into_iter().map(|(at, name)| (1.0 - at, name)).collect();
        self.frame(&ticks_for(&heat.column_names, 20), &from_top);
        let (mut levels, mut numbers) = (vec![Vec::new(); HEAT_LEVELS + 1], Vec::new());
        for (row, values) in heat.rows.iter().enumerate() {
            for (col, value) in values.iter().enumerate().filter_map(|(col, value)| Some((col, (*value)?))) {
                let at = |inward: f64| {
                    self.pixel(((col as f64 + inward) / cols, 1.0 - (row as f64 + inward) / rows))
                };
                let share = axis.fraction(value).clamp(0.0, 1.0);
                levels[(share * HEAT_LEVELS as f64).round() as usize].push((at(0.0), at(1.0)));
                let label =
                    Label::new(&Heat::written(value, axis), (at(0.5).0, at(0.5).1 + 4.5), Anchor::Middle);
                numbers.push(Label { paint: Paint::Fixed(heat::writing_on(share)), ..label });
            }
        }
        for (level, mut corners) in levels.into_iter().enumerate() {
            let height = |offset: f64| self.pixel((0.0, (level as f64 + offset) / HEAT_LEVELS as f64)).1;
            corners.push(((self.right + 16.0, height(0.5)), (self.right + 32.0, height(-0.5))));
            self.shapes.push(Shape::Blocks {
                corners,
                paint: Paint::Fixed(heat::color(level as f64 / HEAT_LEVELS as f64)),
            });
        }
        let fits = |number: &Label| {
            number.words.len() as f64 * Label::LETTER + 4.0 < (self.right - self.left) / cols
        };
        if rows <= 18.0 && numbers.iter().all(fits) {
            self.shapes.extend(numbers.into_iter().map(Shape::Label));
        }
        for (at, words) in axis.ticks() {
            self.label(Label::new(&words, (self.right + 38.0, self.pixel((0.0, at)).1 + 4.0), Anchor::Start));
        }
        self.label(Label {
            turn: 90.0,
            ..Label::new(&heat.scale.label, (WIDTH - 10.0, (TOP + BOTTOM) / 2.0), Anchor::Middle)
        });
        remark
    }

    /// In rows under the chart, where it hides no data.
    fn legend(&mut self) {
        let mut x = WIDTH;
        for (series, words) in self.chart.legend() {
            let width = 58.0 + display_width(words) as f64 * Label::LETTER;
            if x + width > WIDTH {
                (x, self.foot) = (self.left, self.foot + LINE_HEIGHT + 2.0);
            }
            let y = self.foot - 4.0;
            match self.chart.content {
                Content::Bars(_) => self.shapes.push(Shape::Blocks {
                    corners: vec![((x + 16.0, y - 6.0), (x + 30.0, y + 6.0))],
                    paint: paint_of(series),
                }),
                Content::Lines(_) => self.line(series, vec![vec![(x, y), (x + 30.0, y)]]),
                _ => self.markers(series, vec![(x + 24.0, y)]),
            }
            self.label(Label::new(words, (x + 38.0, self.foot), Anchor::Start));
            x += width;
        }
    }
}
