//! The ways in which people and programs draw a board.

use std::sync::LazyLock;

use xtreme_tictactoe::{Board, Player};

/// What stands before a row's cells, between them and after them.
type Row = (&'static str, &'static str, &'static str);

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub row: Row,
    pub marks: [&'static str; 2],
    /// `0` and `1` mean that each empty cell shows its number, counted from there.
    pub empty: &'static str,
    pub lines: Lines,
    pub labels: Labels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lines {
    RowsAlone,
    /// A rule of one stroke, with another where it crosses a bar.
    Between(char, char),
    Round(char, char),
    RoundAndBetween(char, char),
    /// A line of bars above each row, and an underline below it.
    Padded,
    /// The text of the rule in each column.
    Markdown(&'static str),
    /// What stands before the rows, between them and after them.
    List(Row),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    None,
    NumbersAboveAndLeft,
    LettersBelowAndNumbersUp,
    LettersLeft,
    LettersAbove,
    EverySide,
    /// As one more row and column of cells.
    InCells,
}

pub static ALL: LazyLock<Vec<Style>> = LazyLock::new(all);

fn all() -> Vec<Style> {
    use Lines::*;
    const DRAWN: &[&str] = &[".", "-", "_", "·"];
    const ANY: &[&str] = &[" ", ".", "-", "_", "·", "1"];
    const NONE: &[Labels] = &[Labels::None];
    const IN_CELLS: &[Labels] = &[Labels::None, Labels::InCells];
    const OUTSIDE: &[Labels] = &[
        Labels::None,
        Labels::NumbersAboveAndLeft,
        Labels::LettersBelowAndNumbersUp,
        Labels::LettersLeft,
        Labels::LettersAbove,
        Labels::EverySide,
    ];
    let framed = &[RowsAlone, Round('-', '-'), RoundAndBetween('-', '+')][..];
    let ruled = &[
        RowsAlone,
        Between('-', '+'),
        Between('-', '-'),
        Between('-', '|'),
    ][..];
    let markdown = &[Markdown("-"), Markdown("---"), Markdown(" :-: ")][..];
    let lists = &[
        List(("[", ", ", "]")),
        List(("[\n  ", ",\n  ", ",\n]")),
        List(("", "\n", "")),
    ][..];
    let quoted = &[" ", "", "-", "1"][..];

    let mut styles = Vec::new();
    let mut add = |row, marks, empties: &[&'static str], lines: &[Lines], labels: &[Labels]| {
        for &empty in empties {
            for &lines in lines {
                let style = |&labels| Style {
                    row,
                    marks,
                    empty,
                    lines,
                    labels,
                };
                styles.extend(labels.iter().map(style));
            }
        }
    };
    let xo = ["X", "O"];
    add(
        ("", "", ""),
        xo,
        &[" ", ".", "-", "_", "·"],
        &[RowsAlone, Round('=', '=')],
        OUTSIDE,
    );
    add(
        ("", " ", ""),
        xo,
        ANY,
        &[RowsAlone, Round('=', '=')],
        OUTSIDE,
    );
    add(
        ("", " ", " "),
        ["x", "o"],
        &[" ", ".", "0"],
        &[RowsAlone],
        NONE,
    );
    add((" ", "  ", " "), xo, ANY, &[RowsAlone], OUTSIDE);
    for between in ["   ", "     "] {
        add(
            ("", between, ""),
            xo,
            &["_"],
            &[RowsAlone, Round('=', '=')],
            OUTSIDE,
        );
    }
    add(("", "|", ""), xo, ANY, ruled, OUTSIDE);
    add(("", "|", ""), xo, &[""], &[RowsAlone], NONE);
    add(("", " | ", ""), xo, ANY, ruled, OUTSIDE);
    add((" ", " | ", " "), xo, ANY, ruled, OUTSIDE);
    add(("  ", "  |  ", "  "), xo, ANY, &[Padded], NONE);
    add(("|", "|", "|"), xo, ANY, framed, OUTSIDE);
    add(("| ", " | ", " |"), xo, ANY, framed, OUTSIDE);
    let boxed = &[Round('─', '┼'), RoundAndBetween('─', '┼')];
    add(("│ ", " │ ", " │"), xo, &[" ", "-"], boxed, OUTSIDE);
    add(("│", "│", "│"), xo, ANY, boxed, NONE);
    add(
        ("", "│", ""),
        xo,
        ANY,
        &[RowsAlone, Between('─', '┼')],
        NONE,
    );
    let doubled = &[Round('═', '╬'), RoundAndBetween('═', '╬')];
    add(("║", "║", "║"), xo, ANY, doubled, NONE);
    add(
        ("| ", " || ", " |"),
        xo,
        ANY,
        &[RoundAndBetween('-', '-')],
        NONE,
    );
    add(("", " || ", ""), xo, ANY, &[RowsAlone], NONE);
    add(("| ", " ", " |"), xo, ANY, framed, OUTSIDE);
    add(("|", "", "|"), xo, DRAWN, &[Round('-', '+')], NONE);
    add(("|", "|", "|"), xo, ANY, markdown, IN_CELLS);
    add(("| ", " | ", " |"), xo, ANY, markdown, IN_CELLS);
    add(("[", "][", "]"), xo, &[" ", "1"], &[RowsAlone], NONE);
    add(("[", "] [", "]"), xo, &[" "], &[RowsAlone], OUTSIDE);
    for between in [",", ", ", ";", "\t"] {
        add(
            ("", between, ""),
            xo,
            &["", " ", ".", "-", "1"],
            &[RowsAlone],
            IN_CELLS,
        );
    }
    add(("\"", "\",\"", "\""), xo, &[""], &[RowsAlone], IN_CELLS);
    add(("['", "', '", "']"), xo, quoted, lists, NONE);
    add(
        ("['", "' '", "']"),
        xo,
        quoted,
        &[List(("[", "\n ", "]"))],
        NONE,
    );
    add(
        ("('", "', '", "')"),
        xo,
        quoted,
        &[List(("(", ", ", ")"))],
        NONE,
    );
    add(
        ("{'", "','", "'}"),
        xo,
        quoted,
        &[List(("{", ",", "};"))],
        NONE,
    );
    add(
        ("[", ", ", "]"),
        ["\"X\"", "\"O\""],
        &["null", "None", "0"],
        lists,
        NONE,
    );
    add(
        ("[", ", ", "]"),
        ["Some(X)", "Some(O)"],
        &["None"],
        lists,
        NONE,
    );
    add(("[", ", ", "]"), xo, &[" ", "."], lists, NONE);
    add(
        ("[\n    \"", "\",\n    \"", "\"\n  ]"),
        xo,
        &[""],
        &lists[1..2],
        NONE,
    );
    add(("\"", "", "\""), xo, &[" ", "."], &lists[..2], NONE);
    for between in ["", " ", "|"] {
        add(
            ("", between, ""),
            ["❌", "⭕"],
            &["⬜", "⬛", "➖"],
            &[RowsAlone],
            NONE,
        );
        add(
            ("", between, ""),
            ["✖️", "⭕️"],
            &["◻️", "⬜️"],
            &[RowsAlone],
            NONE,
        );
    }
    styles
}

impl Style {
    pub fn draw(self, board: &Board) -> String {
        let rows = self.cells(board);
        let (left, between, right) = self.row;
        let drawn = rows
            .iter()
            .map(|row| format!("{left}{}{right}", row.join(between)));
        let drawn = Vec::from_iter(drawn);
        if let Lines::List((before, between, after)) = self.lines {
            return format!("{before}{}{after}", drawn.join(between));
        }

        let (cols, cell_width) = (rows[0].len(), rows[0][0].chars().count());
        let mut lines = Vec::new();
        for (line, row) in self.ruled(&drawn, cols) {
            let (before, after) = self.labels.of_row(row, drawn.len());
            lines.push(format!("{before}{line}{after}"));
        }
        let margin = self.labels.of_row(None, 0).0.len() + left.chars().count() + cell_width;
        let pitch = cell_width + between.chars().count();
        let heading = |label: fn(usize) -> String| {
            let rest = (1..cols).map(|col| format!("{:>pitch$}", label(col)));
            format!("{:>margin$}{}", label(0), String::from_iter(rest))
        };
        match self.labels {
            Labels::NumbersAboveAndLeft => lines.insert(0, heading(|col| (col % 10).to_string())),
            Labels::LettersAbove | Labels::EverySide => lines.insert(0, heading(letter)),
            _ => {}
        }
        if matches!(
            self.labels,
            Labels::LettersBelowAndNumbersUp | Labels::EverySide
        ) {
            lines.push(heading(letter));
        }
        lines.join("\n")
    }

    fn cells(self, board: &Board) -> Vec<Vec<String>> {
        let (cols, first) = (board.rules().cols(), self.empty.parse::<usize>().ok());
        let width = first.map_or(0, |first| {
            (board.cells().len() + first - 1).to_string().len()
        });
        let text = |(index, (_, mark))| match (mark, first) {
            (Some(player), _) => {
                format!("{:>width$}", self.marks[usize::from(player == Player::O)])
            }
            (None, Some(first)) => format!("{:>width$}", first + index),
            (None, None) => self.empty.into(),
        };
        let cells = Vec::from_iter((0usize..).zip(board.cells()).map(text));
        let mut rows = Vec::from_iter(cells.chunks(cols).map(<[_]>::to_vec));
        if self.labels == Labels::InCells {
            (1..)
                .zip(&mut rows)
                .for_each(|(n, row)| row.insert(0, format!("{n}")));
            rows.insert(
                0,
                Vec::from_iter([String::new()].into_iter().chain((0..cols).map(letter))),
            );
        }
        rows
    }

    /// Every line, with the row that it is.
    fn ruled(self, rows: &[String], cols: usize) -> Vec<(String, Option<usize>)> {
        let rule = |stroke, cross| {
            let at = |c| if "|│║".contains(c) { cross } else { stroke };
            (String::from_iter(rows[0].chars().map(at)), None)
        };
        let mut lines = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            match self.lines {
                Lines::Between(stroke, cross) if at > 0 => lines.push(rule(stroke, cross)),
                Lines::Round(stroke, cross) if at == 0 => lines.push(rule(stroke, cross)),
                Lines::RoundAndBetween(stroke, cross) => lines.push(rule(stroke, cross)),
                Lines::Padded if at == 0 => lines.push(rule(' ', '|')),
                Lines::Padded => lines.extend([rule('_', '|'), rule(' ', '|')]),
                Lines::Markdown(text) if at == 1 => {
                    lines.push((format!("|{}", format!("{text}|").repeat(cols)), None));
                }
                _ => {}
            }
            lines.push((row.clone(), Some(at)));
        }
        if let Lines::Round(stroke, cross) | Lines::RoundAndBetween(stroke, cross) = self.lines {
            lines.push(rule(stroke, cross));
        }
        lines
    }
}

impl Labels {
    /// What stands before a line and after it.
    fn of_row(self, row: Option<usize>, rows: usize) -> (String, String) {
        let label = row.map_or(String::new(), |row| match self {
            Self::LettersBelowAndNumbersUp | Self::EverySide => (rows - row).to_string(),
            Self::LettersLeft => letter(row),
            _ => row.to_string(),
        });
        match self {
            Self::None | Self::InCells | Self::LettersAbove => Default::default(),
            Self::EverySide => (format!("{label:>2} "), format!(" {label}")),
            _ => (format!("{label:>2} "), String::new()),
        }
    }
}

fn letter(index: usize) -> String {
    char::from(b'A' + index as u8).into()
}
