//! Tables as spreadsheets read them.

use patolli_present::spreadsheet::{Decimal, as_text, csv, csv_for, xlsx};

fn row(cells: &[&str]) -> Vec<Vec<String>> {
    vec![cells.iter().map(|cell| (*cell).into()).collect()]
}

#[test]
fn each_kind_of_spreadsheet_gets_its_own_marks() {
    let rows = row(&["Peña; \"A\", B", "12", "6.3", "v1.2"]);
    assert_eq!(csv(&rows), "\u{feff}\"Peña; \"\"A\"\", B\",12,6.3,\"v1.2\"\r\n");
    assert_eq!(csv_for(Decimal::Comma, &rows), "\u{feff}\"Peña; \"\"A\"\", B\";12;\"6,3\";\"v1.2\"\r\n");
}

#[test]
fn no_cell_is_a_formula() {
    assert_eq!(csv(&row(&["=1+1", " @x", "-Leo"])), "\u{feff}\"'=1+1\",\"' @x\",\"'-Leo\"\r\n");
}

#[test]
fn a_name_is_marked_only_if_it_would_not_stay_text() {
    for name in ["007", "3/4", "1e5", "5-B", "Mayo 5", "sept1", "TRUE", "Falso", "$5", "(3)", "=A1"] {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    for name in ["Ana", "Ángel", "Abril", "Equipo 3", "Mario 2", "محمد", ""] {
        assert_eq!(as_text(name), name);
    }
}

#[test]
fn a_workbook_says_which_cells_are_numbers_and_holds_no_formula() {
    let mut cells =
        vec!["12".into(), "6.3".into(), String::new(), as_text("007"), as_text("'Ana"), "=1+1".into()];
    cells.extend(["<b> & _x0041_\u{7}".into(), "2026-12-25".into()]);
    cells.resize(28, "1".into());
    let file = String::from_utf8_lossy(&xlsx(&[cells])).into_owned();
    let text = |place, text| {
        format!(r#"<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#)
    };
    let expected = [
        r#"<c r="A1"><v>12</v></c><c r="B1"><v>6.3</v></c>"#.into(),
        text("D1", "007"),
        text("E1", "'Ana"),
        text("F1", "=1+1"),
        text("G1", "&lt;b&gt; &amp; _x005F_x0041_"),
        text("H1", "2026-12-25"),
    ];
    assert!(
        file.contains(&expected.concat()) && file.contains(r#"<c r="AB1">"#) && !file.contains("<f>"),
        "{file}"
    );
}
