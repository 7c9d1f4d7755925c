//! A plot as an SVG picture.

use super::Plot;
use crate::show::escape_markup;

const WIDTH: f64 = 720.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = 690.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 350.0;
/// Okabe and Ito's colours, which colour-blind readers can tell apart, and dashes for print.
const STROKES: [(&str, &str); 6] = [
    ("#0072b2", "none"),
    ("#d55e00", "7 3"),
    ("#009e73", "2 3"),
    ("#cc79a7", "9 3 2 3"),
    ("#e69f00", "4 4"),
    ("#56b4e9", "12 4"),
];

impl Plot {
    pub fn to_svg(&self) -> String {
        let (x_axis, y_axis) = self.axes(8, 6);
        let x_of = |fraction: f64| LEFT + fraction * (RIGHT - LEFT);
        let y_of = |fraction: f64| BOTTOM - fraction * (BOTTOM - TOP);
        let text = |x: f64, y: f64, attributes: &str, words: &str| {
            format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {attributes}>{}</text>\n", escape_markup(words))
        };
        let rule = |path: String| format!("<path class=\"lines\" d=\"{path}\" stroke=\"#dde1e6\"/>\n");
        let centred = "text-anchor=\"middle\"";

        let mut body = text(
            (LEFT + RIGHT) / 2.0,
            26.0,
            "text-anchor=\"middle\" font-size=\"17\" font-weight=\"bold\"",
            &self.title,
        );
        for (fraction, label) in x_axis.ticks() {
            body.extend([
                rule(format!("M{:.1} {TOP}V{BOTTOM}", x_of(fraction))),
                text(x_of(fraction), BOTTOM + 19.0, centred, &label),
            ]);
        }
        for (fraction, label) in y_axis.ticks() {
            body.extend([
                rule(format!("M{LEFT} {:.1}H{RIGHT}", y_of(fraction))),
                text(LEFT - 8.0, y_of(fraction) + 4.0, "text-anchor=\"end\"", &label),
            ]);
        }
        body += &format!("<path d=\"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}\" fill=\"none\" stroke=\"#7a8491\"/>\n");
        body += &text((LEFT + RIGHT) / 2.0, BOTTOM + 42.0, centred, &self.x_label);
        body += &text(
            -(TOP + BOTTOM) / 2.0,
            18.0,
            "text-anchor=\"middle\" transform=\"rotate(-90)\"",
            &self.y_label,
        );

        let mut height = BOTTOM + 56.0;
        for (series, (color, dashes)) in self.series.iter().zip(STROKES.iter().cycle()) {
            let stroke = format!(
                "fill=\"none\" stroke=\"{color}\" stroke-width=\"2\" stroke-linejoin=\"round\" \
                 stroke-dasharray=\"{dashes}\""
            );
            let places =
                || series.points.iter().map(|&(x, y)| (x_of(x_axis.fraction(x)), y_of(y_axis.fraction(y))));
            let mut corners: Vec<String> = places().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
            corners.dedup();
            body += &format!("<polyline points=\"{}\" {stroke}/>\n", corners.join(" "));
            if series.points.len() <= 40 {
                body.extend(places().map(|(x, y)| {
                    format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3\" fill=\"{color}\"/>\n")
                }));
            }
            if !series.label.is_empty() {
                body += &format!(
                    "<path d=\"M{LEFT} {height}h30\" {stroke}/>\n{}",
                    text(LEFT + 38.0, height + 4.0, "", &series.label)
                );
                height += 20.0;
            }
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{WIDTH}\" \
             height=\"{height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"13\" \
             fill=\"#1b2a41\">\n\
             <title>{}</title>\n\
             <rect class=\"background\" width=\"{WIDTH}\" height=\"{height}\" fill=\"#ffffff\"/>\n\
             {body}</svg>\n",
            escape_markup(if self.title.is_empty() { "A line plot" } else { &self.title }),
        )
    }
}
