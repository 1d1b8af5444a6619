//! What `play` adds to the classic game.

use std::{fs, path::Path};

use tempfile::tempdir;

use super::{Run, example, run};

fn play_in(folder: &Path, flags: &str, input: &str) -> Run {
    let mut command = example("play");
    command.current_dir(folder).env("CLICOLOR_FORCE", "1");
    run(command.args(flags.split_whitespace()), input)
}

fn play(flags: &str, input: &str) -> Run {
    play_in(tempdir().unwrap().path(), flags, input)
}

fn load(contents: impl AsRef<[u8]>) -> Run {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game"), contents).unwrap();
    play_in(folder.path(), "--load game", "quit\n")
}

#[test]
fn flags_and_the_question_set_the_rules() {
    for (flags, input, notation) in [
        ("--size 4", "quit", "4x4\n"),
        ("--size 6x7 --win 4", "5,6\nQUIT", "6x7 k=4 5,6\n"),
        ("--size 15 --win 5", "quit", "15x15 k=5\n"),
        ("--win 4", "6x7\nquit", "6x7 k=4\n"),
        (
            "--size 15 --win 5 --exact",
            "H8\nquit",
            "15x15 k=5 exact 7,7\n",
        ),
        ("--win 4 --exact", "6x7\nquit", "6x7 k=4 exact\n"),
        ("--win 4", "6x7 exact\nquit", "6x7 k=4 exact\n"),
        ("--win 4", "6x7 first=o # k=5\nquit", "6x7 k=4 first=O\n"),
        ("--size 3 --first O", "1,1\nquit", "3x3 first=O 1,1\n"),
        (
            "--win 3 --first o",
            "5 k=3 first=O\nquit",
            "5x5 k=3 first=O\n",
        ),
    ] {
        let game = play(flags, input);
        assert_eq!((game.status, game.err.as_str()), (0, notation));
    }
}

#[test]
fn letters_label_the_board_and_name_the_moves_but_are_not_saved() {
    let flags = "--size 3 --letters --computer o --seed 1";
    let game = play(&format!("{flags} --compact"), "a1\nb2\nhint\nquit\n");
    assert!(
        game.out
            .contains("O's turn: b2\n  a b c\n3 . . .\n2 . O .\n1 X . .\n"),
        "{game:?}"
    );
    let hint = game.out.split_once("Hint: ").unwrap().1;
    assert!(hint.starts_with(['a', 'b', 'c']), "{hint}");
    assert_eq!(game.err, "b2 is already taken by O\n3x3 2,0 1,1\n");
    assert!(
        play(flags, "quit\n")
            .out
            .starts_with("   a   b   c\n     |   |\n3 ")
    );
}

#[test]
fn it_loads_a_piskvork_record() {
    let game = load(include_str!("../../records/standard.psq"));
    assert_eq!(
        (game.status, &game.err[..]),
        (0, "15x15 k=5 exact 6,7 14,0\n")
    );
}

#[test]
fn bad_flags_exit_2_with_the_cause() {
    for (flags, cause) in [
        ("--size 6x7", "needs --win"),
        ("--size 27 --letters", "at most 26 columns"),
        ("--size 1001", "from 1 to 1000"),
        ("--size 3 --win 4", "from 1 to 3"),
        ("--size big", "expected a size"),
        ("--win 0", "--win"),
        ("--load game --size 3", "cannot be used with"),
        ("--load game --first o", "cannot be used with"),
        ("--load game exakt", "expected an option"),
        ("--size 3 k=2", "cannot be used with"),
        ("--first z", "expected X or O"),
        ("--computer z", "possible values"),
        ("--level easy", "--computer"),
        ("--computer o --level 101", "from 0 to 100"),
        ("--computer o --level 1.5", "whole number"),
    ] {
        let game = play(flags, "");
        assert!(game.status == 2 && game.err.contains(cause), "{game:?}");
    }
}

#[test]
fn flags_that_disagree_are_an_error() {
    for flags in [
        ["5 k=5", "--win", "3"],
        ["5 k=4", "--win", "5"],
        ["3 first=X", "--first", "o"],
    ] {
        let game = run(example("play").arg("--size").args(flags), "");
        assert!(
            game.status == 2 && game.err.contains("disagrees"),
            "{game:?}"
        );
    }
}

#[test]
fn a_pipe_gets_none_of_the_terminals_dialogue() {
    let game = play("", "15\nagain\nquit");
    assert!(
        game.out.starts_with("Game size: 15\n   |") && game.out.contains("again\n\tINVALID MOVE")
    );
    assert!(!game.out.contains("help") && game.err.ends_with("15x15\n"));
}

#[test]
fn help_shows_the_move_format() {
    for game in [play("--help", ""), play("--size 3", "help\nquit")] {
        assert!(game.status == 0 && game.out.contains("the row, then the column"));
    }
}

#[test]
fn the_end_of_the_input_loses_nothing() {
    let game = play("--size 3", "1,1\n0,0\n");
    assert!(game.status == 1 && game.err.starts_with("3x3 1,1 0,0\n"));
}

#[test]
fn undo_takes_back_one_move_or_a_pair() {
    assert_eq!(play("--size 3", "1,1\n0,0\nundo\nquit").err, "3x3 1,1\n");
    assert_eq!(
        play("--size 3 --computer o", "1,1\nundo\nquit").err,
        "3x3\n"
    );
    let game = play("--size 3 --computer x", "undo\nquit");
    assert!(
        game.err
            .starts_with("there is no move of yours to undo\n3x3 ")
    );
}

#[test]
fn redo_plays_what_undo_took_back_until_another_move_is_made() {
    let err = |flags, input| play(flags, &format!("{input}\nquit")).err;
    assert_eq!(
        err("--size 3", "1,1\n0,0\nundo\nundo\nredo\nredo"),
        "3x3 1,1 0,0\n"
    );
    assert_eq!(
        err("--size 3", "1,1\nundo\n0,0\nredo"),
        "there is no move to redo\n3x3 0,0\n"
    );
    let flags = "--size 3 --computer o --seed 1";
    assert_eq!(err(flags, "1,1\nundo\nredo"), err(flags, "1,1"));
}

#[test]
fn load_prints_the_game_that_it_replaces_and_a_failure_replaces_nothing() {
    let game = play(
        "--size 3",
        "1,1\nsave a\n0,0\n0,1\nundo\nload b\nload 'a'\nredo\nquit",
    );
    let (failure, rest) = game.err.split_once('\n').unwrap();
    assert!(failure.starts_with("cannot load \"b\""));
    assert_eq!(rest, "3x3 1,1 0,0\nthere is no move to redo\n3x3 1,1\n");
}

#[test]
fn the_computer_follows_its_seed() {
    let game = |seed| play(&format!("--size 3 --computer both --seed {seed}"), "").out;
    assert!(game(1).ends_with("No one wins...\n"));
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn the_level_may_be_a_number() {
    let game = |level| {
        play(
            &format!("--size 4 --win 3 --computer both --seed 1 --level {level}"),
            "",
        )
        .out
    };
    assert_eq!(game("100"), game("hard"));
    assert!(game("0") != game("hard") && game("0").contains("Move counter: 5"));
}

#[test]
fn the_level_can_change_in_the_middle_of_a_game() {
    let game = |flags, input| {
        let flags = format!("--size 9 --win 5 --computer o --seed 1 {flags}");
        play(&flags, &format!("{input}\n0,0\n8,8\nquit")).err
    };
    assert_eq!(game("", "Level 0"), game("--level 0", ""));
    assert_ne!(game("", "level 0"), game("", ""));
    assert!(game("", "level 101").contains("from 0 to 100"));
    assert!(
        play("--size 3", "level 5")
            .err
            .contains("computer is not playing")
    );
}

#[test]
fn a_pipe_plays_a_dead_game_to_its_end() {
    let game = play(
        "--size 3",
        "0,1\n0,0\n1,0\n1,1\n2,2\n1,2\n0,2\ndraw\n2,0\n2,1",
    );
    assert!(game.out.contains("draw\n\tINVALID MOVE") && !game.out.contains("Nobody"));
    assert!(game.out.ends_with("Move counter: 9\nNo one wins...\n"));
}

#[test]
fn a_hint_says_whether_it_is_proved() {
    for (flags, input, hint) in [
        ("--size 3", "0,0\nhint", "Hint: 1,1 (proved: a draw"),
        ("--size 3", "1,1\n0,1\nhint", "(proved: you win in 3 moves)"),
        ("--size 2", "0,0\nhint", "(proved: you lose"),
        ("--size 40 --win 5", "hint", "(not proved"),
    ] {
        assert!(play(flags, input).out.contains(hint), "{hint}");
    }
}

#[test]
fn a_hint_says_what_its_move_does() {
    for (position, ending) in [
        ("XX./OO./...", "). It wins the game."),
        ("XO./.X./..O", "). It makes a fork, with two ways to win."),
        (
            "XXX../....X/O...X/.O.O./.O.OX",
            "). It stops the opponent from making a fork.",
        ),
        (
            "5x5",
            "(proved: a draw with best play). It starts a new line.",
        ),
        ("5x5 2,2 0,1", "). It builds a line of 2 marks."),
        (
            "3x3 0,1 0,0 1,0 1,1 2,2 1,2 0,2",
            "). Nobody can win any more.",
        ),
    ] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("game");
        fs::write(&file, position).unwrap();
        let out = run(example("play").arg("--load").arg(file), "hint").out;
        let hint = out.lines().find(|line| line.starts_with("Hint: "));
        assert!(
            hint.is_some_and(|it| it.ends_with(ending)),
            "{position}: {hint:?}"
        );
    }
}

#[test]
fn the_compact_view_stays_aligned_and_a_pipe_has_no_colour() {
    let out = play("--size 2x11 --win 3 --compact", "1,10").out;
    let picture = "   0  1  2  3  4  5  6  7  8  9 10\n\
                   0  .  .  .  .  .  .  .  .  .  .  .\n\
                   1  .  .  .  .  .  .  .  .  .  .  X\n";
    assert!(out.contains(picture), "{out}");

    let out = play("--size 101 --compact", "").out;
    assert!(out.lines().take(102).all(|line| line.len() == 3 + 4 * 101));
}

#[test]
fn a_save_loads_again_and_replaces_only_a_save() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let others = [
        ("notes", "3x3 0,0\n"),
        ("README.md", "# xtreme-tictactoe\n\nA crate.\n"),
    ];
    for (name, text) in others {
        fs::write(folder.path().join(name), text).unwrap();
    }

    let input = "save my game\n1,1\nsave notes\nsave README.md\nsave .\nsave no/such\nsave\n0,0\nsave \"my game\"\nsave copy\nquit";
    let game = play_in(folder.path(), "--size 3", input);
    assert_eq!(game.err.matches("cannot save").count(), 4, "{game:?}");
    assert_eq!(read("my game"), "# xtreme-tictactoe\n3x3 1,1 0,0\n");
    assert!(others.iter().all(|&(name, text)| read(name) == text));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    assert_eq!(
        play_in(folder.path(), "--load copy", "undo\nquit").err,
        "3x3 1,1\n"
    );
}

#[test]
fn a_save_prints_any_game_that_it_replaces_but_an_earlier_state() {
    let folder = tempdir().unwrap();
    let errors = |flags, input| play_in(folder.path(), flags, input).err;
    let first = errors("--size 3", "save g\n1,1\nsave g\nsave g\n0,0\nsave g\nquit");
    assert_eq!(first, "3x3 1,1 0,0\n");
    for (flags, input, replaced) in [
        ("--load g", "undo\nsave g\nquit", "3x3 1,1 0,0"),
        ("--size 3", "0,0\n1,1\nsave g\nquit", "3x3 1,1"),
        ("--size 5", "0,0\n1,1\nsave g\nquit", "3x3 0,0 1,1"),
    ] {
        assert_eq!(errors(flags, input).lines().nth(1), Some(replaced));
    }
}

#[test]
fn a_record_takes_its_options_from_the_command_line() {
    let folder = tempdir().unwrap();
    let games = "(;SZ[5];B[aa])(;SZ[5];B[bb])";
    fs::write(folder.path().join("game"), games).unwrap();
    for (flags, notation) in [
        ("--load game game=2 k=4 first=O", "5x5 k=4 first=O 1,1\n"),
        ("--win 3 game=1 --load game", "5x5 k=3 0,0\n"),
    ] {
        assert_eq!(play_in(folder.path(), flags, "quit").err, notation);
    }
}

#[test]
fn a_game_can_be_loaded_as_one_of_exactly_k() {
    let folder = tempdir().unwrap();
    let record = include_str!("../../records/exact-on-the-last-line.psq").replace("exact", "");
    for (text, start) in [
        (record.as_str(), "15x15 k=5 exact 7,2 0,0"),
        (
            "XX.X./..... k=3 turn=X 0,2",
            "XX.X./..... k=3 exact turn=X 0,2",
        ),
    ] {
        fs::write(folder.path().join("game"), text).unwrap();
        assert!(
            play_in(folder.path(), "--load game", "")
                .out
                .contains("Winner: X")
        );
        let game = play_in(folder.path(), "--load game --exact", "quit");
        assert!(game.err.starts_with(start), "{game:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_save_goes_through_a_link() {
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("real", folder.path().join("link")).unwrap();
    play_in(folder.path(), "--size 3", "save real\n1,1\nsave link\nquit");
    let real = fs::read_to_string(folder.path().join("real")).unwrap();
    assert!(real.ends_with("3x3 1,1\n") && folder.path().join("link").is_symlink());
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_named() {
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("gone", folder.path().join("link")).unwrap();
    let game = play_in(folder.path(), "--size 3", "save link\nquit");
    assert!(
        game.err
            .contains("it is a link to \"gone\", which does not exist"),
        "{game:?}"
    );
}

#[test]
#[cfg(unix)]
fn a_tilde_is_the_home_folder() {
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let play = |flag, input| {
        run(
            example("play")
                .arg(flag)
                .current_dir(&folder)
                .env("HOME", home.path()),
            input,
        )
    };
    assert!(
        play("--size=3", "1,1\nsave ~/g.txt\nsave ~\nquit")
            .err
            .contains("it is a folder")
    );
    assert!(home.path().join("g.txt").is_file() && fs::read_dir(&folder).unwrap().count() == 0);
    assert_eq!(play("--load=~/g.txt", "quit").err, "3x3 1,1\n");
}

/// With no room for files, the first write kills the program and leaves its new file to be seen.
#[test]
#[cfg(unix)]
fn a_private_save_is_private_before_it_is_written() {
    use std::{os::unix::fs::PermissionsExt, process::Command};

    let folder = tempdir().unwrap();
    play_in(folder.path(), "--size 3", "save private\nquit");
    fs::set_permissions(
        folder.path().join("private"),
        fs::Permissions::from_mode(0o600),
    )
    .unwrap();
    let script = r#"umask 0; ulimit -c 0; ulimit -f 0; echo "save private" | "$0" --size 3"#;
    Command::new("sh")
        .args(["-c", script])
        .arg(example("play").get_program())
        .current_dir(&folder)
        .output()
        .unwrap();
    let mode = |file: std::io::Result<fs::DirEntry>| {
        file.unwrap().metadata().unwrap().permissions().mode() & 0o777
    };
    assert_eq!(
        Vec::from_iter(fs::read_dir(&folder).unwrap().map(mode)),
        [0o600; 2]
    );
}

#[test]
fn the_compact_view_loads_again() {
    let out = play("--size 11 --compact", "10,3\n0,10").out;
    let picture = out
        .rsplit("0,10\n")
        .next()
        .unwrap()
        .split("Move counter")
        .next()
        .unwrap();
    assert_eq!(
        load(picture).err,
        format!("..........O/{}...X.......\n", ".........../".repeat(9))
    );
}

#[test]
fn a_finished_game_is_shown() {
    let game = load(include_str!("../../records/finished.txt"));
    assert!(game.status == 0 && game.out.ends_with("Move counter: 5\nWinner: X\ngg\n"));
}

#[test]
fn a_review_leaves_the_game_as_it_was() {
    let game = play("--size 3", "1,1\n0,1\nReview\n0,0\nquit");
    assert!(game.out.contains("\nMove 2, O at 0,1: blunder (proved)\n"));
    assert_eq!(game.err, "3x3 1,1 0,1 0,0\n");
}

#[test]
fn a_set_up_goes_on_with_the_right_player() {
    let game = load(include_str!("../../records/set-up.txt"));
    assert!(game.out.ends_with("Move counter: 3\nX's turn: quit\n"));
    assert_eq!(game.err, "XX./.../... turn=O 0,2\n");
}

#[test]
fn other_encodings_load() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| load(Vec::from_iter(text.encode_utf16().flat_map(bytes)));
        assert_eq!(utf16("\u{feff}# é\r\n3×3 1,1\r\n").err, "3x3 1,1\n");
        let unmarked = utf16("3x3 1,1");
        assert!(
            unmarked.status == 1 && unmarked.err.contains("\\0"),
            "{unmarked:?}"
        );
    }
    assert_eq!(load(b"# caf\xe9\n3 1,1").err, "3x3 1,1\n");
}

#[test]
fn a_bad_file_is_a_clear_error() {
    for (game, cause) in [
        (play("--load missing", ""), "cannot load \"missing\""),
        (load("3x3\n1,1\n1,1"), "line 3, column 1: move 2 is illegal"),
        (load("1001"), "from 1 to 1000"),
        (load(""), "found nothing"),
        (load(b"\xff\xfe3\0 \0x"), "line 1, column 3"),
        (load(vec![b' '; (16 << 20) + 1]), "larger than 16 MiB"),
    ] {
        assert!(game.status == 1 && game.err.contains(cause), "{game:?}");
    }
}
