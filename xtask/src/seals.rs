//! The published files must stay as they were published, and the saved games as releases wrote them,
//! even where an edit would still pass.

use std::{fs, path::Path};

use crate::report::Report;

/// Each file and its CRC-32. No command updates these.
pub const SEALS: [(&str, u32); 10] = [
    ("fixtures/deck/published/new.json", 0xe0abe6b6),
    ("fixtures/deck/published/superb.json", 0x6459bbc1),
    ("fixtures/dungeon/published/frames.txt", 0xf8793fa3),
    ("fixtures/dungeon/published/map.json", 0xaa17aff3),
    ("fixtures/dungeon/saved/version-1.json", 0xd2335993),
    ("fixtures/dungeon/saved/version-2.json", 0x33b21d9d),
    ("fixtures/dungeon/saved/version-3.json", 0x5e61a761),
    ("fixtures/rps/published/results.json", 0xef95852d),
    ("fixtures/rps/published/three.txt", 0x6533fd20),
    ("fixtures/rps/published/two.txt", 0xd08b0d53),
];

pub fn check(root: &Path, report: &mut Report) {
    for (name, seal) in SEALS {
        match fs::read(root.join(name)) {
            Ok(bytes) => report.expect(
                name,
                &format!("CRC {seal:08x}\n"),
                &format!("CRC {:08x}\n", crc32fast::hash(&bytes)),
            ),
            Err(error) => report.fail(name, format_args!("missing ({error})")),
        }
    }
}
