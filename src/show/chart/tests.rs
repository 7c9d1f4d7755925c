use super::trace::Trace;
use super::*;
use crate::base::random::Random;
use crate::show::{Screen, uncolored};

fn series(points: &[(f64, f64)]) -> Series {
    Series { points: points.to_vec(), ..Series::default() }
}

fn chart(content: Content) -> Chart {
    Chart { title: String::new(), x: Scale::default(), y: Scale::default(), has_legend: true, content }
}

fn limited(min: f64, max: f64) -> Scale {
    Scale { min: Some(min), max: Some(max), ..Scale::default() }
}

fn labels(values: &[f64], scale: &Scale) -> String {
    let ticks = Axis::around(Extent::of(values.iter().copied()), scale, 5).ticks();
    ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
}

#[test]
fn axes_end_on_round_numbers_or_at_their_limits() {
    let (plain, log) = (Scale::default(), Scale { is_log: true, ..Scale::default() });
    assert_eq!(labels(&[5.0, 319.0], &plain), "0 100 200 300 400");
    assert_eq!(labels(&[0.1, 0.35], &plain), "0.10 0.15 0.20 0.25 0.30 0.35");
    assert_eq!(labels(&[0.3, 0.7], &plain), "0.3 0.4 0.5 0.6 0.7");
    assert_eq!(labels(&[3.0, 3.0], &plain), "2 3 4");
    assert_eq!(labels(&[0.0, 900.0], &limited(15.0, 52.0)), "20 30 40 50");
    assert_eq!(labels(&[3.0, 4000.0], &log), "1 10 100 1000 10000");
    assert_eq!(labels(&[0.2, 0.9], &log), "0.1 0.2 0.5 1");
}

fn bins(values: &[f64], scale: &Scale, count: Option<usize>) -> String {
    let sample = series(&values.iter().map(|&value| (0.0, value)).collect::<Vec<_>>());
    let bars = histogram(&[sample], scale, count).unwrap();
    let bar = |&(bin, count): &(f64, f64)| format!("{}: {count}", bars.names[bin as usize]);
    bars.series[0].points.iter().map(bar).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_value_on_an_edge_is_counted_in_the_bar_that_starts_there() {
    let plain = Scale::default();
    assert_eq!(bins(&[1.0, 3.0, 3.0], &plain, None), "1: 1, 3: 2");
    assert_eq!(bins(&[0.0, 99.0, 100.0, 800.0], &plain, None), "0 to 99: 2, 100 to 199: 1, 800 to 899: 1");
    assert_eq!(bins(&[0.0, 0.3, 0.7, 0.8], &plain, None), "0 to 0.1: 1, 0.3 to 0.4: 1, 0.7 to 0.8: 2");
    assert_eq!(bins(&[0.0, 49.0, 50.0, 100.0], &plain, Some(2)), "0 to 49: 2, 50 to 100: 2");
    assert_eq!(bins(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0], &plain, Some(4)), "0 to 1: 2, 2 to 3: 2, 4 to 5: 2");
    assert_eq!(bins(&[-5.0, 0.5, 7.0], &limited(0.0, 1.0), Some(1)), "0 to 1: 1");
    assert_eq!(
        bins(&[1.0, 10.0, 100.0], &Scale { is_log: true, ..plain }, Some(2)),
        "1 to 9: 1, 10 to 100: 2"
    );
}

#[test]
fn a_line_is_cut_where_it_leaves_the_limits_and_keeps_a_lone_spike_when_thinned() {
    let axis = |max| Axis::around(Extent::of([0.0].into_iter()), &limited(0.0, max), 5);
    let peak = Trace::new(&series(&[(0.0, 0.0), (2.0, 2.0), (4.0, 0.0)]), true, axis(4.0), axis(1.0));
    assert_eq!(peak.lines, [[(0.0, 0.0), (0.25, 1.0)], [(0.75, 1.0), (1.0, 0.0)]]);
    let points: Vec<_> = (0..100_000).map(|x| (f64::from(x), f64::from(x == 54_321))).collect();
    let spike = Trace::new(&series(&points), true, axis(1e5), axis(1.0));
    assert!(spike.lines[0].len() < 2500 && spike.lines[0].iter().any(|place| place.1 == 1.0));
}

#[test]
fn series_are_told_apart_without_colour_and_labels_stay_text() {
    let level = |label: &str, y| Series { label: label.into(), ..series(&[(0.0, y), (10.0, y)]) };
    let plot = chart(Content::Lines(vec![level("<low>", 0.0), level("high", 10.0)]));
    let text = uncolored(&plot.to_text(Screen::PIPE));
    assert!(text.is_ascii() && text.starts_with("10 +oooo") && text.contains(" 0 +****"), "{text}");
    assert!(text.ends_with("* <low>   o high"), "{text}");
    assert!(plot.to_svg().contains("&lt;low&gt;"));
    assert!(!Chart { has_legend: false, ..plot }.to_svg().contains("high"));
}

#[test]
fn a_png_has_each_bar_at_its_height_and_names_the_letters_that_it_lacks() {
    let bars = Bars {
        names: vec!["é".into(), "生".into()],
        edges: None,
        series: vec![series(&[(0.0, 10.0), (1.0, 5.0)])],
    };
    let (bytes, lacking) = chart(Content::Bars(bars)).to_png();
    let mut reader = ::png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let height = |x: usize| {
        pixels.chunks(4).skip(x).step_by(width).filter(|pixel| pixel[..3] == [0x00, 0x72, 0xb2]).count()
    };
    assert_eq!((height(width / 4), height(width * 3 / 4), Vec::from_iter(lacking)), (612, 306, vec!['生']));
}

#[test]
fn whatever_passes_the_check_is_drawn_with_finite_numbers() {
    const VALUES: [f64; 12] =
        [0.0, 1.0, -1.0, 0.1, 3.0, 1e-100, 1e100, -1e100, 1e15, 1e15 + 1.0, 250.5, 1.000_000_000_1];
    let mut random = Random::new(1);
    let mut drawn = 0;
    for turn in 0..6000 {
        let mut value = || *random.pick(&VALUES).unwrap();
        let mut scale = || Scale {
            label: String::new(),
            is_log: value() < 0.0,
            min: Some(value()).filter(|_| value() < 0.0),
            max: Some(value()).filter(|_| value() < 0.0),
        };
        let (x, y) = (scale(), scale());
        let sample =
            Series { errors: vec![value().abs(), 0.0], ..series(&[(value(), value()), (value(), value())]) };
        let content = match turn % 5 {
            0 => Content::Lines(vec![sample]),
            1 => Content::Dots(vec![sample]),
            2 => Content::Bars(Bars {
                names: vec!["a".into()],
                edges: None,
                series: vec![Series { points: vec![(0.0, value())], ..sample }],
            }),
            3 => match histogram(&[sample], &x, (value() < 0.5).then_some(3)) {
                Ok(bars) => Content::Bars(bars),
                Err(_) => continue,
            },
            _ => Content::Heat(Heat {
                rows: vec![vec![Some(value()), None, Some(value())]],
                row_names: vec!["r".into()],
                column_names: vec!["c".into(); 3],
                scale: y.clone(),
            }),
        };
        let chart = Chart { x, y, ..chart(content) };
        if chart.check().is_ok() {
            let all =
                [chart.to_svg(), chart.to_text(Screen { width: 20 + turn % 70, ..Screen::PIPE })].concat();
            assert!(!all.contains("NaN") && !all.contains("inf"), "{chart:?}\n{all}");
            drawn += 1;
        }
    }
    assert!(drawn > 2000, "{drawn}");
}
