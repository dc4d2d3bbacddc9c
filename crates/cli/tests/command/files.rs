//! The files that the command writes.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{PermissionsExt, symlink},
        process::ExitStatusExt,
    },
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
fn a_page_or_a_plot_replaces_no_other_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("week2.csv");
    fs::write(&data, "data").unwrap();
    for (verb, link) in [("report -o", "link.html"), ("evolve --plot", "link.svg")] {
        let link = folder.path().join(link);
        symlink(&data, &link).unwrap();
        for path in [&data, &link] {
            let command = format!("parlor rps {verb} {} rrpsrpsrps rpppsprrpr", path.display());
            fails(2, &command, "replaces only a file whose name ends in");
        }
    }
    assert_eq!(fs::read_to_string(&data).unwrap(), "data");
}

#[test]
fn a_folder_that_has_any_list_is_refused() {
    for old in ["list-004.csv", "list-0007.csv", "list-001.xlsx"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().display();
        let mix = format!("parlor mix -i deck/inputs/words.csv -n 3 --out-dir {path}");
        fs::write(folder.path().join(old), "").unwrap();
        fails(2, &mix, &format!("{old} is there already"));
        fs::rename(folder.path().join(old), folder.path().join("list-of-words.csv")).unwrap();
        stdout(&mix);
        assert_eq!(files_in(folder.path()), 4);
    }
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_signal_waits_until_the_folder_has_all_its_lists() {
    let words = fixtures().join("deck/inputs/words.csv");
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = tempfile::tempdir().unwrap();
        // Whatever runs the tests may ignore a signal, and Parlor would then ignore it too.
        let mut parlor = Command::new("env");
        parlor.args(["--default-signal", env!("CARGO_BIN_EXE_parlor")]);
        parlor.args(["mix", "--max-run", "word=9", "-n", "10000", "-i"]).arg(&words);
        let mut running = parlor.arg("--out-dir").arg(folder.path()).spawn().unwrap();
        while files_in(folder.path()) == 0 {
            assert_eq!(running.try_wait().unwrap(), None);
            thread::yield_now();
        }
        kill_process(Pid::from_child(&running), signal).unwrap();
        assert_eq!(running.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(files_in(folder.path()), 10_000);
    }
}

#[test]
fn a_signal_that_the_caller_ignores_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"trap '' INT HUP
        parlor mix -i deck/inputs/words.csv -n 1000 --out-dir {folder} &
        until [ "$(ls -A {folder})" ] || ! kill -0 $!; do :; done
        kill -INT $!; kill -HUP $!; wait $!"#,
        folder = folder.path().display()
    );
    stdout(&script);
    assert_eq!(files_in(folder.path()), 1_000);
}

/// A limit on the size of files stands in for a full disk. The keys fit under it, and the papers do not.
#[test]
fn an_exam_that_cannot_be_written_whole_leaves_nothing_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    let exam = format!(
        r"printf 'Q%020000d\nA. x\nB. y\nANSWER: A' | parlor exam --out-dir {}",
        folder.path().display()
    );
    fails(2, &format!("trap '' XFSZ; ulimit -f 16; {exam}"), "papers.html: File too large");
    assert_eq!(files_in(folder.path()), 0);
    stdout(&exam);
    assert_eq!(files_in(folder.path()), 3);
}

/// The exam reads its bank only after it has found the folder free.
#[test]
fn a_file_that_appears_meanwhile_stays_and_has_none_of_ours_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r"cd {}; mkfifo bank; mkdir out
        (exec > bank; echo old > out/papers.html; printf 'Q\nA. x\nB. y\nANSWER: A') &
        parlor exam -i bank --out-dir out",
        folder.path().display()
    );
    fails(2, &script, "cannot write out/papers.html");
    assert_eq!(files_in(&folder.path().join("out")), 1);
}

/// A limit on the size of files sends its signal in the middle of the write.
#[test]
fn a_signal_while_a_page_is_written_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let report = format!("parlor rps report -i rps/inputs/club.csv -o {}", page.display());
    let ended_by = stdout(&format!("(ulimit -c 0; ulimit -f 1; {report}); kill -l $?"));
    assert_eq!(ended_by, "XFSZ\n");
    assert_eq!(files_in(folder.path()), 0);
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
