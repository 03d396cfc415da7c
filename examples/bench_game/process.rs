//! The real binary in a pseudo-terminal, on the official board.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::{WINDOW, report};

const STARTS: usize = 30;
const KEYS: usize = 400;
const IDLE: Duration = Duration::from_secs(3);
/// Every frame ends by hiding the cursor.
const FRAME_END: &[u8] = b"\x1b[0m\x1b[?25l";

/// A figure from Linux's `/proc`, summed over the threads.
fn from_proc(process: u32, file: &str, read: impl Fn(&str) -> Option<u64>) -> Option<u64> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?;
    threads.map(|thread| read(&std::fs::read_to_string(thread.ok()?.path().join(file)).ok()?)).sum()
}

fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

pub fn measure(home: &Path) -> Result<()> {
    let examples = std::env::current_exe()?.parent().context("no folder")?.to_owned();
    let binary = examples.with_file_name(format!("game-of-y{}", std::env::consts::EXE_SUFFIX));
    ensure!(binary.exists(), "run `cargo build --release` first");
    let mut starts = Vec::new();
    for run in 1..=STARTS {
        let pair =
            native_pty_system().openpty(PtySize { cols: WINDOW.0, rows: WINDOW.1, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(&binary);
        command.args(["--topology", "official", "--theme", "tiles"]);
        command.env("XDG_DATA_HOME", home);
        let (mut reader, mut writer) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let frame_since = |start: Instant| -> Result<Duration> {
            let mut frame = Vec::new();
            while !frame.ends_with(FRAME_END) {
                frame.extend(output.recv_timeout(IDLE)?);
            }
            Ok(start.elapsed())
        };
        let start = Instant::now();
        let mut child = pair.slave.spawn_command(command)?;
        starts.push(frame_since(start)?);
        if let Some(process) = child.process_id().filter(|_| run == STARTS) {
            let press = |key: u8| {
                let start = Instant::now();
                writer.write_all(&[key])?;
                frame_since(start)
            };
            report(
                "A cursor key to its frame",
                b"hhkkjjll".iter().copied().cycle().take(KEYS).map(press).collect::<Result<_>>()?,
            );
            std::thread::sleep(IDLE / 30);
            let nanoseconds = || from_proc(process, "schedstat", |text| text.split(' ').next()?.parse().ok());
            let (before, written) = (nanoseconds(), output.recv_timeout(IDLE).map_or(0, |bytes| bytes.len()));
            let busy = nanoseconds()
                .zip(before)
                .map_or("unknown".to_owned(), |(after, before)| (after - before).to_string());
            println!("Waiting for {IDLE:?}: {written} bytes written, {busy} ns of CPU");
            println!(
                "Peak resident memory: {} kB",
                peak_kilobytes(process).map_or("unknown".to_owned(), |peak| peak.to_string())
            );
        }
        child.kill()?;
        child.wait()?;
    }
    report("Start to first frame", starts);
    Ok(())
}
