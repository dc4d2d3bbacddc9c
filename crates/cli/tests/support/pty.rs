//! A real pseudo-terminal, with an emulator to read its screen.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hang ever waits this long.
const DEADLINE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    shell: Box<dyn Child + Send + Sync>,
}

impl Pty {
    /// Runs `script` at 80×24. When it ends, the screen says its status and whether the terminal's
    /// modes are as they were.
    pub fn run(script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        let epilogue = r#"status=$?; [ "$modes" = "$(stty -g)" ] && modes=kept; echo "[status $status, modes $modes]""#;
        command.args(["-c", &format!("modes=$(stty -g)\n{script}\n{epilogue}")]);
        command.cwd(super::fixtures());
        command.env("PATH", super::search_path());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let shell = pair.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
            shell,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The emulator keeps its size, so whatever is drawn past the new one shows.
    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&str) -> bool) -> &vt100::Screen {
        while !is_ready(&self.emulator.screen().contents()) {
            let Ok(bytes) = self.output.recv_timeout(DEADLINE) else {
                panic!("the screen stayed as:\n{}", self.emulator.screen().contents());
            };
            self.emulator.process(&bytes);
        }
        self.emulator.screen()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &vt100::Screen {
        self.wait_until(|screen| screen.contains(text))
    }

    /// The game's screen, once its last line is drawn.
    #[track_caller]
    pub fn game(&mut self) -> String {
        self.wait_for("q quit").rows(0, 80).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// Waits for the script to end with `status` and the terminal restored, and returns the screen.
    #[track_caller]
    pub fn ends_with(&mut self, status: i32) -> String {
        let screen = self.wait_for(&format!("[status {status}, modes kept]"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        screen.contents()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.shell.kill();
    }
}
