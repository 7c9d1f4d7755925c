use super::archive::zipped;
use super::language::Language;
use super::project::Library;
use super::*;

fn intake_of(zip: Vec<u8>) -> Intake {
    files::write("all.zip".as_ref(), zip).unwrap();
    Intake::of(&["all.zip".into()]).unwrap()
}

fn places(intake: &Intake) -> Vec<String> {
    intake.items.iter().map(|item| item.place().to_string_lossy().replace('\\', "/")).collect()
}

#[test]
fn inner_zips_are_opened_litter_is_not_and_no_name_leads_out() {
    let inner = zipped([("src/a.txt", "inner"), ("__MACOSX/src/._a.txt", ""), (".DS_Store", "")]);
    let intake = intake_of(zipped([
        ("leeann_7_90_work.zip", &inner[..]),
        ("../../up.txt", b""),
        ("/root.txt", b""),
        ("C:\\windows\\..\\b.txt", b""),
    ]));
    assert_eq!(
        places(&intake),
        [
            "all.zip/C_/windows/b.txt",
            "all.zip/leeann 7/work.zip/src/a.txt",
            "all.zip/root.txt",
            "all.zip/up.txt"
        ]
    );
    assert_eq!(
        (intake.items[1].source(), intake.items[1].origin.sender.as_ref().unwrap().id.as_str()),
        ("inner", "7")
    );
}

#[test]
fn a_zip_past_a_limit_is_refused_with_the_cause() {
    let refusal = |zip: Vec<u8>| intake_of(zip).items[0].read(item::LARGEST_FILE).unwrap_err();
    let with_stated_size = |size: u32| {
        let mut zip = zipped([("a.txt", [b'0'; 500])]);
        let entry = zip.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    assert!(
        refusal((0..5).fold(Vec::new(), |inner, _| zipped([("in.zip", inner)])))
            .contains("inside 4 other zips")
    );
    assert!(refusal(with_stated_size(3 << 30)).contains("unpacks to more than"));
    assert!(refusal(with_stated_size(17 << 20)).contains("larger than the limit of 16 MB"));
    assert!(refusal(with_stated_size(100)).contains("damaged"));
    assert!(refusal(with_stated_size(500)[..50].to_vec()).contains("damaged zip"));
}

#[test]
fn a_pdf_that_unpacks_without_end_is_refused() {
    let pack = |bytes: Vec<u8>| {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        std::io::Write::write_all(&mut encoder, &bytes).unwrap();
        encoder.finish().unwrap()
    };
    let pdf = [b"%PDF-1.4 stream\n".to_vec(), pack(pack(vec![0; 129 * MEGABYTE]))].concat();
    assert!(document::Document::read(pdf, "pdf").unwrap_err().contains("too large"));
}

#[test]
fn a_program_gets_its_own_files_under_their_own_names() {
    let intake = intake_of(zipped([
        ("a_1_10_life.py", "from rules import step"),
        ("a_1_11_rules.py", ""),
        ("b_2_12_life.py", ""),
        ("c/src/game/Main-1.java", "package game;\npublic class Main { void main() {} }"),
        ("c/src/util/Board.java", "package util;\npublic class Board {}"),
    ]));
    let library = Library::of(&intake.items);
    let files_for = |main: usize, language| {
        let names = library.project(&intake.items[main], language).unwrap().files.into_keys();
        Vec::from_iter(names.map(|name| name.to_string_lossy().replace('\\', "/")))
    };
    assert_eq!(files_for(0, Language::Python), ["life.py", "rules.py"]);
    assert_eq!(files_for(3, Language::Java), ["game/Main.java", "util/Board.java"]);
    assert_eq!(library.helpers(intake.items.iter()), [intake.items[1].place(), intake.items[4].place()]);
}
