//! The server under load from wrk, on loopback: pages a second, and memory over many requests.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Run, Shell, step};

const CONNECTIONS: u32 = 64;
/// What Chromium and Firefox accept.
const BROWSER: &str = "gzip, deflate, br, zstd";
const OLDER_BROWSER: &str = "gzip, deflate, br";
const UNCOMPRESSED: &str = "identity";
/// Pages a second, for [`BROWSER`].
const TARGET: u64 = 2000;
const SOAK_LIMIT: Duration = Duration::from_mins(15);
const PAUSE_BETWEEN_ABORTS: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
#[group(id = "load")]
pub struct Options {
    /// The length of each run of wrk
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=60))]
    seconds: u64,
    /// How many requests to watch the server's memory over, for 15 minutes at most
    #[arg(long, default_value_t = 500_000)]
    requests: u64,
}

/// What one run of wrk counted.
struct Counts {
    requests: u64,
    bytes: u64,
    microseconds: u64,
    p99_microseconds: u64,
    distinct_grids: u64,
    busy: u64,
    /// Any other status than 200 and 503, and socket errors.
    failed: u64,
}

impl Counts {
    fn pages(&self) -> u64 {
        self.requests.saturating_sub(self.busy + self.failed)
    }

    fn pages_a_second(&self) -> u64 {
        self.pages() * 1_000_000 / self.microseconds
    }

    fn print(&self, encoding: &str, binary: &str, ratio: &str) {
        let Self { requests, bytes, p99_microseconds, distinct_grids, busy, failed, .. } = self;
        // wrk cannot see into a compressed page.
        let grids = if encoding == UNCOMPRESSED { distinct_grids.to_string() } else { "".into() };
        println!(
            "| {encoding} | {binary} | {} | {ratio} | {:.1} | {} ms | {} | {grids} | {busy} | {failed} |",
            self.pages_a_second(),
            *bytes as f64 / *requests as f64 / 1024.0,
            p99_microseconds / 1000,
            self.pages(),
        );
    }
}

/// The run of median speed, or the slower of the middle two.
fn median(runs: &mut [Counts]) -> Option<&Counts> {
    runs.sort_by_key(Counts::pages_a_second);
    runs.get(runs.len().checked_sub(1)? / 2)
}

/// Fails if a request to our binary does, or if it misses the target.
pub fn throughput(
    shell: &Shell,
    binary: &Path,
    baseline: Option<&Path>,
    rounds: u32,
    &Options { seconds, .. }: &Options,
) -> Result<()> {
    step("Measuring the server under load");
    let server = Server::start(shell, binary)?;
    let baseline = baseline.map(|binary| Server::start(shell, binary)).transpose()?;

    println!(
        "/sudoku, {CONNECTIONS} connections, wrk on the same cores, \
         the median of {rounds} × {seconds} s\n"
    );
    println!(
        "| Accept-Encoding | Binary | Pages a second | Ratio | KiB a page | 99th percentile \
         | Pages | Distinct grids | 503 | Failed |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (mut failed, mut for_browsers) = (0, 0);
    for encoding in [BROWSER, OLDER_BROWSER, UNCOMPRESSED] {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            ours.push(server.wrk(shell, seconds, encoding)?);
            if let Some(baseline) = &baseline {
                theirs.push(baseline.wrk(shell, seconds, encoding)?);
            }
        }
        failed += ours.iter().map(|run| run.failed).sum::<u64>();
        let ours = median(&mut ours).context("no round was run")?;
        if let Some(theirs) = median(&mut theirs) {
            let ratio = ours.pages_a_second() as f64 / theirs.pages_a_second() as f64;
            ours.print(encoding, "ours", &format!("{ratio:.2}×"));
            theirs.print(encoding, "baseline", "");
        } else {
            ours.print(encoding, "ours", "");
        }
        if encoding == BROWSER {
            for_browsers = ours.pages_a_second();
        }
    }
    ensure!(failed == 0, "{failed} requests failed");
    ensure!(for_browsers >= TARGET, "browsers get {for_browsers} pages a second, not {TARGET}");
    println!("\nThe target of {TARGET} pages a second for “{BROWSER}” is met.");
    Ok(())
}

/// Watches resident memory over many requests, some of them aborted.
pub fn soak(shell: &Shell, binary: &Path, options: &Options) -> Result<()> {
    step("Watching the server's memory");
    let server = Server::start(shell, binary)?;
    let wrk = |encoding| server.wrk(shell, options.seconds, encoding);
    println!("| Requests | Of them aborted | 503 | Failed | Resident memory |");
    println!("|--:|--:|--:|--:|--:|");
    println!("| 0 | 0 | 0 | 0 | {:.1} MB |", server.megabytes(shell)?);
    let (mut requests, mut aborted, mut busy, mut failed) = (0, 0, 0, 0);
    let started = Instant::now();
    for encoding in [BROWSER, OLDER_BROWSER, UNCOMPRESSED].into_iter().cycle() {
        if requests >= options.requests {
            break;
        }
        ensure!(started.elapsed() < SOAK_LIMIT, "out of time after {requests} requests");
        let (run, aborts) = thread::scope(|scope| {
            let run = scope.spawn(|| wrk(encoding));
            let aborts = server.abort_requests(Duration::from_secs(options.seconds));
            (run.join().expect("reading wrk's output does not panic"), aborts)
        });
        let (run, aborts) = (run?, aborts?);
        requests += run.requests + aborts;
        aborted += aborts;
        busy += run.busy;
        failed += run.failed;
        let memory = server.megabytes(shell)?;
        println!("| {requests} | {aborted} | {busy} | {failed} | {memory:.1} MB |");
    }
    ensure!(failed == 0, "{failed} requests failed");
    Ok(())
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(shell: &Shell, binary: &Path) -> Result<Self> {
        let mut command = shell.command(binary);
        command.args(["serve", "--addr", "127.0.0.1:0"]);
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let process = process.with_context(|| format!("cannot run {}", binary.display()))?;
        let mut server = Self { process, address: String::new() };
        let mut greeting = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no output")?)
            .read_line(&mut greeting)?;
        let (_, address) = greeting.split_once("http://").context("the server did not start")?;
        server.address = address.trim().into();
        Ok(server)
    }

    fn wrk(&self, shell: &Shell, seconds: u64, encoding: &str) -> Result<Counts> {
        let mut wrk = shell.line(&format!("wrk -t1 -c{CONNECTIONS} -d{seconds}s"));
        wrk.args(["-s", "xtask/src/load.lua", "-H", &format!("Accept-Encoding: {encoding}")]);
        let report = wrk.arg(format!("http://{}/sudoku", self.address)).read()?;
        let line = report.lines().find_map(|line| line.strip_prefix("counts "));
        let numbers: Vec<u64> = line.unwrap_or_default().split(' ').flat_map(str::parse).collect();
        let [requests, bytes, microseconds, p99_microseconds, distinct_grids, busy, failed] =
            numbers[..]
        else {
            bail!("cannot read wrk's report:\n{report}");
        };
        Ok(Counts { requests, bytes, microseconds, p99_microseconds, distinct_grids, busy, failed })
    }

    /// Hangs up in turn within a request, straight after it, and within the answer.
    fn abort_requests(&self, length: Duration) -> Result<u64> {
        let request = b"GET /sudoku HTTP/1.1\r\nHost: localhost\r\n\r\n";
        let started = Instant::now();
        let mut count = 0;
        while started.elapsed() < length {
            let mut stream = TcpStream::connect(&self.address)?;
            stream.set_read_timeout(Some(Duration::from_secs(15)))?;
            stream.write_all(if count % 3 == 0 { &request[..20] } else { request })?;
            if count % 3 == 2 {
                stream.read_exact(&mut [0; 16])?;
            }
            drop(stream);
            count += 1;
            thread::sleep(PAUSE_BETWEEN_ABORTS);
        }
        Ok(count)
    }

    fn megabytes(&self, shell: &Shell) -> Result<f64> {
        let kibibytes = shell.line(&format!("ps -o rss= -p {}", self.process.id())).read()?;
        Ok(kibibytes.trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Either fails only if the server has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
