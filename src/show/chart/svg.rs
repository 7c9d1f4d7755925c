//! A chart as SVG.

use super::Chart;
use super::scene::{Anchor, Label, Paint, Pixel, Shape};
use crate::show::escape_markup;

impl Chart {
    pub fn to_svg(&self) -> String {
        let scene = self.scene();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
             height=\"{height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"{}\" fill=\"{}\">\n\
             <title>{}</title>\n\
             <rect class=\"background\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n\
             {}</svg>\n",
            Label::SIZE,
            Paint::Ink.color(),
            escape_markup(&scene.description),
            Paint::Paper.color(),
            scene.shapes.iter().map(markup).collect::<String>(),
            width = scene.width,
            height = scene.height,
        )
    }
}

fn through(points: impl Iterator<Item = Pixel>) -> String {
    format!("M{}", points.map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" "))
}

fn markup(shape: &Shape) -> String {
    let (data, look): (String, String) = match shape {
        Shape::Label(label) => return text(label),
        Shape::Strokes { lines, paint, width, dashes } => {
            let class = match paint {
                Paint::Lines => " class=\"lines\"",
                Paint::Ink => " class=\"pen\"",
                _ => "",
            };
            let dashes: Vec<String> = dashes.iter().map(f32::to_string).collect();
            let dashes = if dashes.is_empty() { "none".into() } else { dashes.join(" ") };
            (
                lines.iter().map(|line| through(line.iter().copied())).collect(),
                format!(
                    "fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\" stroke-linejoin=\"round\" stroke-dasharray=\"{dashes}\"{class}",
                    paint.color()
                ),
            )
        }
        Shape::Blocks { corners, paint } => (
            corners
                .iter()
                .map(|((left, top), (right, bottom))| {
                    format!("M{left:.1},{top:.1}H{right:.1}V{bottom:.1}H{left:.1}z")
                })
                .collect(),
            format!("fill=\"{}\" shape-rendering=\"crispEdges\"", paint.color()),
        ),
        // A line of no length with round ends is the shortest way to write a circle.
        Shape::Markers { places, outline: [], radius, paint } => (
            places.iter().map(|(x, y)| format!("M{x:.1},{y:.1}h0")).collect(),
            format!(
                "stroke=\"{}\" stroke-width=\"{}\" stroke-linecap=\"round\"",
                paint.color(),
                2.0 * radius
            ),
        ),
        Shape::Markers { places, outline, radius, paint } => {
            let marker = |&(x, y): &Pixel| {
                through(outline.iter().map(|corner| (x + corner.0 * radius, y + corner.1 * radius))) + "z"
            };
            (places.iter().map(marker).collect(), format!("fill=\"{}\"", paint.color()))
        }
    };
    if data.is_empty() { data } else { format!("<path d=\"{data}\" {look}/>\n") }
}

fn text(label: &Label) -> String {
    let (x, y) = label.at;
    let attributes = [
        (label.anchor == Anchor::Middle).then(|| " text-anchor=\"middle\"".to_owned()),
        (label.anchor == Anchor::End).then(|| " text-anchor=\"end\"".to_owned()),
        (label.turn != 0.0).then(|| format!(" transform=\"rotate({} {x:.1} {y:.1})\"", -label.turn)),
        label.is_title.then(|| format!(" font-size=\"{}\" font-weight=\"bold\"", label.size())),
        (label.paint != Paint::Ink).then(|| format!(" fill=\"{}\"", label.paint.color())),
    ];
    let attributes: String = attributes.into_iter().flatten().collect();
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\"{attributes}>{}</text>\n", escape_markup(&label.words))
}
