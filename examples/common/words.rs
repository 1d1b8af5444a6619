//! What `play` and `solve` tell a person, since a size alone does not show what wins.

use xtreme_tictactoe::Rules;

pub fn rules(rules: Rules) -> String {
    let (rows, cols, win) = (rules.rows(), rules.cols(), rules.win_length());
    format!(
        "Rules: {win} in a row wins, on {rows}x{cols}, and {} moves first.",
        rules.first_player()
    )
}
