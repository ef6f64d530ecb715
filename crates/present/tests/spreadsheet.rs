//! Tables as spreadsheets read them.

use patolli_present::spreadsheet::{Decimal, as_text, csv, csv_for};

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
