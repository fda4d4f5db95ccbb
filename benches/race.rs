//! Times commands for `npm run bench`, since Node takes longer to start one than some take to run.
//!
//! `race ROUNDS JOBS`, where JOBS is JSON: for each job, the file that takes its output and then its command. The
//! jobs take turns, so that all meet the same noise. Prints their median milliseconds as JSON.

use std::error::Error;
use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    // A plain `cargo bench` gives it nothing to time.
    let [rounds, jobs] = &arguments[..] else { return Ok(()) };
    let jobs: Vec<Vec<String>> = serde_json::from_str(jobs)?;
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..rounds.parse()? {
        for (job, times) in jobs.iter().zip(&mut times) {
            // Truncating a file instead would make some file systems flush it.
            let _ = fs::remove_file(&job[0]);
            let mut command = Command::new(&job[1]);
            command.args(&job[2..]).stdout(File::create(&job[0])?);
            let start = Instant::now();
            // 1 is the checker's verdict on a wrong board.
            assert!(matches!(command.status()?.code(), Some(0 | 1)), "{job:?} failed");
            times.push(start.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    println!(
        "{:?}",
        times.iter().map(|times| times[times.len() / 2].as_secs_f64() * 1000.0).collect::<Vec<_>>()
    );
    Ok(())
}
