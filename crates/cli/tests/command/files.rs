//! The files that the command writes.

use std::{
    fs::{self, Permissions},
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    path::Path,
    process::Command,
    thread,
};

use crate::support::{fails, fixtures, pty::Pty, stdout};
use rustix::process::{Pid, Signal, kill_process};

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_a_read_only_one_stays() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let report = format!("parlor rps report rrpsrpsrps rpppsprrpr -o {}", page.display());
    fs::write(&page, "old").unwrap();

    fs::set_permissions(&page, Permissions::from_mode(0o444)).unwrap();
    fails(2, &report, "it is read-only");
    assert_eq!(fs::read_to_string(&page).unwrap(), "old");

    fs::set_permissions(&page, Permissions::from_mode(0o640)).unwrap();
    stdout(&report);
    assert_eq!(mode(&page), 0o640);
    assert!(fs::read_to_string(&page).unwrap().contains("<html"));
}

#[test]
fn the_same_holds_for_a_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game");
    fs::copy(fixtures().join("dungeon/saved/version-1.json"), &game).unwrap();
    let play = || Pty::run(&format!("parlor dungeon play --save {}", game.display()));

    fs::set_permissions(&game, Permissions::from_mode(0o400)).unwrap();
    assert!(play().ends_with(2).contains("it is read-only"));

    fs::set_permissions(&game, Permissions::from_mode(0o600)).unwrap();
    let mut playing = play();
    playing.game();
    playing.press("aq").ends_with(0);
    assert_eq!(mode(&game), 0o600);
}

#[test]
fn a_folder_with_lists_of_another_width_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let mix = format!("parlor mix -i deck/inputs/words.csv --out-dir {}", folder.path().display());
    fs::write(folder.path().join("list-0007.csv"), "").unwrap();
    fails(2, &mix, "list-0007.csv is there already");
    fs::rename(folder.path().join("list-0007.csv"), folder.path().join("list-007.csv")).unwrap();
    fails(2, &format!("{mix} -n 1000"), "list-007.csv is there already");
    stdout(&mix);
}

#[test]
fn an_interrupted_run_leaves_only_whole_lists() {
    let words = fixtures().join("deck/inputs/words.csv");
    let length = fs::metadata(&words).unwrap().len();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP].repeat(3) {
        let folder = tempfile::tempdir().unwrap();
        // Whatever runs the tests may ignore a signal, and Parlor would then ignore it too.
        let mut parlor = Command::new("env");
        parlor.args(["--default-signal", env!("CARGO_BIN_EXE_parlor")]);
        parlor.args(["mix", "--max-run", "word=9", "-n", "10000", "-i"]).arg(&words);
        let mut running = parlor.arg("--out-dir").arg(folder.path()).spawn().unwrap();
        while !folder.path().join("list-00002.csv").exists() {
            assert_eq!(running.try_wait().unwrap(), None);
            thread::yield_now();
        }
        kill_process(Pid::from_child(&running), signal).unwrap();
        assert_eq!(running.wait().unwrap().signal(), Some(signal.as_raw()));
        for file in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
            assert!(file.file_name().to_string_lossy().starts_with("list-"), "{file:?}");
            assert_eq!(file.metadata().unwrap().len(), length);
        }
    }
}

#[test]
fn a_signal_that_the_caller_ignores_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "trap '' INT HUP
        parlor mix -i deck/inputs/words.csv -n 200 --out-dir {folder} &
        until [ -e {folder}/list-002.csv ] || ! kill -0 $!; do :; done
        kill -INT $!; kill -HUP $!; wait $!",
        folder = folder.path().display()
    );
    stdout(&script);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 200);
}

/// A limit on the size of files sends its signal in the middle of the write.
#[test]
fn a_signal_while_a_page_is_written_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let report = format!("parlor rps report -i rps/inputs/club.csv -o {}", page.display());
    let ended_by = stdout(&format!("(ulimit -c 0; ulimit -f 1; {report}); kill -l $?"));
    assert_eq!(ended_by, "XFSZ\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

/// Without these options, bash splits a name at its spaces and does not go on into a folder.
#[test]
fn bash_completes_each_path_as_one() {
    let script = stdout("parlor completions bash");
    for flag in ["--input", "--output", "--plot", "--save", "--out-dir"] {
        let label = format!(" {flag})\n");
        let mut cases =
            script.split(&label).skip(1).map(|it| it.split(";;").next().unwrap()).peekable();
        assert!(cases.peek().is_some(), "{flag}");
        assert!(
            cases.all(|case| case.contains("-o filenames") || case.contains("-o plusdirs")),
            "{flag}"
        );
    }
}
