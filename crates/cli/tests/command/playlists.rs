//! Playlists as players and libraries write them.

use std::fs;

use crate::support::{sh, stdout};
use itertools::Itertools;

/// What `mix` makes of a file `list.m3u`, and its notes.
fn mix(playlist: impl AsRef<[u8]>, flags: &str) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.m3u"), playlist).unwrap();
    let path = folder.path().display();
    let ran = sh(&format!("cd {path} && parlor mix -i list.m3u {flags} > mixed"));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    (fs::read(folder.path().join("mixed")).unwrap(), ran.stderr)
}

/// With each path a block of its own, the tracks keep their order.
fn table(playlist: impl AsRef<[u8]>, flags: &str) -> Vec<Vec<String>> {
    serde_json::from_slice(&mix(playlist, &format!("--blocks path --format json {flags}")).0)
        .unwrap()
}

fn artists(playlist: impl AsRef<[u8]>) -> String {
    table(playlist, "")[1..].iter().map(|row| &row[0]).join("|")
}

#[test]
fn a_track_number_is_no_part_of_the_artist() {
    for track in [
        "07 Wrens - Dawn.mp3",
        "04.Wrens - Dawn.mp3",
        "1-01 - Wrens - Dawn.mp3",
        "07_Wrens_-_Dawn.mp3",
        "#EXTINF:1,01 - Wrens - Dawn\na.mp3",
    ] {
        assert_eq!(table(track, "")[1][..2], ["Wrens", "Dawn"], "{track}");
    }
    assert_eq!(artists("09 Wrens - A.mp3\n10 Wrens - B.mp3\nOwls - C.mp3"), "Wrens|Wrens|Owls");
    assert_eq!(artists("1 Wrens - A.mp3\n2 50 Larks - B.mp3"), "Wrens|50 Larks");
    assert_eq!(artists("12 Wrens - A.mp3\n3 Wrens - B.mp3"), "Wrens|Wrens");
}

#[test]
fn a_list_that_is_not_numbered_keeps_its_numbers() {
    assert_eq!(artists("10 Owls - Hoot.mp3"), "10 Owls");
    assert_eq!(artists("10 Owls - A.mp3\n10 Owls - B.mp3\nWrens - C.mp3"), "10 Owls|10 Owls|Wrens");
    assert_eq!(artists("10 Owls - A.mp3\n01 Dawn.mp3\n02 - Wrens - C.mp3"), "10 Owls||Wrens");
    assert_eq!(artists("#EXTINF:1,311 - Amber\na.mp3\nWrens - C.mp3"), "311|Wrens");
    assert_eq!(artists("10 Owls - A.mp3\n50 Larks - B.mp3"), "10 Owls|50 Larks");
}

#[test]
fn a_url_or_underscores_hide_no_artist() {
    assert_eq!(artists("file:///m/Owls%20-%20Hoot.mp3\nOwls_-_Hoot.mp3"), "Owls|Owls");
    assert_eq!(artists("100%25 - Hoot.mp3"), "100%25");
}

#[test]
fn a_relative_url_is_read_as_one_and_goes_out_unchanged() {
    let playlist = "Owls%20-%20Hoot.mp3\nLate%20Night/Zo%C3%AB%20-%20A.mp3\n50%ab_-_B.mp3\n";
    assert_eq!(artists(playlist), "Owls|Zoë|50%ab");
    assert_eq!(table(playlist, "--apart folder")[2][3], "Late Night");
    assert_eq!(mix(playlist, "--blocks path").0, playlist.as_bytes());
}

#[test]
fn folders_are_columns_only_when_they_are_named() {
    let library = "Owls/Night/01 Hoot.mp3\nC:\\Wrens\\Day\\02 Dawn.mp3\nloose.mp3";
    assert_eq!(table(library, "")[0], ["artist", "title", "path"]);
    let named = table(library, "--apart Parent folder");
    let folders = named.iter().map(|row| row[3..].join("|")).collect_vec();
    assert_eq!(folders, ["folder|parent", "Owls/Night|Owls", r"C:\Wrens\Day|C:\Wrens", "|"]);
    let (_, notes) = mix(format!("{library}\nOwls - Hoot.mp3"), "--apart artist");
    assert!(notes.contains("3 tracks have no name") && notes.contains("`parent`"), "{notes}");
}

#[test]
fn a_library_is_spaced_by_its_artists_folders() {
    let path = |(artist, album, track)| format!("Band {artist}/Album {album}/0{track} Title.mp3");
    let library = itertools::iproduct!(1..=30, 1..=2, 1..=4).map(path).collect_vec();
    let mixed = String::from_utf8(mix(library.join("\n"), "--gap parent=10 --seed 1").0).unwrap();
    assert!(mixed.lines().sorted().eq(library.iter().sorted()));
    let artists = mixed.lines().map(|line| line.split('/').next()).collect_vec();
    assert!(artists.windows(11).all(|near| !near[1..].contains(&near[0])));
}

#[test]
fn a_playlist_goes_out_in_the_bytes_that_it_came_in() {
    let text = "\u{feff}#EXTM3U\n Sandé \u{10a}.mp3 \nb.mp3\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect_vec();
    for playlist in [
        b"Sand\xe9.mp3\nb.mp3\n".to_vec(),
        text.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        // An encoder would spell this character FA 5C.
        b"#EXTENC:Shift_JIS\n\xed\x40.mp3\n".to_vec(),
    ] {
        assert_eq!(mix(&playlist, "--blocks path").0, playlist);
    }
}

#[test]
fn a_playlist_may_name_its_encoding() {
    let declared = b"#EXTM3U\r\n#EXTENC: windows-1250\r\n\xa3ukasz - A.mp3";
    assert_eq!(artists(declared), "Łukasz");
    assert_eq!(mix(declared, "").1, "");
    assert_eq!(artists("#EXTENC:windows-1250\nŁukasz - A.mp3"), "Łukasz");
}

#[test]
fn a_tag_for_the_whole_list_stays_on_top() {
    let mixed = |playlist: &str| {
        let orders =
            (0..8).map(|seed| stdout(&format!("printf '{playlist}' | parlor mix --seed {seed}")));
        orders.sorted().dedup().collect_vec()
    };
    for tag in ["#EXTALB:Night", "#EXTART:Owls", "#EXTIMG:cover.jpg", "#EXT-X-VERSION:3"] {
        let top = format!("#EXTM3U\n{tag}\n");
        assert_eq!(mixed(&format!("{top}a\nb")), [format!("{top}a\nb\n"), format!("{top}b\na\n")]);
    }
    let [a, b] = ["#EXTALB:A\na\n", "#EXTALB:B\nb\n"];
    let own_tags = mixed(&format!("#EXTM3U\n{a}{b}"));
    assert_eq!(own_tags, [format!("#EXTM3U\n{a}{b}"), format!("#EXTM3U\n{b}{a}")]);
    assert_eq!(artists("#EXTART:Owls\na\nWrens - B.mp3\nc"), "Owls|Wrens|Owls");
}
