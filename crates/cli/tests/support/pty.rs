//! A real pseudo-terminal, with an emulator to read its screen.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hang ever waits this long.
const DEADLINE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reading: JoinHandle<()>,
    emulator: vt100::Parser,
    shell: Shell,
}

/// Killed when it is dropped.
struct Shell(Box<dyn Child + Send + Sync>);

impl Pty {
    /// Runs `script` at 80×24. When it ends, the screen says its status and whether the terminal's
    /// modes are as they were.
    pub fn run(script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        let epilogue = r#"status=$?; [ "$modes" = "$(stty -g)" ] && modes=kept; echo "[status $status, modes $modes]""#;
        // With an end-of-file character, portable-pty would type it before closing the terminal.
        let prologue = "stty eof undef; modes=$(stty -g)";
        command.args(["-c", &format!("{prologue}\n{script}\n{epilogue}")]);
        command.cwd(super::fixtures());
        command.env("PATH", super::search_path());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let shell = Shell(pair.slave.spawn_command(command).unwrap());

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        let reading = thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                if sender.send(bytes[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            output,
            reading,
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

    /// Resizes the emulator too, as a real window does.
    pub fn enlarge(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, cols);
        self.resize(cols, rows)
    }

    /// Closes the terminal under a game, and returns the status with which the script then ends.
    pub fn close(mut self) -> u32 {
        // The reader holds the terminal open until it next has something to send: a hint.
        drop(self.output);
        self.keyboard.write_all(b"?").unwrap();
        self.reading.join().unwrap();
        drop((self.keyboard, self.master));

        let mut killer = self.shell.0.clone_killer();
        let (sender, status) = mpsc::channel();
        let mut shell = self.shell;
        thread::spawn(move || sender.send(shell.0.wait().unwrap().exit_code()));
        status.recv_timeout(DEADLINE).inspect_err(|_| _ = killer.kill()).expect("the game went on")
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
        self.wait_for("q quit")
            .rows(0, u16::MAX)
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    /// Waits for the script to end with `status` and the terminal restored, and returns the screen.
    #[track_caller]
    pub fn ends_with(&mut self, status: i32) -> String {
        let screen = self.wait_for(&format!("[status {status}, modes kept]"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        screen.contents()
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            _ = self.0.kill();
        }
    }
}
