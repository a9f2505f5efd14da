use std::{
    fs,
    io::{BufRead, BufReader, Write, read_to_string},
    net::{SocketAddr, TcpListener, TcpStream},
    os::{fd::OwnedFd, unix::net::UnixStream},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::exchange;

/// `pencilmark serve`, with the empty site on disk that a debug build needs in order to start.
fn serve() -> (Command, TempDir) {
    let site = tempfile::tempdir().unwrap();
    fs::create_dir(site.path().join("pkg")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
    command.arg("serve").env_clear().env("PENCILMARK_SITE_DIR", site.path());
    command.env("PENCILMARK_ADDR", "127.0.0.1:0");
    (command, site)
}

struct Running {
    process: Child,
    addr: SocketAddr,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let addr = greeting.trim().strip_prefix("Pencilmark is at http://").unwrap();
        Self { process, addr: addr.parse().unwrap() }
    }

    fn get(&self, target: &str) -> String {
        exchange(self.addr, &format!("GET {target} HTTP/1.1\r\nConnection: close\r\n\r\n"))
    }

    fn signal(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends SIGTERM, expects a clean exit, and gives the log.
    fn terminate(mut self) -> String {
        self.signal();
        let log = read_to_string(self.process.stderr.take().unwrap()).unwrap();
        assert_eq!(self.process.wait().unwrap().code(), Some(0), "{log}");
        log
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
    }
}

fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn sigterm_stops_the_server_cleanly() {
    let (mut command, _site) = serve();
    let server = Running::start(&mut command);
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    assert!(server.terminate().lines().last().unwrap().contains("stopped"));
}

/// Fails only after so long that the server must be stuck.
#[track_caller]
fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..3000 {
        if let Some(result) = attempt() {
            return result;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("the server is stuck");
}

#[test]
fn with_its_output_and_log_blocked_the_server_still_serves_and_stops() {
    let (mut full, _unread) = UnixStream::pair().unwrap();
    full.set_nonblocking(true).unwrap();
    while full.write(&[0; 1024]).is_ok() {}
    full.set_nonblocking(false).unwrap();
    let blocked = || OwnedFd::from(full.try_clone().unwrap());

    let addr = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let (mut command, _site) = serve();
    command.args(["--addr", &addr.to_string()]).stdout(blocked()).stderr(blocked());
    let mut server = Running { process: command.spawn().unwrap(), addr };
    wait_for(|| TcpStream::connect(addr).ok());
    // More than the log's backlog holds.
    for _ in 0..4200 {
        assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    }
    server.signal();
    assert_eq!(wait_for(|| server.process.try_wait().unwrap()).code(), Some(0));
}

#[test]
fn the_log_is_json_with_no_query_address_or_typed_path() {
    let (mut command, _site) = serve();
    let server = Running::start(&mut command);
    for target in ["/sudoku?p=xsecret", "/sudoku/secret", "/api/v1/sudoku?level=secret"] {
        server.get(target);
    }
    let log = server.terminate();
    assert!(!log.contains("secret") && !log.contains("127.0.0.1"), "{log}");
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let requests = lines.filter(|line| line["message"] == "request");
    let requests: Vec<_> = requests.map(|it| format!("{} {}", it["path"], it["status"])).collect();
    assert_eq!(requests, [r#""/sudoku" 400"#, r#""(other)" 404"#, r#""/api/v1/sudoku" 400"#]);
}

#[test]
fn the_base_url_comes_from_the_flag_then_the_variable_then_the_address() {
    let (mut command, _site) = serve();
    let server = Running::start(&mut command);
    assert!(server.get("/robots.txt").contains(&format!("http://{}/sitemap.xml", server.addr)));
    let server = Running::start(command.env("PENCILMARK_BASE_URL", "https://variable.example/"));
    assert!(server.get("/robots.txt").contains("https://variable.example/sitemap.xml"));
    let server = Running::start(command.args(["--base-url", "https://flag.example"]));
    assert!(server.get("/robots.txt").contains("https://flag.example/sitemap.xml"));
}

#[test]
fn cargo_leptos_gets_a_server_without_asking_for_one() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
    // Only a binary that cargo-leptos has built knows of its site.
    let (_, site) = serve();
    command.env_clear().env("LEPTOS_SITE_ADDR", "127.0.0.1:0");
    command.env("PENCILMARK_SITE_DIR", site.path());
    assert!(Running::start(&mut command).get("/healthz").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_taken_port_gets_one_plain_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let addr = taken.local_addr().unwrap().to_string();
    let message = complaint(serve().0.args(["--addr", &addr]));
    assert!(message.starts_with(&format!("pencilmark: {addr} is already in use")), "{message}");
    assert_eq!(message.lines().count(), 1);
}

#[test]
fn a_bad_option_is_named() {
    for (option, value, cause) in [
        ("--addr", "3000", "write HOST:PORT"),
        ("--addr", "127.0.0.1:99999", "write HOST:PORT"),
        ("--base-url", "example.org", "http or https"),
        ("--base-url", "https://example.org/games?a", "leave out any query"),
        ("--base-url", "https://example.org/a//b", "one slash"),
    ] {
        let message = complaint(serve().0.args([option, value]));
        assert!(message.contains(value) && message.contains(cause), "{message}");
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_build_with_no_site_refuses_to_serve_pages_that_would_not_hydrate() {
    let message = complaint(serve().0.env_remove("PENCILMARK_SITE_DIR"));
    assert!(message.contains("cargo xtask serve"), "{message}");
}
