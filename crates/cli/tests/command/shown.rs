//! An exam prints a workbook's cells as the sheet shows them. The `science` and `pictures` workbooks
//! were saved by LibreOffice.

use crate::support::{Ran, sh};
use itertools::Itertools;
use rust_xlsxwriter::{Format, Image, Workbook, Worksheet, XlsxError};

const SCIENCE: [&[u8]; 2] = [include_bytes!("science.xlsx"), include_bytes!("science.ods")];
const PICTURES: [&[u8]; 2] = [include_bytes!("pictures.xlsx"), include_bytes!("pictures.ods")];

/// Runs `script` in a folder that has the `workbook` as `bank`.
fn with_bank(workbook: &[u8], script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bank"), workbook).unwrap();
    sh(&format!("cd {} && {script}", folder.path().display()))
}

fn exam(workbook: &[u8], flags: &str) -> Ran {
    let exam = "parlor exam -i bank --question Question --key Key --keep-order --seed 1";
    with_bank(workbook, &format!("{exam} {flags}"))
}

/// A bank of one question, which `change` may write over.
fn bank(change: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let rows = [["Question", "A", "B", "Key"], ["Which?", "x", "y", "A"]];
    change(workbook.add_worksheet().write_row_matrix(1, 0, rows).unwrap()).unwrap();
    workbook.save_to_buffer().unwrap()
}

/// The places that the errors point at.
fn places(ran: &Ran) -> String {
    assert_eq!((ran.status, &*ran.stdout), (2, ""), "{}", ran.stderr);
    ran.stderr.split("error: bank:").skip(1).filter_map(|rest| rest.split(':').next()).join(" ")
}

#[test]
fn a_science_bank_is_printed_as_it_looks() {
    let [xlsx, ods] = SCIENCE.map(|workbook| exam(workbook, "--choices A B C").stdout);
    assert_eq!(xlsx, ods);
    for shown in [
        ". 25%",
        ". 1/2",
        ". 2 3/4",
        ". £4.50",
        ". £1,250.00",
        ". 6.02E+23",
        ". 1.6E-19",
        ". 3 May 2020",
        ". 9:30",
        ". -12.5 °C",
        "is 2³?",
        ". H₂O",
        ". SO₄²⁻",
        ". x^(y/q)",
    ] {
        assert!(xlsx.lines().any(|line| line.ends_with(shown)), "{shown} in {xlsx}");
    }
}

#[test]
fn the_page_has_the_marks_of_words_but_not_of_whole_cells() {
    for workbook in SCIENCE {
        let page = exam(workbook, "--choices A B C --out-dir . && cat papers.html").stdout;
        for marked in [
            "2<sup>3</sup>?",
            "H<sub>2</sub>O",
            "the <u>underlined</u> one",
            "a <b>noun</b>",
            "an <i>adjective</i>",
            "a <s>verb</s>",
            "&lt;b&gt;</",
            "Bold, with 10<sup>-3</sup> in it",
        ] {
            assert!(page.contains(marked), "{marked} in {page}");
        }
        assert!(!page.contains("<b>The whole") && !page.contains("<b>Bold"));
    }
}

#[test]
fn mix_still_hands_on_the_values() {
    for workbook in SCIENCE {
        let ran = with_bank(workbook, "parlor mix -i bank --blocks Question");
        assert!(
            ran.stdout.contains("?,0.25,0.4,0.125,25%\n") && ran.stdout.contains("?,2020-05-03,")
        );
        assert!(ran.stderr.contains("10³ becomes 103"));
    }
}

fn with_choice(number: f64, format: &Format) -> Ran {
    exam(&bank(|sheet| sheet.write_with_format(2, 1, number, format)), "--choices A B")
}

#[test]
fn a_number_is_printed_in_its_format() {
    for (number, format, shown) in [
        (1.005, "0.00", "1.01"),
        (-0.125, "0.0E+0", "-1.3E-1"),
        (125_000.0, "0.0E+00", "1.3E+05"),
        (9.96, "0.0E+00", "1.0E+01"),
        (9.96e-7, "0.0E+00", "1.0E-06"),
        (-0.3, "0", "0"),
        (1.5, "# ?/?", "1 1/2"),
        (1e-10, "0.0000000000", "0.0000000001"),
        (6.02e23, "General", "6.02E+23"),
        (0.000_01, "General", "0.00001"),
        (4.5, r#"General" kg""#, "4.5 kg"),
        (-4.5, r#"_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)"#, "$(4.50)"),
        (43_954.0, "[$-40C]dd/mm/yyyy", "03/05/2020"),
        (43_954.0, "[$-809]d mmm", "3 May"),
        (1.5, "[h]:mm", "36:00"),
    ] {
        let paper = with_choice(number, &Format::new().set_num_format(format)).stdout;
        assert!(paper.contains(&format!(". {shown}\n")), "{shown} in {paper}");
    }
    let local_date = Format::new().set_num_format_index(14);
    assert!(with_choice(43_954.4, &local_date).stdout.contains(". 2020-05-03\n"));
}

#[test]
fn a_format_that_would_come_out_wrong_is_refused() {
    for (number, format) in [
        (6.02e23, "0.00"),
        (6.02e23, r#"0.00E+00" mol""#),
        (1.6e-19, r#"General" C""#),
        (1e10, "?/?"),
        (1.5, r#"# ?/?" cups""#),
        (6.674e-11, "0.00000000000000"),
        (43_954.0, r#"[$-411]ggge"年"m"月"d"日""#),
        (43_954.0, "[$-404]e/m/d"),
        (43_954.0, "yyyy/m/d(aaa)"),
        (123.0, "[$-2000401]0"),
        (123.0, "[DBNum1][$-804]General"),
        (43_954.0, "[$-407]d. mmmm yyyy"),
    ] {
        assert_eq!(places(&with_choice(number, &Format::new().set_num_format(format))), "B3");
    }
}

#[test]
fn a_picture_a_chart_and_an_error_value_are_errors_at_their_places() {
    for workbook in PICTURES {
        assert_eq!(places(&exam(workbook, "--choices A B")), "A3 A5 C4");
        assert_eq!(with_bank(workbook, "parlor mix -i bank").status, 0);
    }
}

#[test]
fn only_a_picture_above_the_questions_is_left_out() {
    let one_pixel = [&b"GIF89a\x01\0\x01\0"[..], &[0; 16]].concat();
    let gif = Image::new_from_buffer(&one_pixel).unwrap();
    let with_picture = |row| exam(&bank(|sheet| sheet.insert_image(row, 5, &gif)), "--choices A B");
    assert_eq!(with_picture(0).status, 0);
    assert_eq!(places(&with_picture(3)), "A3");
    assert_eq!(places(&exam(&bank(|sheet| sheet.embed_image(2, 5, &gif)), "--choices A B")), "A3");
}

#[test]
fn an_error_value_that_is_not_printed_does_no_harm() {
    let workbook = bank(|sheet| {
        Ok(sheet
            .write(1, 4, "Score")?
            .write_formula(2, 4, "=1/0")?
            .set_formula_result(2, 4, "#DIV/0!"))
    });
    assert_eq!(exam(&workbook, "--choices A B").status, 0);
    assert_eq!(places(&exam(&workbook, "--choices A B Score")), "E3");
}

#[test]
fn a_row_with_an_error_value_can_be_skipped_but_a_picture_cannot() {
    let workbook = bank(|sheet| {
        let sheet = sheet.write_row(3, 0, ["How many?", "1", "", "A"])?;
        Ok(sheet.write_formula(3, 2, "=1/0")?.set_formula_result(3, 2, "#DIV/0!"))
    });
    let ran = exam(&workbook, "--choices A B --skip-invalid");
    assert!(
        ran.stdout.contains("Which?")
            && ran.stderr.contains("leaves out bank:4: this cell shows an error")
    );
    assert_eq!(places(&exam(PICTURES[0], "--choices A B --skip-invalid")), "A3 A5 C4");
}

#[test]
fn a_number_in_xls_is_refused_if_it_is_printed() {
    let exam = "parlor exam -i deck/inputs/playlist.xls --sheet Values";
    let ran = sh(&format!("{exam} --question truth --choices whole sum --key sum"));
    assert!(ran.status == 2 && ran.stderr.contains("xls:A2: "), "{}", ran.stderr);
    assert!(ran.stderr.contains("save the file as xlsx"));
}
